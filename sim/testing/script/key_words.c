#include "key_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"

// In the order of their keys, from A1.
#define FILES "abcdefgh"
#define RANKS "12345678"
#define PROMOTIONS "qrbn"

static void add_key(struct key_list *list, size_t key)
{
    list->keys = allocate_room(list->keys, &list->capacity, list->count + 1, sizeof *list->keys);
    list->keys[list->count++] = (enum pad_key)key;
}

static bool parse_key(const char *word, struct key_list *list, struct problem *problem)
{
    size_t key = spelling_find_any_case(VOCABULARY("key", pad_key_names), word);
    if (key == PAD_KEY_COUNT) {
        return spelling_refuse(VOCABULARY("key", pad_key_names), word, problem);
    }
    add_key(list, key);
    return true;
}

static bool take_letter(const char **at, const char *letters, struct key_list *list)
{
    const char *letter = **at != '\0' ? strchr(letters, tolower((unsigned char)**at)) : NULL;
    if (letter != NULL) {
        add_key(list, PAD_A1 + (size_t)(letter - letters));
        (*at)++;
    }
    return letter != NULL;
}

static bool take_square(const char **at, struct key_list *list)
{
    return take_letter(at, FILES, list) && take_letter(at, RANKS, list);
}

static bool parse_move(const char *word, struct key_list *list, struct problem *problem)
{
    const char *at = word;
    bool sound = take_square(&at, list);
    at += *at == '-';
    sound = sound && take_square(&at, list);
    take_letter(&at, PROMOTIONS, list);
    add_key(list, PAD_EN);
    return (sound && *at == '\0') ||
           FAIL(problem,
                "\"%.60s\" is not a move: give both squares, as in e2e4, and q, r, b or n after "
                "them to promote",
                word);
}

static bool read_words(const struct json_reader *reader, const cJSON *node, struct key_list *list,
                       bool (*parse)(const char *, struct key_list *, struct problem *))
{
    const char *text;
    if (!json_read_text(reader, node, &text)) {
        return false;
    }
    char *words = allocate_text(text);
    char *rest;
    char *word = strtok_r(words, SPACE, &rest);
    while (word != NULL && parse(word, list, reader->problem)) {
        word = strtok_r(NULL, SPACE, &rest);
    }
    bool parsed = word == NULL;
    if (!parsed) {
        json_blame_part(reader, node, (size_t)(word - words));
    }
    free(words);
    return parsed &&
           (list->count > 0 || JSON_REFUSE(reader, node, "\"%s\" is empty", node->string));
}

bool key_words_read_keys(const struct json_reader *reader, const cJSON *node, struct key_list *list)
{
    return read_words(reader, node, list, parse_key);
}

bool key_words_read_moves(const struct json_reader *reader, const cJSON *node,
                          struct key_list *list)
{
    return read_words(reader, node, list, parse_move);
}

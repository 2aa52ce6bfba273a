#include "subject.h"

#include "rules.h"

#include <string.h>

#define FIFTY_MOVES_IN_PLIES 100

void subject_start(struct subject *subject, const struct position *position)
{
    *subject = (struct subject){.position = *position, .capture_square = NO_SQUARE};
}

void subject_play(struct subject *subject, chess_move move)
{
    uint64_t *keys = subject->earlier_keys;
    if (subject->earlier_count == SUBJECT_HISTORY_LIMIT) {
        subject->earlier_count--;
        memmove(keys, keys + 1, subject->earlier_count * sizeof *keys);
    }
    keys[subject->earlier_count++] = subject->position.key;
    subject->capture_square =
        position_is_capture(&subject->position, move) ? move_to(move) : NO_SQUARE;
    position_play(&subject->position, move);
    if (subject->position.halfmove_clock == 0) {
        subject->earlier_count = 0;
    }
}

void subject_from_game(struct subject *subject, const struct chess_game *game, size_t ply)
{
    subject_start(subject, &game->plies[0].position);
    for (size_t i = 1; i <= ply; i++) {
        subject_play(subject, game->plies[i].move);
    }
}

bool subject_equals(const struct subject *a, const struct subject *b)
{
    return a->position.key == b->position.key &&
           a->position.halfmove_clock == b->position.halfmove_clock &&
           a->position.move_number == b->position.move_number &&
           a->capture_square == b->capture_square && a->earlier_count == b->earlier_count &&
           memcmp(a->earlier_keys, b->earlier_keys, a->earlier_count * sizeof(uint64_t)) == 0;
}

int subject_repetitions(const struct subject *subject)
{
    int times = 0;
    for (size_t i = 0; i < subject->earlier_count; i++) {
        times += subject->earlier_keys[i] == subject->position.key;
    }
    return times;
}

enum subject_ending subject_ending(const struct subject *subject)
{
    const struct position *position = &subject->position;
    if (!rules_has_legal_move(position)) {
        return position_in_check(position) ? SUBJECT_CHECKMATE : SUBJECT_STALEMATE;
    }
    if (rules_is_insufficient_material(position)) {
        return SUBJECT_DEAD_MATERIAL;
    }
    if (position->halfmove_clock >= FIFTY_MOVES_IN_PLIES) {
        return SUBJECT_FIFTY_MOVES;
    }
    return subject_repetitions(subject) >= 2 ? SUBJECT_REPETITION : SUBJECT_IN_PLAY;
}

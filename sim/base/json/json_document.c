#include "json_document.h"

#include <stdlib.h>

// cJSON's `valueint` saturates and truncates, so no number is ever read from it. It holds the
// index of the node's span instead.
static void number_nodes(cJSON *node, int *next)
{
    for (; node != NULL; node = node->next) {
        node->valueint = (*next)++;
        number_nodes(node->child, next);
    }
}

bool json_document_parse(struct json_document *document, struct problem *problem)
{
    const char *text = text_string(&document->text);
    size_t offset;
    if (!json_syntax_check(text, document->text.length, &document->spans, &offset, problem)) {
        return json_locate(document, offset, problem);
    }
    document->root = cJSON_ParseWithLength(text, document->text.length + 1);
    int next = 0;
    number_nodes(document->root, &next);
    return document->root != NULL || FAIL(problem, "%s: out of memory", document->name);
}

void json_document_free(struct json_document *document)
{
    cJSON_Delete(document->root);
    free(document->spans.items);
    text_free(&document->text);
    *document = (struct json_document){0};
}

const struct json_span *json_span_of(const struct json_document *document, const cJSON *node)
{
    return &document->spans.items[node->valueint];
}

bool json_locate(const struct json_document *document, size_t offset, struct problem *problem)
{
    const char *text = text_string(&document->text);
    size_t line = document->lines_before + 1;
    size_t column = 1;
    for (size_t at = 0; at < offset; at++) {
        column += (text[at] & 0xC0) != 0x80;
        if (json_syntax_ends_line(&text[at])) {
            line++;
            column = 1;
        }
    }
    return FAIL(problem, "%s:%zu:%zu: %s", document->name, line, column, problem->text);
}

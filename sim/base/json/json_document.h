// A JSON text, its cJSON tree, and the place of every node in the text, so that a message can
// say `file:line:column` and an edit can touch one value and nothing else.
#pragma once

#include "json_syntax.h"
#include "problem.h"
#include "text_buffer.h"

#include <cJSON.h>

struct json_document {
    const char *name;        // for messages; not owned
    uint32_t lines_before;   // if the text is a part of something longer
    struct text_buffer text; // UTF-8, under 4 GB
    cJSON *root;
    struct json_spans spans;
};

// Parses `text`, strictly. The caller has set the first three members, and frees the document
// whatever the outcome.
bool json_document_parse(struct json_document *document, struct problem *problem);
void json_document_free(struct json_document *document);

const struct json_span *json_span_of(const struct json_document *document, const cJSON *node);

// Puts "name:line:column: " before the problem's text, and is false. Columns count characters.
bool json_locate(const struct json_document *document, size_t offset, struct problem *problem);

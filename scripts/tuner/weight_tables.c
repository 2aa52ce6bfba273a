#include "weight_tables.h"

#include "allocation.h"

#include <math.h>

#define PAIRS_PER_LINE 4

// Shorter rows list kinds of things, not steps of one thing.
#define SMOOTH_COLUMNS_LEAST 8

// Against the penalty on roughness.
#define SIZE_PENALTY 0.05F

#define DESCRIBE_TABLE(name, rows, columns, term) {#name, WEIGHT_##name, rows, columns},

static const struct table {
    const char *name;
    int first, rows, columns;
} tables[] = {EVAL_WEIGHT_TABLES(DESCRIBE_TABLE)};

void weights_load(struct weights *weights)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        weights->values[i][0] = (float)pair_middlegame(eval_weights[i]);
        weights->values[i][1] = (float)pair_endgame(eval_weights[i]);
    }
}

// Pulls three entries, `step` apart, towards a straight line.
static void straighten(const struct weights *weights, int middle, int step, float strength,
                       struct weights *gradient)
{
    for (int half = 0; half < 2; half++) {
        float bend = weights->values[middle - step][half] - 2 * weights->values[middle][half] +
                     weights->values[middle + step][half];
        gradient->values[middle - step][half] += strength * bend;
        gradient->values[middle][half] -= 2 * strength * bend;
        gradient->values[middle + step][half] += strength * bend;
    }
}

static void add_table_penalty(const struct weights *weights, const struct table *table,
                              float strength, struct weights *gradient)
{
    for (int cell = 0; cell < table->rows * table->columns; cell++) {
        int index = table->first + cell;
        int row = cell / table->columns;
        int column = cell % table->columns;
        for (int half = 0; half < 2; half++) {
            gradient->values[index][half] += strength * SIZE_PENALTY * weights->values[index][half];
        }
        if (table->columns >= SMOOTH_COLUMNS_LEAST && column > 0 && column < table->columns - 1) {
            straighten(weights, index, 1, strength, gradient);
        }
        if (table->rows >= SMOOTH_COLUMNS_LEAST && row > 0 && row < table->rows - 1) {
            straighten(weights, index, table->columns, strength, gradient);
        }
    }
}

void weights_add_penalty(const struct weights *weights, float strength, struct weights *gradient)
{
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (tables[i].first != WEIGHT_MATERIAL) {
            add_table_penalty(weights, &tables[i], strength, gradient);
        }
    }
}

void weights_write(const struct weights *weights, struct text_buffer *text)
{
    text_append(text, "#include \"eval_weights.h\"\n\n"
                      "// clang-format off\n"
                      "const int32_t eval_weights[WEIGHT_COUNT] = {\n");
    for (const struct table *table = tables; table < tables + COUNT_OF(tables); table++) {
        text_append_format(text, "    [WEIGHT_%s] =", table->name);
        for (int cell = 0; cell < table->rows * table->columns; cell++) {
            const float *pair = weights->values[table->first + cell];
            if (table->columns > 2 && cell % table->columns % PAIRS_PER_LINE == 0) {
                text_append(text, "\n       ");
            }
            text_append_format(text, " PAIR(%4ld, %4ld),", lroundf(pair[0]), lroundf(pair[1]));
        }
        text_append_char(text, '\n');
    }
    text_append(text, "};\n// clang-format on\n");
}

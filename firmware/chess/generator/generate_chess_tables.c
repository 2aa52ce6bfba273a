// Writes the tables of chess_tables.h as C source. Runs on the host, at build time.

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define PIECE_CODES 15

static FILE *out;

static bool is_square(int file, int rank)
{
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

static uint64_t bit_at(int file, int rank)
{
    return is_square(file, rank) ? UINT64_C(1) << (rank * 8 + file) : 0;
}

static uint64_t ray(int square, int file_step, int rank_step, uint64_t occupied)
{
    uint64_t reached = 0;
    int file = square % 8;
    int rank = square / 8;
    do {
        file += file_step;
        rank += rank_step;
        reached |= bit_at(file, rank);
    } while (is_square(file, rank) && (reached & occupied) == 0);
    return reached;
}

static uint64_t line(int square, int file_step, int rank_step, uint64_t occupied)
{
    return ray(square, file_step, rank_step, occupied) |
           ray(square, -file_step, -rank_step, occupied);
}

// The squares whose squared distance lies in this range.
static uint64_t ring(int square, int least, int most)
{
    uint64_t reached = 0;
    for (int other = 0; other < 64; other++) {
        int files = other % 8 - square % 8;
        int ranks = other / 8 - square / 8;
        int distance = files * files + ranks * ranks;
        if (distance >= least && distance <= most) {
            reached |= UINT64_C(1) << other;
        }
    }
    return reached;
}

static void put(uint64_t value)
{
    fprintf(out, "0x%016" PRIX64 "U,\n", value);
}

static void put_square_sets(int square)
{
    fputs("{", out);
    put(UINT64_C(1) << square);
    put(ring(square, 5, 5));
    put(ring(square, 1, 2));
    put(line(square, 1, 1, 0));
    put(line(square, 1, -1, 0));
    put(line(square, 1, 0, 0));
    put(line(square, 0, 1, 0));
    put(line(square, 1, 1, 0) | line(square, 1, -1, 0));
    fputs("},", out);
}

static uint64_t pawn_attacks(int colour, int square)
{
    int rank = square / 8 + (colour == 0 ? 1 : -1);
    return bit_at(square % 8 - 1, rank) | bit_at(square % 8 + 1, rank);
}

static uint64_t across_files(int file, int inner)
{
    return line(file, 1, 0, (uint64_t)inner << 1) * UINT64_C(0x0101010101010101);
}

static uint64_t across_ranks(int rank, int inner)
{
    uint64_t occupied = 0;
    for (int bit = 0; bit < 6; bit++) {
        occupied |= (inner >> bit & 1) != 0 ? bit_at(0, bit + 1) : 0;
    }
    return line(rank * 8, 0, 1, occupied) * 0xFF;
}

// SplitMix64.
static uint64_t next_key(void)
{
    static uint64_t state = 800;
    state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t key = (state ^ (state >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    key = (key ^ (key >> 27)) * UINT64_C(0x94D049BB133111EB);
    return key ^ (key >> 31);
}

static uint64_t piece_key(int piece, int square)
{
    (void)square;
    return piece == 0 ? 0 : next_key();
}

static void put_rows(const char *name, int rows, uint64_t (*entry)(int row, int column))
{
    fprintf(out, ".%s = {", name);
    for (int row = 0; row < rows; row++) {
        fputs("{", out);
        for (int column = 0; column < 64; column++) {
            put(entry(row, column));
        }
        fputs("},", out);
    }
    fputs("},\n", out);
}

static void put_keys(const char *name, int count)
{
    fprintf(out, ".%s = {", name);
    for (int i = 0; i < count; i++) {
        put(next_key());
    }
    fputs("},\n", out);
}

static void put_tables(void)
{
    fputs("#include \"chess_tables.h\"\n", out);
    fputs("const struct chess_tables chess_tables = {.squares = {\n", out);
    for (int square = 0; square < 64; square++) {
        put_square_sets(square);
    }
    fputs("},\n", out);
    put_rows("pawn_attacks", 2, pawn_attacks);
    put_rows("across_files", 8, across_files);
    put_rows("across_ranks", 8, across_ranks);

    fputs("};\nconst struct key_tables chess_keys = {\n", out);
    put_rows("pieces", PIECE_CODES, piece_key);
    put_keys("castling", 16);
    put_keys("en_passant_file", 8);
    fputs(".black_to_move = ", out);
    put(next_key());

    fputs("};\nconst uint8_t chess_bit_counts[1 << 16] = {\n", out);
    for (unsigned bits = 0; bits < 1U << 16; bits++) {
        fprintf(out, "%d,%s", __builtin_popcount(bits), bits % 32 == 31 ? "\n" : "");
    }
    fputs("};\n", out);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: generate_chess_tables OUTPUT.c\n", stderr);
        return EXIT_FAILURE;
    }
    out = fopen(argv[1], "w");
    if (out != NULL) {
        put_tables();
    }
    if (out == NULL || ferror(out) || fclose(out) != 0) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

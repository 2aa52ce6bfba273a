#include "analyse_command.h"

#include "allocation.h"
#include "analysis_json.h"
#include "analysis_text.h"
#include "chess_file.h"
#include "chess_words.h"
#include "exit_status.h"
#include "fen.h"
#include "file_system.h"
#include "json_writer.h"
#include "loose_fen.h"
#include "options.h"
#include "output.h"
#include "pgn_write.h"
#include "review_pgn.h"
#include "san.h"
#include "terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LAST_PLY UINT32_MAX
#define FEWEST_NODES 1000
#define MOST_NODES 4000000000U

// A FEN without quotes arrives as this many operands.
#define FEN_FIELDS 6

struct arguments {
    struct word_list operands;
    struct word_list what_ifs;
    const char *enquired;
    const char *language;
    uint32_t game;
    uint32_t ply;
    struct effort effort;
    bool json;
    bool review;
    const char *pgn;
};

// A FEN has slashes as a path has, so a file of that name comes first.
static bool read_game(const struct arguments *arguments, struct chess_game *game,
                      struct problem *problem)
{
    const struct word_list *operands = &arguments->operands;
    const char *first = operands->words[0];
    const struct chess_language *language;
    if (!chess_language_from_option(arguments->language, &language, problem)) {
        return false;
    }
    struct text_buffer text = {0};
    for (size_t i = 0; i < operands->count; i++) {
        text_append_format(&text, "%s ", operands->words[i]);
    }
    struct chess_text fen = {"FEN", text.bytes, text.length, CHESS_FORMAT_FEN};
    bool read;
    if (!file_exists(first) && loose_fen_is_meant(span_of(first))) {
        read = chess_text_read(&fen, arguments->game, game, problem);
    } else if (operands->count > 1) {
        read =
            FAIL(problem, "unexpected argument '%s': give one FEN or one file", operands->words[1]);
    } else {
        read = chess_file_read_in(strcmp(first, "-") == 0 ? CHESS_STANDARD_INPUT : first,
                                  arguments->game, language, game, problem);
    }
    text_free(&text);
    return read;
}

static chess_move read_move(const struct game_state *game_state, const char *text,
                            struct problem *problem)
{
    if (game_state_ending(game_state) != ENDING_NONE) {
        problem_set(problem, "the game is over");
        return NO_MOVE;
    }
    return san_read(&game_state->position, span_trimmed(span_of(text)), problem);
}

// A move is an alternative to the one before it, or else its continuation. Where it could be
// either, it is what the move before it was.
static bool add_try(struct analysis_request *request, struct game_state *tried, const char *text,
                    struct problem *problem)
{
    struct problem as_continuation;
    size_t count = request->try_count;
    chess_move alternative = read_move(&request->game_state, text, problem);
    chess_move continuation = count > 0 ? read_move(tried, text, &as_continuation) : NO_MOVE;
    bool in_a_line = count > 0 && request->tries[count - 1].continues;
    if (alternative == NO_MOVE && continuation == NO_MOVE) {
        return FAIL(problem, "--what-if %s: %s", text,
                    (in_a_line ? &as_continuation : problem)->text);
    }
    bool continues = continuation != NO_MOVE && (alternative == NO_MOVE || in_a_line);
    struct tried_move next = {continues ? continuation : alternative, continues};
    if (!continues) {
        *tried = request->game_state;
    }
    game_state_play(tried, next.move);
    request->tries[request->try_count++] = next;
    return true;
}

static bool add_moves(const struct arguments *arguments, struct analysis_request *request,
                      struct problem *problem)
{
    if (arguments->enquired != NULL) {
        request->enquired = read_move(&request->game_state, arguments->enquired, problem);
        if (request->enquired == NO_MOVE) {
            return FAIL(problem, "--enquire %s: %s", arguments->enquired, problem->text);
        }
    }
    if (arguments->what_ifs.count > ANALYSIS_TRY_LIMIT) {
        return FAIL(problem, "--what-if may be given at most %d times", ANALYSIS_TRY_LIMIT);
    }
    struct game_state tried;
    for (size_t i = 0; i < arguments->what_ifs.count; i++) {
        if (!add_try(request, &tried, arguments->what_ifs.words[i], problem)) {
            return false;
        }
    }
    return true;
}

// Given one limit, the user does not want the default of the other to end the search first.
static struct effort complete_effort(struct effort effort)
{
    if (effort.depth == 0 && effort.nodes == 0) {
        return effort;
    }
    return (struct effort){effort.depth != 0 ? effort.depth : ANALYSIS_DEPTH_LIMIT,
                           effort.nodes != 0 ? effort.nodes : MOST_NODES};
}

// Within a game, the natural question is about the move that was played next.
static bool make_request(const struct arguments *arguments, const struct chess_game *game,
                         size_t ply, struct analysis_request *request, struct problem *problem)
{
    *request = (struct analysis_request){
        .effort = complete_effort(arguments->effort),
        .enquired = ply < game->ply_count ? game->plies[ply + 1].move : NO_MOVE,
    };
    game_state_from_game(&request->game_state, game, ply);
    return add_moves(arguments, request, problem);
}

static void print_heading(const struct chess_game *game, size_t ply, uint32_t number)
{
    const struct position *position = &game->plies[ply].position;
    const char *title = chess_game_title(game, ply);
    char fen[FEN_SIZE];
    fen_write(position, fen);
    if (game->has_next || number > 1) {
        printf("No. %u in the file%s", number, title[0] != '\0' ? ": " : "\n");
    }
    if (title[0] != '\0') {
        puts(title);
    }
    printf("%s to move", words_side(position_side(position)));
    if (ply > 0) {
        printf(" after %s (ply %zu of %zu)", chess_game_move_name(game, ply).text, ply,
               game->ply_count);
    }
    if (game->result != CHESS_UNFINISHED && game->ply_count > 0) {
        printf("; the game ended %s", chess_result_text(game->result));
    }
    printf("\n%s\n", fen);
}

static void print_text(struct analyst *analyst, struct analysis_request *request)
{
    enum analysis_function last = request->try_count > 0 ? ANALYSIS_WHAT_IF : ANALYSIS_ENQUIRE;
    for (request->function = ANALYSIS_BRIEF_STATE; request->function <= last; request->function++) {
        struct analysis analysis;
        analysis_run(analyst, request, &analysis);
        if (analysis.ending == ENDING_NONE || request->function == ANALYSIS_BRIEF_STATE ||
            request->function == ANALYSIS_TERRITORY) {
            struct text_buffer text = {0};
            analysis_report(&analysis, &text);
            printf("\n%s", text.bytes);
            text_free(&text);
        }
    }
}

static void open_json(const struct chess_game *game, size_t ply, struct text_buffer *json)
{
    char fen[FEN_SIZE];
    fen_write(&game->plies[ply].position, fen);
    json_write_open(json, NULL, '{');
    json_write_text(json, "fen", fen);
    json_write_text(json, "title", chess_game_title(game, ply));
    json_write_whole(json, "ply", ply);
}

static void print_json(struct analyst *analyst, struct analysis_request *request,
                       const struct chess_game *game, size_t ply)
{
    struct text_buffer json = {0};
    open_json(game, ply, &json);
    for (request->function = ANALYSIS_BRIEF_STATE; request->function <= ANALYSIS_WHAT_IF;
         request->function++) {
        struct analysis analysis;
        analysis_run(analyst, request, &analysis);
        analysis_write_json(&analysis, &json);
    }
    printf("%s}\n", json.bytes);
    text_free(&json);
}

static bool analyse_position(const struct arguments *arguments, const struct chess_game *game,
                             size_t ply, struct problem *problem)
{
    struct analysis_request request;
    if (!make_request(arguments, game, ply, &request, problem)) {
        return false;
    }
    struct analyst *analyst = analyst_create(NULL, NULL);
    if (arguments->json) {
        print_json(analyst, &request, game, ply);
    } else {
        print_heading(game, ply, arguments->game);
        print_text(analyst, &request);
    }
    analyst_destroy(analyst);
    return true;
}

// --- The review

static void run_review(struct review *review)
{
    bool shows_progress = terminal_shows(stderr);
    struct analyst *analyst = analyst_create(NULL, NULL);
    while (!review_is_finished(review)) {
        if (shows_progress) {
            fprintf(stderr, "\rReviewing: %2zu%%",
                    100 * review->judged_count / review->game.ply_count);
        }
        review_step(review, analyst);
    }
    if (shows_progress) {
        fprintf(stderr, "\r%*s\r", (int)strlen("Reviewing: 99%"), "");
    }
    analyst_destroy(analyst);
}

static void print_review(const struct arguments *arguments, const struct chess_game *game,
                         const struct review *review)
{
    struct text_buffer text = {0};
    if (arguments->json) {
        open_json(game, review->game.ply_count, &text);
        analysis_write_review_json(review, &text);
        text_append(&text, "}\n");
    } else {
        print_heading(game, review->game.ply_count, arguments->game);
        text_append(&text, "\n");
        analysis_report_review(review, &text);
    }
    fputs(text.bytes, stdout);
    text_free(&text);
}

static bool save_review(const struct review *review, const char *path, struct problem *problem)
{
    struct chess_game annotated;
    review_annotate(review, &annotated);
    fflush(stdout); // the path may be /dev/stdout
    bool saved = pgn_write_file(&annotated, path, problem);
    chess_game_free(&annotated);
    return saved;
}

static bool review_game(const struct arguments *arguments, const struct chess_game *game,
                        size_t ply, struct problem *problem)
{
    if (ply == 0) {
        return FAIL(problem, "--review: there is no move to review");
    }
    struct chess_game part;
    struct review review;
    chess_game_copy(&part, game, ply);
    review_start(&review, &part, complete_effort(arguments->effort));
    chess_game_free(&part);
    run_review(&review);
    print_review(arguments, game, &review);
    bool done = arguments->pgn == NULL || save_review(&review, arguments->pgn, problem);
    review_free(&review);
    return done;
}

// --- The command

static bool check_options(const struct arguments *arguments, struct problem *problem)
{
    if (arguments->review && (arguments->enquired != NULL || arguments->what_ifs.count > 0)) {
        return FAIL(problem, "--review judges the game's own moves: leave out %s",
                    arguments->enquired != NULL ? "--enquire" : "--what-if");
    }
    if (arguments->pgn != NULL && !arguments->review) {
        return FAIL(problem, "--pgn saves a review, so it needs --review");
    }
    const struct named_file files[] = {
        {"the review", arguments->operands.words[0], .is_input = true},
        {"--pgn", arguments->pgn, .kind = KIND_REVIEW},
    };
    return output_check_all(files, COUNT_OF(files), problem);
}

static bool analyse_game(const struct arguments *arguments, const struct chess_game *game,
                         struct problem *problem)
{
    size_t ply = arguments->ply != LAST_PLY ? arguments->ply : game->ply_count;
    if (game->warning.text[0] != '\0') {
        problem_print(&game->warning);
    }
    if (ply > game->ply_count) {
        return FAIL(problem, "--ply %zu: the game ends at ply %zu", ply, game->ply_count);
    }
    return arguments->review ? review_game(arguments, game, ply, problem)
                             : analyse_position(arguments, game, ply, problem);
}

static int analyse(const struct arguments *arguments)
{
    struct chess_game game = {0};
    struct problem problem;
    bool done = check_options(arguments, &problem) && read_game(arguments, &game, &problem) &&
                analyse_game(arguments, &game, &problem);
    if (!done) {
        problem_print(&problem);
    }
    chess_game_free(&game);
    return done ? STATUS_PASSED : STATUS_BAD_INPUT;
}

int analyse_command(int argc, char **argv)
{
    struct arguments arguments = {.game = 1, .ply = LAST_PLY};
    const struct command_option options[] = {
        {"--what-if", "MOVE", "try a move and show the best replies; may be repeated",
         .list = &arguments.what_ifs},
        {"--enquire", "MOVE", "explain a move (default: the next played, or the best)",
         .text = &arguments.enquired},
        {"--review", NULL, "judge every move of the game, instead of one position",
         .flag = &arguments.review},
        {"--pgn", "FILE", "also save the review as annotated PGN", .text = &arguments.pgn},
        {"--game", "N", "which game or position of the file (default: 1)",
         .number = &arguments.game, .minimum = 1, .maximum = UINT32_MAX},
        {"--language", "NAME", "of the file's piece letters (default: the one that fits)",
         .text = &arguments.language},
        {"--ply", "N", "the position after N half-moves (default: the last)",
         .number = &arguments.ply, .maximum = CHESS_PLY_LIMIT},
        {"--depth", "N", "search N plies deep", .number = &arguments.effort.depth, .minimum = 1,
         .maximum = ANALYSIS_DEPTH_LIMIT},
        {"--nodes", "N", "end each search after N nodes", .number = &arguments.effort.nodes,
         .minimum = FEWEST_NODES, .maximum = MOST_NODES},
        {"--json", NULL, "print one JSON object instead of text", .flag = &arguments.json},
    };
    const struct command_usage usage = {
        .name = "analyse",
        .operands = "FEN|FILE",
        .summary =
            "Analyses a position: who leads, the territory, the best moves and their reasons.\n"
            "With --review it goes through a whole game, and explains the mistakes.\n"
            "FILE is PGN, FEN, EPD or CHX; - is standard input. Scores are from White's side.",
        .fewest_operands = 1,
        .most_operands = FEN_FIELDS,
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status;
    if (options_parse(&usage, argc, argv, &arguments.operands, &status)) {
        status = analyse(&arguments);
    }
    free(arguments.operands.words);
    free(arguments.what_ifs.words);
    return status;
}

// The chess engine: one for the device, UCI and analysis.
//
//     engine_init(&engine, &memory);
//     struct engine_request request = {.position = &position, .time = {10000}, .poll = poll};
//     const struct engine_report *report = engine_think(&engine, &request);
//     position_play(&position, report->best.moves[0]);
//
// It is pure. The caller owns all its state, and it has no clock: while it thinks it reports its
// work to a callback, which answers with the time. The same calls with the same answers give the
// same result on every compiler and processor. The opening book is the caller's to probe.
//
// The types that go in and out are in search/engine_request.h, and eval/eval_terms.h explains a
// position with no search. The fields of `struct engine` and `struct engine_memory` are private;
// they are visible only so that the caller can make room.
#pragma once

#include "engine_request.h"
#include "engine_state.h"
#include "eval_terms.h"

// Both may hold garbage. The engine keeps using `memory`. Between searches it may be lent out,
// say in a union with the mate solver's table, if engine_new_game() is called afterwards.
void engine_init(struct engine *engine, struct engine_memory *memory);

// Replaces the device's hash table, for a host with room to spare, and forgets everything.
// `bytes` is at least 1 kB, and `room` is aligned as malloc() aligns.
void engine_use_hash(struct engine *engine, void *room, size_t bytes);

// Forgets what earlier searches learned.
void engine_new_game(struct engine *engine);

// Searches until a limit is reached or the callback says stop. However early that is, the best
// line starts with a legal move, unless there is none: then the line is empty and its score is
// that of the mate or stalemate. The report lasts until the next call with this engine.
const struct engine_report *engine_think(struct engine *engine,
                                         const struct engine_request *request);

// Whether the caller should probe the book. A weaker rating knows fewer moves of it, and the level
// 1K none. `rating` is 0 for none.
bool engine_plays_from_book(enum engine_level level, int rating, const struct position *position);

// The time for a move, for a side with `remaining_ms` on its clock right now. `increment_ms` is
// what each later move adds. `moves_to_go` counts this move and those up to the next time
// control, or is 0 if there is none. It keeps a reserve, so the engine does not lose on time.
struct engine_time engine_time_from_clock(uint32_t remaining_ms, uint32_t increment_ms,
                                          uint32_t moves_to_go);

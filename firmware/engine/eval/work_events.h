// The engine has no clock, so it counts what it does. work_costs.h prices each kind of event.
#pragma once

enum work_event {
    WORK_NODE,             // a position in the main search
    WORK_QUIESCENCE_NODE,  // a position in the search of captures
    WORK_EVALUATION,       // a static evaluation...
    WORK_EVALUATED_PIECE,  // ...each knight, bishop, rook and queen in it...
    WORK_EVALUATED_QUEEN,  // ...each side's queen, for the checks that come with it...
    WORK_EVALUATED_PASSER, // ...and each passed pawn
    WORK_EVALUATED_PAWN,   // a pawn of a structure that was not in the cache
    WORK_NETWORK_MOVE,     // a move that one view of the network follows
    WORK_NETWORK_ROW,      // any other row of weights that it adds or takes away
    WORK_PIECE_ATTACKS,    // a piece whose attacks are found outside an evaluation
    WORK_NOISY_GENERATION, // generating a position's captures
    WORK_QUIET_GENERATION, // generating its other moves...
    WORK_GENERATED_MOVE,   // ...and each of those that is looked at singly
    WORK_RATED_MOVE,       // a move that is given its place in the order
    WORK_COMPARISON,       // a step in looking for the best-rated move, or for a repetition
    WORK_EXCHANGE,         // a static exchange
    WORK_MOVE_CONSIDERED,  // a move that the main search looks at, if only to prune it
    WORK_MOVE_PLAYED,
    WORK_EVENT_COUNT,
};

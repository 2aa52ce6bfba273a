// Prints the static evaluation of a FEN. The tuner's test links it with weights just fitted.

#include "eval_terms.h"
#include "fen.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    struct position position;
    if (argc != 2 || fen_parse(&position, argv[1]) != NULL) {
        return 2;
    }
    struct engine_evaluation evaluation;
    engine_evaluate(&position, &evaluation);
    printf("%d\n", evaluation.total);
    return 0;
}

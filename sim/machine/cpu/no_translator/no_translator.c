// For hosts that the translator has no machine code for. Only the first function is ever called.
#include "cpu_translator.h"

struct translator *translator_create(struct cpu *cpu, struct cpu_range code, bool is_eager)
{
    (void)cpu;
    (void)code;
    (void)is_eager;
    return NULL;
}

void translator_destroy(struct translator *translator)
{
    (void)translator;
}

void translator_review(struct translator *translator)
{
    (void)translator;
}

void translator_invalidate(struct translator *translator, struct cpu_range range)
{
    (void)translator;
    (void)range;
}

bool translator_run(struct translator *translator)
{
    (void)translator;
    return false;
}

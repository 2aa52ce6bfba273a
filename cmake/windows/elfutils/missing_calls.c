// What libdw calls, and neither MinGW nor the part of elfutils that is built here has.

// NOLINTNEXTLINE(bugprone-reserved-identifier): for the nodes of MinGW's search trees
#define _SEARCH_PRIVATE

#include <config.h>
#include <libebl.h>
#include <search.h>

char *stpcpy(char *to, const char *from)
{
    size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

// These trees are not balanced, and libdw adds its keys in order, so they can be very deep.
void tdestroy(void *root, void (*free_key)(void *key))
{
    for (node_t *node = root, *next = NULL; node != NULL; node = next) {
        next = node->llink;
        if (next != NULL) {
            node->llink = next->rlink;
            next->rlink = node;
        } else {
            next = node->rlink;
            free_key(node->key);
            free(node);
        }
    }
}

// A backend tells libdw the registers' rules before any frame description. Compilers state all the
// rules that the unwinder needs, so there is none.
Ebl *ebl_openbackend(Elf *elf)
{
    (void)elf;
    return NULL;
}

int ebl_abi_cfi(Ebl *ebl, Dwarf_CIE *abi_info)
{
    (void)ebl;
    (void)abi_info;
    return -1;
}

void ebl_closebackend(Ebl *bh)
{
    (void)bh;
}

#include "page_copy.h"

#include "allocation.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_BYTES 1024U

struct page {
    size_t users;
    uint8_t bytes[PAGE_BYTES];
};

struct page_copy {
    size_t size, count;
    struct page *pages[];
};

static size_t length_of_page(const struct page_copy *copy, size_t index)
{
    size_t rest = copy->size - index * PAGE_BYTES;
    return rest < PAGE_BYTES ? rest : PAGE_BYTES;
}

static size_t table_bytes(size_t count)
{
    return sizeof(struct page_copy) + count * sizeof(struct page *);
}

struct page_copy *page_copy_make(const void *bytes, size_t size, const struct page_copy *similar)
{
    size_t count = (size + PAGE_BYTES - 1) / PAGE_BYTES;
    struct page_copy *copy = allocate_zeroed(1, table_bytes(count));
    copy->size = size;
    copy->count = count;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *source = (const uint8_t *)bytes + i * PAGE_BYTES;
        struct page *page = similar != NULL ? similar->pages[i] : NULL;
        if (page == NULL || memcmp(page->bytes, source, length_of_page(copy, i)) != 0) {
            page = allocate_zeroed(1, sizeof *page);
            memcpy(page->bytes, source, length_of_page(copy, i));
        }
        page->users++;
        copy->pages[i] = page;
    }
    return copy;
}

void page_copy_restore(const struct page_copy *copy, void *bytes)
{
    for (size_t i = 0; i < copy->count; i++) {
        memcpy((uint8_t *)bytes + i * PAGE_BYTES, copy->pages[i]->bytes, length_of_page(copy, i));
    }
}

void page_copy_free(struct page_copy *copy)
{
    for (size_t i = 0; i < copy->count; i++) {
        if (--copy->pages[i]->users == 0) {
            free(copy->pages[i]);
        }
    }
    free(copy);
}

size_t page_copy_own_bytes(const struct page_copy *copy)
{
    size_t bytes = table_bytes(copy->count);
    for (size_t i = 0; i < copy->count; i++) {
        bytes += copy->pages[i]->users == 1 ? sizeof(struct page) : 0;
    }
    return bytes;
}

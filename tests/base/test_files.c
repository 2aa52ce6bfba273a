#include "files.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOBODY 65534

START_TEST(a_write_protected_file_is_not_replaced)
{
    char path[] = "/tmp/ct800-protected-XXXXXX";
    struct problem problem;
    struct text_buffer contents = {0};
    close(mkstemp(path));
    ck_assert(file_write(path, "old", 3, &problem));
    ck_assert_int_eq(chmod(path, 0444), 0);
    // Nothing is protected from the superuser.
    uid_t user = getuid();
    ck_assert(user != 0 || setreuid(NOBODY, (uid_t)-1) == 0);
    bool written = file_write(path, "new", 3, &problem);
    ck_assert_int_eq(setreuid(user, (uid_t)-1), 0);
    ck_assert(!written);
    ck_assert_ptr_nonnull(strstr(problem.text, "Permission denied"));
    ck_assert(file_read(path, 3, &contents, &problem));
    ck_assert_str_eq(contents.bytes, "old");
    text_free(&contents);
    unlink(path);
}
END_TEST

TEST_MAIN(a_write_protected_file_is_not_replaced)

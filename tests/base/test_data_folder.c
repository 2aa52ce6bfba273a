#include "backup_choice.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char home[] = "/tmp/ct800-home-XXXXXX";
static struct problem problem;

// Checks the default path, and removes the folders that were made for it.
static void check_path(const char *below_home)
{
    char *path = backup_choice_usual_path(NULL, &problem);
    ck_assert_msg(path != NULL, "%s", problem.text);
    ck_assert_mem_eq(path, home, strlen(home));
    ck_assert_str_eq(path + strlen(home), below_home);
    while (strlen(path) > strlen(home)) {
        *strrchr(path, '/') = '\0';
        ck_assert_int_eq(rmdir(path), 0);
    }
    free(path);
}

START_TEST(xdg_data_home_comes_first)
{
    setenv("XDG_DATA_HOME", mkdtemp(home), 1);
    setenv("HOME", "/dev/null", 1);
    check_path("/ct800-sim/backup.ct800");
}
END_TEST

START_TEST(a_relative_xdg_data_home_is_ignored)
{
    setenv("XDG_DATA_HOME", "data", 1);
    setenv("HOME", mkdtemp(home), 1);
    check_path("/.local/share/ct800-sim/backup.ct800");
}
END_TEST

START_TEST(without_a_folder_it_says_why)
{
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    ck_assert_ptr_null(backup_choice_usual_path(NULL, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "HOME"));
    setenv("HOME", "/dev/null", 1);
    ck_assert_ptr_null(backup_choice_usual_path(NULL, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "/dev/null/.local/share/ct800-sim"));
}
END_TEST

TEST_MAIN(xdg_data_home_comes_first, a_relative_xdg_data_home_is_ignored,
          without_a_folder_it_says_why)

#include "suite.h"

#include <stdlib.h>

// Only there to end a hung test: sanitizer builds on a busy machine are slow.
#define TIMEOUT_SECONDS 300

int suite_run(const char *name, const TTest *const *tests)
{
    TCase *all = tcase_create("all");
    tcase_set_timeout(all, TIMEOUT_SECONDS);
    for (; *tests != NULL; tests++) {
        tcase_add_test(all, *tests);
    }
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, all);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

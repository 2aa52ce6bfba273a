#include "short_step.h"

#include "duration.h"

static bool carries_over(const struct check *check, const struct condition *shows)
{
    bool is_lamp = check->kind == CHECK_FLAG && state_member_is_lamp(check->part);
    return (check->kind == CHECK_ROW || is_lamp) &&
           condition_find(shows, check->kind, check->part) == NULL;
}

bool short_step_expand(const struct json_reader *reader, struct step *input,
                       const struct step *last, int64_t earlier_time, struct step *check)
{
    if (last == NULL || earlier_time == STEP_UNSET) {
        return JSON_REFUSE(reader, input->node,
                           "\"after\" needs an earlier \"expect\", and a time on the step before");
    }
    input->at = earlier_time + input->after;
    if (input->at > DURATION_LIMIT) {
        return JSON_REFUSE(reader, input->node, "this step's time is beyond the limit of %d days",
                           (int)(DURATION_LIMIT / DAY));
    }
    *check = (struct step){
        .file = input->file,
        .node = input->node,
        .number = input->number,
        .verb = VERB_EXPECT,
        .at = input->at,
        .timeout = input->timeout,
        .condition = input->condition,
    };
    input->condition = (struct condition){0};
    for (size_t i = 0; i < last->condition.count; i++) {
        if (carries_over(&last->condition.checks[i], &check->condition)) {
            condition_add(&check->condition, last->condition.checks[i]);
        }
    }
    return true;
}

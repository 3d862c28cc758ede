#include "bots/helpers.h"

#include "base/memory.h"
#include "bots/critic.h"

struct bk_helpers {
    bk_team *team;
    const bk_algorithm *algorithm; /* that they have last run */
    int32_t warm;                  /* so many have done that with the rules in hand */
    bool are_started;
    size_t memory_of_each;
    bk_search searches[BK_TEAM_LIMIT - 1];
};

bk_helpers *bk_helpers_new(void)
{
    bk_helpers *helpers = bk_alloc_zeroed(sizeof *helpers);
    if (helpers && !(helpers->team = bk_team_new())) {
        bk_free(helpers);
        return NULL;
    }
    return helpers;
}

static void dismiss_critic(bk_search *search)
{
    bk_critic_dismiss(search->critic);
    search->critic = NULL;
}

void bk_helpers_free(bk_helpers *helpers)
{
    for (int32_t i = 0; helpers && i < BK_LENGTH(helpers->searches); i++) {
        dismiss_critic(&helpers->searches[i]);
        bk_free(helpers->searches[i].memory);
    }
    bk_team_free(helpers ? helpers->team : NULL);
    bk_free(helpers);
}

void bk_helpers_offer(bk_helpers *helpers, bk_search *lead, int32_t threads)
{
    helpers->memory_of_each = bk_helper_memory(lead->memory_limit, threads);
    lead->memory_limit -= helpers->memory_of_each * (size_t)(threads - 1);
    lead->threads = threads;
    lead->claims = bk_team_claims(helpers->team);
    lead->helpers = helpers->searches;
}

void bk_helpers_reset(bk_helpers *helpers, const bk_search *lead)
{
    bk_team_reset(helpers->team);
    helpers->are_started = false;
    helpers->warm = lead->is_warm ? helpers->warm : 0;
    for (int32_t i = helpers->warm; i < BK_LENGTH(helpers->searches); i++) {
        dismiss_critic(&helpers->searches[i]);
    }
}

/* False for lack of memory. */
static bool start_helper(bk_helpers *helpers, bk_search *lead, int32_t index)
{
    bk_search *search = &helpers->searches[index];
    bk_search before = *search;
    *search = *lead;
    search->rules = bk_team_equip(helpers->team, 1 + index, lead->rules);
    search->critic =
        before.critic || !lead->critic ? before.critic : lead->critic->twin(lead->critic);
    search->seed = bk_random_at(lead->seed, (uint64_t)index);
    search->memory_limit = helpers->memory_of_each;
    search->is_warm = index < helpers->warm;
    search->nodes = 0;
    search->memory = before.memory;
    search->memory_size = before.memory_size;
    search->lead = lead;
    search->helpers = NULL;
    search->helper_count = 0;
    return search->rules && (search->critic || !lead->critic) &&
           helpers->algorithm->start(search) == BK_OK;
}

bool bk_helpers_are_ready(bk_helpers *helpers, const bk_algorithm *algorithm, bk_search *lead)
{
    const bk_algorithm *wanted =
        lead->threads > 1 && !helpers->are_started && algorithm->ask_for_help
            ? algorithm->ask_for_help(lead)
            : NULL;
    if (wanted) {
        helpers->warm = wanted == helpers->algorithm ? helpers->warm : 0;
        helpers->algorithm = wanted;
        helpers->are_started = true;
        while (lead->helper_count < lead->threads - 1 &&
               start_helper(helpers, lead, lead->helper_count)) {
            lead->helper_count++;
        }
        helpers->warm = lead->helper_count;
        algorithm->regroup(lead);
    }
    return lead->threads > 1 && helpers->are_started;
}

typedef struct turn {
    const bk_algorithm *of_lead, *of_helpers;
    bk_search *lead;
    bool has_more;
} turn;

static bool advance_member(void *job, int32_t member, int64_t *nodes)
{
    turn *own = job;
    bk_search *search = member == 0 ? own->lead : &own->lead->helpers[member - 1];
    int64_t before = search->nodes;
    bool has_more =
        (member == 0 ? own->of_lead : own->of_helpers)->advance(search, before + *nodes);
    *nodes = search->nodes - before;
    if (member == 0) {
        own->has_more = has_more;
    }
    return has_more;
}

bool bk_helpers_advance(bk_helpers *helpers, const bk_algorithm *algorithm, bk_search *lead,
                        bk_shift shift)
{
    turn own = {algorithm, helpers->algorithm, lead, true};
    shift.work = advance_member;
    shift.job = &own;
    shift.members = 1 + lead->helper_count;
    bk_team_work(helpers->team, lead->rules, &shift);
    algorithm->regroup(lead);
    return own.has_more;
}

#include "bots/team.h"

#include "base/memory.h"
#include "base/system/clock.h"

enum {
    MIB = 1 << 20,
    SHIFT_NODES = 1 << 29,
    FEWEST_TO_SHARE = 16 /* nodes. Fewer are not worth starting a thread for */
};

/* A shared table grows only between shifts, so they are short while it is small. */
static const double first_shift_ms = 1;
static const double longest_shift_ms = 16;

typedef struct member {
    bk_team *team;
    int32_t index, stride;
    char *rules;
    int32_t capacity;
} member;

struct bk_team {
    bk_claims claims;
    const bk_shift *shift;
    int32_t nodes;
    double ms, usual_ms;
    bk_atomic nodes_taken, is_over;
    member members[BK_TEAM_LIMIT];
};

int32_t bk_team_size(const bk_rules *rules, int32_t wanted, size_t memory)
{
    int32_t affordable = (int32_t)BK_MIN(memory / MIB, BK_TEAM_LIMIT);
    return rules->needs_one_thread || !bk_has_threads() ? 1 : BK_MIN(wanted, affordable);
}

size_t bk_helper_memory(size_t memory, int32_t threads)
{
    return BK_MAX(memory / 16 / (size_t)threads, MIB);
}

bk_team *bk_team_new(void)
{
    return bk_alloc_zeroed(sizeof(bk_team));
}

void bk_team_free(bk_team *team)
{
    for (int32_t i = 0; team && i < BK_TEAM_LIMIT; i++) {
        bk_free(team->members[i].rules);
    }
    bk_free(team);
}

bk_claims *bk_team_claims(bk_team *team)
{
    return &team->claims;
}

void bk_team_reset(bk_team *team)
{
    memset(&team->claims, 0, sizeof team->claims);
    team->usual_ms = first_shift_ms;
    for (int32_t i = 0; i < BK_TEAM_LIMIT; i++) {
        team->members[i].team = team;
        team->members[i].index = i;
        team->members[i].stride = 1;
    }
}

const bk_rules *bk_team_equip(bk_team *team, int32_t index, const bk_rules *rules)
{
    member *own = &team->members[index];
    char *room = bk_grow(own->rules, &own->capacity, (int32_t)rules->size, 1);
    if (!room) {
        return NULL;
    }
    own->rules = room;
    return (const void *)bk_guarded_twin(room, rules);
}

/* Members draw their nodes from one pool, a stride at a time. */
static int32_t work_shift(const bk_rules *rules, void *data)
{
    member *own = data;
    bk_team *team = own->team;
    const bk_shift *shift = team->shift;
    const double began = bk_clock_ms();
    int32_t stride = own->stride;
    for (double before = began; !bk_atomic_load(&team->is_over) && !bk_is_faulty(rules);) {
        int32_t left = team->nodes - bk_atomic_add(&team->nodes_taken, stride);
        int64_t nodes = BK_MIN(stride, left);
        if (nodes <= 0 || !shift->work(shift->job, own->index, &nodes)) {
            break;
        }
        if (nodes > stride) {
            bk_atomic_add(&team->nodes_taken, (int32_t)(nodes - stride));
        }
        double now = bk_clock_ms();
        stride = bk_next_stride(stride, now - before);
        before = now;
        if (own->index == 0 && (now - began >= team->ms ||
                                (shift->interrupted && bk_atomic_load(shift->interrupted)))) {
            break;
        }
    }
    own->stride = stride;
    return BK_OK;
}

static void help(void *data)
{
    member *own = data;
    if (bk_with_rules((const void *)own->rules, work_shift, own, NULL) < 0) {
        bk_atomic_store(&own->team->is_over, 1);
    }
}

void bk_team_work(bk_team *team, const bk_rules *rules, const bk_shift *shift)
{
    team->shift = shift;
    team->nodes = (int32_t)BK_MIN(shift->nodes, SHIFT_NODES);
    team->ms = BK_MIN(shift->ms, team->usual_ms);
    team->usual_ms = BK_MIN(2 * team->usual_ms, longest_shift_ms);
    bk_atomic_store(&team->nodes_taken, 0);
    bk_atomic_store(&team->is_over, 0);
    bk_thread *threads[BK_TEAM_LIMIT];
    const int32_t members = shift->nodes < FEWEST_TO_SHARE ? 1 : shift->members;
    for (int32_t i = 1; i < members; i++) {
        threads[i] = bk_thread_start(help, &team->members[i]);
    }
    work_shift(rules, team->members);
    bk_atomic_store(&team->is_over, 1);
    for (int32_t i = 1; i < members; i++) {
        bk_thread_join(threads[i]);
        bk_guarded_rejoin((const void *)team->members[i].rules, rules);
    }
}

#include "games/guard.h"

#include <stddef.h>

static const bk_rules *inside(const bk_guarded_rules *guarded)
{
    return (const void *)guarded;
}

bk_outline bk_outline_of(const bk_guarded_rules *guarded)
{
    const bk_rules *rules = inside(guarded);
    return (bk_outline){rules->kind,
                        bk_alphabet_of(rules),
                        rules->size,
                        rules->state_size,
                        rules->own_state_at,
                        rules->own_state_size,
                        rules->rows,
                        rules->cols,
                        rules->players,
                        rules->move_space,
                        rules->has_chance,
                        rules->redraw != NULL,
                        rules->has_secrets,
                        rules->course.payoffs != NULL,
                        rules->awaits_throws,
                        rules->course.is_mid_turn != NULL,
                        rules->needs_one_thread};
}

static bk_rules *lend(void *room, const bk_guarded_rules *guarded)
{
    bk_rules *copy = memcpy(room, guarded, inside(guarded)->size);
    copy->fault = &copy->own_fault;
    return copy;
}

bk_guarded_rules *bk_guarded_copy(void *room, const bk_guarded_rules *guarded)
{
    lend(room, guarded)->awaits_throws = false;
    return room;
}

bk_guarded_rules *bk_guarded_twin(void *room, const bk_rules *rules)
{
    return bk_guarded_copy(room, (const void *)rules);
}

void bk_guarded_rejoin(const bk_guarded_rules *twin, const bk_rules *rules)
{
    if (bk_is_faulty(inside(twin)) && !bk_is_faulty(rules)) {
        *rules->fault = *inside(twin)->fault;
    }
}

bk_status bk_guarded_status(const bk_guarded_rules *copy, bk_error *error)
{
    const bk_rules *rules = inside(copy);
    return bk_is_faulty(rules) ? bk_fail(error, BK_ERROR_RULES, "the rules of %s are at fault: %s",
                                         rules->kind, *rules->fault)
                               : BK_OK;
}

int32_t bk_with_foreign_rules(const bk_guarded_rules *guarded, bk_work work, void *data,
                              bk_error *error)
{
    union {
        bk_rules rules;
        char bytes[BK_FOREIGN_RULES_LIMIT];
    } room;
    const bk_guarded_rules *copy =
        inside(guarded)->fault ? guarded : (const void *)lend(&room, guarded);
    int32_t result = bk_is_faulty(inside(copy)) ? BK_ERROR_RULES : work(inside(copy), data);
    return bk_guarded_status(copy, error) < 0 ? BK_ERROR_RULES : result;
}

bool bk_guarded_equal(const bk_guarded_rules *first, const bk_guarded_rules *second)
{
    size_t size = inside(first)->size;
    size_t start = offsetof(bk_rules, own_fault);
    return size == inside(second)->size &&
           memcmp((const char *)first + start, (const char *)second + start, size - start) == 0;
}

uint64_t *bk_guarded_seed(bk_guarded_rules *guarded)
{
    return &((bk_rules *)(void *)guarded)->seed;
}

void bk_guarded_forget(bk_guarded_rules *guarded)
{
    bk_rules *rules = (void *)guarded;
    rules->seed = 0;
    memset((char *)rules + rules->position_at, 0, rules->size - rules->position_at);
}

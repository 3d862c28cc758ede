#include "analysis/provers.h"

#include "base/memory.h"

typedef struct seat {
    bk_prover prover;
    bk_status status; /* a helper that has failed sits the question out */
    bool has_question;
} seat;

struct bk_provers {
    bk_team *team;
    bk_prover *lead;
    bk_status status; /* the lead's */
    int32_t count;
    seat seats[];
};

bk_provers *bk_provers_new(bk_prover *lead, int32_t threads, size_t memory)
{
    bk_provers *provers = bk_alloc_zeroed(sizeof *provers + (size_t)(threads - 1) * sizeof(seat));
    if (!provers || !(provers->team = bk_team_new())) {
        bk_free(provers);
        return NULL;
    }
    bk_team_reset(provers->team);
    provers->lead = lead;
    for (; provers->count < threads - 1; provers->count++) {
        bk_prover *helper = &provers->seats[provers->count].prover;
        helper->rules = bk_team_equip(provers->team, 1 + provers->count, lead->rules);
        helper->memory = memory;
        helper->claims = bk_team_claims(provers->team);
        if (!helper->rules) {
            bk_provers_free(provers);
            return NULL;
        }
    }
    lead->claims = bk_team_claims(provers->team);
    return provers;
}

void bk_provers_free(bk_provers *provers)
{
    for (int32_t i = 0; provers && i < provers->count; i++) {
        provers->seats[i].prover.table.buckets = NULL; /* they are the lead's */
        bk_prover_close(&provers->seats[i].prover);
    }
    bk_team_free(provers ? provers->team : NULL);
    bk_free(provers);
}

void bk_provers_follow(bk_provers *provers)
{
    for (int32_t i = 0; i < provers->count; i++) {
        provers->seats[i].has_question = false;
    }
}

static bool work_on(void *job, int32_t member, int64_t *nodes)
{
    bk_provers *provers = job;
    bk_prover *prover = member == 0 ? provers->lead : &provers->seats[member - 1].prover;
    bk_status *status = member == 0 ? &provers->status : &provers->seats[member - 1].status;
    int64_t before = prover->nodes;
    *status = *status < 0 ? *status : bk_prover_work(prover, before + *nodes);
    *nodes = prover->nodes - before;
    return *status == BK_OK && prover->ply >= 0;
}

bk_status bk_provers_work(bk_provers *provers, bk_shift shift)
{
    bk_prover *lead = provers->lead;
    bk_status status = bk_table_make_room(&lead->table, lead->memory / 2);
    if (status < 0) {
        return status;
    }
    bk_table_share(&lead->table, 1 + provers->count);
    for (seat *each = provers->seats; each < provers->seats + provers->count; each++) {
        each->prover.table = lead->table;
        if (!each->has_question) {
            memcpy(each->prover.forms, lead->forms, sizeof lead->forms);
            each->status = bk_prover_ask(&each->prover, lead->states, lead->goal);
            each->has_question = true;
        }
    }
    shift.work = work_on;
    shift.job = provers;
    shift.members = 1 + provers->count;
    provers->status = BK_OK;
    bk_team_work(provers->team, lead->rules, &shift);
    return provers->status;
}

int64_t bk_provers_nodes(const bk_provers *provers)
{
    int64_t nodes = 0;
    for (int32_t i = 0; provers && i < provers->count; i++) {
        nodes += provers->seats[i].prover.nodes;
    }
    return nodes;
}

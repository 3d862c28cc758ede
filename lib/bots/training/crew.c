#include "bots/training/crew.h"

#include "base/memory.h"

bool bk_crew_open(bk_crew *crew, const bk_guarded_rules *rules, int32_t size)
{
    bk_outline outline = bk_outline_of(rules);
    for (crew->size = 0; crew->size < size; crew->size++) {
        const int32_t states = BK_LENGTH(crew->hands[0]->scratch.states);
        bk_hand *hand = bk_alloc(sizeof *hand + (size_t)states * outline.state_size + outline.size);
        if (!hand) {
            return false;
        }
        char *room = (char *)hand->room;
        for (int32_t i = 0; i < states; i++, room += outline.state_size) {
            hand->scratch.states[i] = room;
        }
        hand->rules = bk_guarded_copy(room, rules);
        hand->index = crew->size;
        crew->hands[crew->size] = hand;
    }
    return true;
}

void bk_crew_close(bk_crew *crew)
{
    for (; crew->size > 0; crew->size--) {
        bk_free(crew->hands[crew->size - 1]);
    }
}

static int32_t do_chore(const bk_rules *rules, void *data)
{
    bk_hand *hand = data;
    return hand->chore(rules, hand, hand->job);
}

static void run_hand(void *data)
{
    bk_hand *hand = data;
    bk_error_clear(&hand->error);
    hand->status = bk_with_rules(hand->rules, do_chore, hand, &hand->error);
}

bk_status bk_crew_run(bk_crew *crew, bk_chore chore, void *job, double deadline, bk_error *error)
{
    bk_thread *threads[BK_CREW_LIMIT];
    for (int32_t i = 0; i < crew->size; i++) {
        bk_hand *hand = crew->hands[i];
        hand->chore = chore;
        hand->job = job;
        hand->deadline = deadline;
        threads[i] = i > 0 ? bk_thread_start(run_hand, hand) : NULL;
    }
    bk_status status = BK_OK;
    for (int32_t i = 0; i < crew->size; i++) {
        /* The caller is the first hand, and stands in for any thread that did not start. */
        bk_hand *hand = crew->hands[i];
        if (threads[i]) {
            bk_thread_join(threads[i]);
        } else {
            run_hand(hand);
        }
        if (status == BK_OK && hand->status < 0) {
            status = hand->error.status ? bk_fail(error, hand->status, "%s", hand->error.message)
                                        : bk_fail_plainly(error, hand->status);
        }
    }
    return status;
}

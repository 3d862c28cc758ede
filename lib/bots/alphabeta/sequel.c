#include "bots/alphabeta/sequel.h"

#include <string.h>

_Static_assert(BK_SEQUEL_NODES < (int32_t)SEQUEL_SLOTS, "every position must find a slot");

void bk_sequel_open(bk_sequel *sequel, const bk_rules *rules)
{
    memset(sequel, 0, sizeof *sequel);
    sequel->rules = rules;
    sequel->answer = SEQUEL_NOT_WON;
}

/* The slot that has the key, or else the empty one that it would take. */
static uint64_t *slot_of(bk_sequel *sequel, uint64_t key)
{
    uint64_t index = (key >> 32) % SEQUEL_SLOTS;
    while (sequel->slots[index] && (sequel->slots[index] ^ key) > 3) {
        index = (index + 1) % SEQUEL_SLOTS;
    }
    return &sequel->slots[index];
}

static void open_frame(const bk_rules *rules, sequel_frame *frame)
{
    bool complete = true;
    frame->unseen = rules->advice.candidates(rules, frame->state, frame->candidates, &complete);
    frame->count = frame->index = 0;
    frame->goal = rules->player(rules, frame->state) == 0 ? SEQUEL_WON : SEQUEL_NOT_WON;
    frame->enough = -1;
}

void bk_sequel_ask(bk_sequel *sequel, const bk_state *state, bk_move move)
{
    sequel_frame *root = sequel->frames;
    memcpy(root->state, state, sequel->rules->state_size);
    open_frame(sequel->rules, root);
    if (move >= 0) {
        root->candidates[0].move = move;
        root->unseen = 1;
    }
    sequel->ply = 0;
    sequel->answer = SEQUEL_OPEN;
}

/* Puts the position after a move into the next frame. */
static const bk_state *follow(const bk_rules *rules, sequel_frame *frame, bk_move move)
{
    memcpy(frame[1].state, frame->state, sizeof frame->state);
    rules->apply(rules, frame[1].state, move, NULL);
    return frame[1].state;
}

static int32_t answer_at_sight(const bk_rules *rules, const bk_state *state)
{
    int32_t outcome = rules->outcome(rules, state);
    outcome = outcome == BK_ONGOING ? rules->advice.verdict(rules, state) : outcome;
    if (outcome != BK_ONGOING) {
        return outcome == BK_FIRST_WINS ? SEQUEL_WON : SEQUEL_NOT_WON;
    }
    if (rules->player(rules, state) == 1) {
        return rules->advice.latest_loss(rules, state) != BK_NEVER ? SEQUEL_WON : SEQUEL_OPEN;
    }
    return rules->advice.soonest_win(rules, state, 0) == BK_NEVER ? SEQUEL_NOT_WON : SEQUEL_OPEN;
}

/* Keys decide among equal weights, so that a mirror image is searched in the very same way. */
static bool goes_before(sequel_move a, sequel_move b)
{
    return a.weight != b.weight ? a.weight > b.weight : a.key > b.key;
}

/* Every candidate gets a glance before any gets a search, so a win at sight is never missed. */
static void glance(const bk_rules *rules, sequel_frame *frame)
{
    const bk_candidate candidate = frame->candidates[--frame->unseen];
    const bk_state *state = follow(rules, frame, candidate.move);
    int32_t answer = answer_at_sight(rules, state);
    frame->enough = answer == frame->goal ? candidate.move : frame->enough;
    if (answer == SEQUEL_OPEN) {
        sequel_move added = {rules->advice.symmetric_hash(rules, state), candidate.move,
                             candidate.weight};
        int32_t place = frame->count++;
        for (; place > 0 && goes_before(added, frame->moves[place - 1]); place--) {
            frame->moves[place] = frame->moves[place - 1];
        }
        frame->moves[place] = added;
    }
}

static void take_answer(bk_sequel *sequel, sequel_frame *frame)
{
    const sequel_move *move = &frame->moves[frame->index];
    int32_t answer = (int32_t)(*slot_of(sequel, move->key) & 3);
    if (answer == SEQUEL_OPEN) {
        follow(sequel->rules, frame, move->move);
        open_frame(sequel->rules, &sequel->frames[++sequel->ply]);
    } else {
        frame->enough = answer == frame->goal ? move->move : -1;
        frame->index++;
    }
}

static void close_frame(bk_sequel *sequel, const sequel_frame *frame)
{
    int32_t answer = frame->enough >= 0 ? frame->goal : SEQUEL_WON + SEQUEL_NOT_WON - frame->goal;
    if (sequel->ply-- == 0) {
        sequel->answer = answer;
        sequel->move = frame->enough;
    } else {
        uint64_t key = frame[-1].moves[frame[-1].index].key;
        *slot_of(sequel, key) = (key & ~(uint64_t)3) | (uint64_t)answer;
    }
}

int32_t bk_sequel_work(bk_sequel *sequel, int64_t nodes)
{
    const int32_t before = sequel->nodes;
    while (sequel->answer == SEQUEL_OPEN) {
        sequel_frame *frame = &sequel->frames[sequel->ply];
        if (frame->unseen == 0 && frame->enough < 0 && frame->index < frame->count) {
            take_answer(sequel, frame);
        } else if (frame->unseen == 0) {
            close_frame(sequel, frame);
        } else if (sequel->nodes == BK_SEQUEL_NODES) {
            sequel->answer = SEQUEL_NOT_WON;
        } else if (sequel->nodes - before < nodes) {
            sequel->nodes++;
            glance(sequel->rules, frame);
        } else {
            break;
        }
    }
    return sequel->nodes - before;
}

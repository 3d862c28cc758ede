#include "bots/learned/judging.h"

#include "base/bits.h"
#include "base/memory.h"
#include "bots/learned/file.h"
#include "bots/learned/mesh_critic.h"

typedef struct learned_critic {
    bk_critic base;
    bk_model *model;
    bool frees_model;
    const bk_layers *layers;
    /* The features last seen, and what follows from them. Past the last slot both rows are 0. */
    uint8_t seen[BK_SLOT_LIMIT], values[BK_SLOT_LIMIT];
    int16_t *sums, room_for_sums[BK_UNIT_LIMIT + BK_CACHE_LINE / 2];
    int32_t indices[BK_TUPLE_LIMIT];
    bk_move moves[BK_LIST_LIMIT];
    uint64_t trial[BK_STATE_LIMIT / sizeof(uint64_t)];
} learned_critic;

static learned_critic *learned_of(const bk_critic *critic)
{
    return (learned_critic *)(void *)critic;
}

static const int16_t *row_of(const bk_model *model, int32_t slot, int32_t value)
{
    static const int16_t no_row[BK_UNIT_LIMIT] = {0};
    return value > 0 ? model->weights + bk_row_at(model, slot, value) : no_row;
}

/* Brings up to 64 slots from `first` on up to date: those that have a bit in `changed`. */
static void change_slots(learned_critic *own, int32_t first, uint64_t changed)
{
    const bk_model *model = own->model;
    bk_exchange rows[64];
    int32_t count = 0;
    for (; changed; changed &= changed - 1) {
        int32_t slot = first + bk_first_bit(changed);
        int32_t before = own->seen[slot];
        int32_t after = own->seen[slot] = own->values[slot];
        if (model->form == BK_NETWORK) {
            rows[count++] = (bk_exchange){row_of(model, slot, after), row_of(model, slot, before)};
            continue;
        }
        const bk_digit *digit = model->digits + model->first_digit[slot];
        for (const bk_digit *end = model->digits + model->first_digit[slot + 1]; digit < end;
             digit++) {
            own->indices[digit->tuple] += (after - before) * digit->scale;
        }
    }
    if (count > 0) {
        own->layers->exchange(own->sums, rows, count, model->units);
    }
}

/* The first slot is the lowest byte on every platform. Compilers make this one load. */
BK_INLINE uint64_t eight_slots(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* A bit for each byte that is not 0. The product gathers their top bits into the highest byte. */
BK_INLINE uint64_t bytes_in_use(uint64_t word)
{
    const uint64_t low_bits = 0x7f7f7f7f7f7f7f7fU;
    uint64_t tops = (((word & low_bits) + low_bits) | word) & ~low_bits;
    return tops * 0x0002040810204081U >> 56;
}

static void look_at(learned_critic *own, const bk_rules *rules, const bk_state *state)
{
    const bk_features *features = &own->model->features;
    bk_features_read(features, rules, state, own->values);
    for (int32_t first = 0; first < features->slots; first += 64) {
        uint64_t changed = 0;
        for (int32_t i = 0; i < 64; i += 8) {
            uint64_t word =
                eight_slots(own->seen + first + i) ^ eight_slots(own->values + first + i);
            changed |= bytes_in_use(word) << i;
        }
        change_slots(own, first, changed);
    }
}

/* Playing alone it is a worth, and otherwise the logarithm of the odds, as in base/odds.h. */
static int32_t output_of(const learned_critic *own, int32_t head, int32_t output)
{
    const bk_model *model = own->model;
    int32_t sum = 0;
    if (model->form == BK_NETWORK) {
        sum = own->layers->output(own->sums, model->weights + bk_biases_at(model, head),
                                  model->weights + bk_output_at(model, head, output), model->units);
    } else {
        const int16_t *table = model->weights + bk_table_at(model, head, output);
        for (int32_t i = 0; i < model->tuple_count; i++) {
            sum += table[own->indices[i]];
        }
    }
    int64_t scaled = (int64_t)sum * model->gain / BK_GAIN_ONE;
    return (int32_t)BK_MAX(-BK_WORTH_LIMIT, BK_MIN(scaled, BK_WORTH_LIMIT));
}

/* One output serves two players, where one's gain is the other's loss. */
static int32_t output_for(const learned_critic *own, int32_t head, int32_t player)
{
    return player < own->model->shape.outputs ? output_of(own, head, player)
                                              : -output_of(own, head, 0);
}

static int32_t worth_of_ending(const bk_model *model, const bk_rules *rules, const bk_state *state,
                               int32_t player)
{
    int32_t outcome = rules->outcome(rules, state);
    if (rules->course.payoffs) {
        int32_t payoffs[BK_MOST_PLAYERS];
        bk_payoffs_of(rules, state, payoffs);
        int32_t worth = bk_model_worth(model, payoffs[player]);
        return rules->players == 1 ? worth : BK_MAX(0, BK_MIN(worth, BK_CERTAIN));
    }
    if (rules->players == 1) {
        return outcome == BK_FIRST_WINS ? model->prize : bk_worth_in_hand(model, rules, state);
    }
    return outcome == BK_DRAW ? BK_CERTAIN / rules->players
                              : (outcome == BK_WINS(player)) * BK_CERTAIN;
}

/* A position before any dice, with its head; or with -1 a finished one. */
typedef struct judged {
    const bk_state *state;
    int32_t head;
} judged;

/* The odds tell two moves apart even where both are all but sure to win, or to lose. */
typedef struct merit {
    int32_t worth, odds;
} merit;

/* For the position that was looked at last. */
static merit merit_for(const learned_critic *own, const bk_rules *rules, judged position,
                       int32_t player)
{
    if (position.head < 0) {
        int32_t worth = worth_of_ending(own->model, rules, position.state, player);
        return (merit){worth, worth > 0 ? INT32_MAX : INT32_MIN};
    }
    int32_t output = output_for(own, position.head, player);
    return (merit){rules->players == 1
                       ? output + bk_worth_in_hand(own->model, rules, position.state)
                       : bk_chance_of(output),
                   output};
}

static judged take_in(learned_critic *own, const bk_rules *rules, const bk_state *state,
                      int32_t mover, bool is_throw_due)
{
    if (!is_throw_due && rules->outcome(rules, state) != BK_ONGOING) {
        return (judged){state, -1};
    }
    look_at(own, rules, state);
    return (judged){state, bk_head_after(rules, state, mover, is_throw_due)};
}

static judged try_move(learned_critic *own, const bk_rules *rules, const bk_state *state,
                       int32_t mover, bk_move move)
{
    bk_state *after = memcpy(own->trial, state, rules->state_size);
    bool is_throw_due = bk_play_up_to_dice(rules, after, move);
    return take_in(own, rules, after, mover, is_throw_due);
}

static int32_t rate(bk_critic *critic, const bk_rules *rules, const bk_state *state, bk_move move)
{
    learned_critic *own = learned_of(critic);
    int32_t mover = rules->player(rules, state);
    return merit_for(own, rules, try_move(own, rules, state, mover, move), mover).worth;
}

static void choose(bk_critic *critic, const bk_rules *rules, const bk_state *state,
                   bk_outlook *outlook)
{
    learned_critic *own = learned_of(critic);
    int32_t mover = rules->player(rules, state);
    merit best = {INT32_MIN, INT32_MIN};
    outlook->tried = rules->moves(rules, state, own->moves);
    for (int32_t i = 0; i < outlook->tried; i++) {
        judged position = try_move(own, rules, state, mover, own->moves[i]);
        merit found = merit_for(own, rules, position, mover);
        if (found.worth < best.worth || (found.worth == best.worth && found.odds <= best.odds)) {
            continue;
        }
        best = found;
        outlook->move = own->moves[i];
        for (int32_t player = 0; player < rules->players; player++) {
            outlook->worth[player] =
                (player == mover ? found : merit_for(own, rules, position, player)).worth;
        }
    }
}

/* No model has learned a position just after a throw, so there it goes by the best move. */
static void appraise(bk_critic *critic, const bk_rules *rules, const bk_state *state,
                     bk_outlook *outlook)
{
    if (rules->course.apply_up_to_dice && rules->outcome(rules, state) == BK_ONGOING) {
        choose(critic, rules, state, outlook);
        return;
    }
    judged position = take_in(learned_of(critic), rules, state, 0, false);
    *outlook = (bk_outlook){.move = -1};
    for (int32_t player = 0; player < rules->players; player++) {
        outlook->worth[player] = merit_for(learned_of(critic), rules, position, player).worth;
    }
}

static int32_t estimate(bk_critic *critic, const bk_rules *rules, const bk_state *state)
{
    int32_t mover = rules->player(rules, state);
    look_at(learned_of(critic), rules, state);
    return bk_clamp_evaluation(output_for(learned_of(critic), mover, mover));
}

static bk_status check(const bk_critic *critic, const bk_rules *rules, bk_error *error)
{
    return bk_model_check(learned_of(critic)->model, rules, error);
}

static bk_critic *twin(const bk_critic *critic)
{
    return bk_critic_new(learned_of(critic)->model, false);
}

static void dismiss(bk_critic *critic)
{
    bk_free(learned_of(critic)->frees_model ? learned_of(critic)->model : NULL);
    bk_free(critic);
}

void bk_critic_bind(bk_critic *critic, bk_model *model)
{
    learned_critic *own = learned_of(critic);
    own->model = model;
    critic->prize = model->prize;
    memset(own->seen, 0, sizeof own->seen);
    memset(own->values, 0, sizeof own->values);
    memset(own->room_for_sums, 0, sizeof own->room_for_sums);
    for (int32_t i = 0; i < model->tuple_count; i++) {
        own->indices[i] = model->tuples[i].table;
    }
}

bk_critic *bk_critic_new(bk_model *model, bool frees_it)
{
    if (model->form == BK_MESH) {
        return bk_mesh_critic_new(model, frees_it);
    }
    learned_critic *own = bk_alloc(sizeof *own);
    if (!own) {
        return NULL;
    }
    own->base = (bk_critic){.check = check,
                            .estimate = estimate,
                            .appraise = appraise,
                            .choose = choose,
                            .rate = rate,
                            .twin = twin,
                            .dismiss = dismiss};
    own->frees_model = frees_it;
    own->layers = bk_fastest_layers();
    own->sums = bk_line_from(own->room_for_sums);
    bk_critic_bind(&own->base, model);
    return &own->base;
}

bk_critic *bk_critic_read(const void *bytes, int32_t length, bk_status *status, bk_error *error)
{
    bk_model *model = NULL;
    *status = bk_model_read(bytes, length, &model, NULL, error);
    bk_critic *critic = *status == BK_OK ? bk_critic_new(model, true) : NULL;
    if (*status == BK_OK && !critic) {
        bk_free(model);
        *status = bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    return critic;
}

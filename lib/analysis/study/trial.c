#include "analysis/study/trial.h"

#include "analysis/simulation/referee.h"
#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/bot.h"
#include "games/level.h"

typedef struct trial_referee {
    bk_referee base;
    const bk_trial *trial;
    const bk_atomic *interrupted;
} trial_referee;

static int64_t first_number(const bk_trial *trial)
{
    return (int64_t)trial->series << 32;
}

BK_NOINLINE uint64_t bk_offer_key(const bk_rules *rules, const bk_state *state)
{
    bk_move moves[BK_LIST_LIMIT];
    uint64_t key = (uint64_t)rules->player(rules, state);
    for (int32_t i = rules->moves(rules, state, moves); i-- > 0;) {
        key = bk_random_at(key, (uint64_t)moves[i]);
    }
    return key;
}

static BK_NOINLINE bk_move random_move(const bk_game_in_hand *game, uint64_t number)
{
    bk_move moves[BK_LIST_LIMIT];
    return moves[bk_scale(number, game->rules->moves(game->rules, game->state, moves))];
}

/* The next part of the game's opening, or -1. */
static bk_move opening_move(const bk_trial *trial, int32_t index, const bk_game_in_hand *game)
{
    bk_bout *bout = &trial->bouts[index];
    const bk_turn *turn = trial->openings ? &trial->openings[index % trial->opening_count] : NULL;
    if (!turn || bout->moves >= turn->count) {
        return -1;
    }
    bout->is_void |= game->rules->check(game->rules, game->state, turn->parts[bout->moves]) < 0;
    return bout->is_void ? -1 : turn->parts[bout->moves];
}

static bk_status choose(const bk_referee *self, const bk_worker *worker, uint64_t salt,
                        bk_move *move)
{
    const trial_referee *own = (const trial_referee *)self;
    const bk_trial *trial = own->trial;
    bk_game_in_hand game = bk_worker_game(worker);
    const bk_rules *rules = game.rules;
    int32_t index = (int32_t)(game.number - first_number(trial));
    int32_t first_seat = trial->rotates ? index % rules->players : 0;
    bk_bout *bout = &trial->bouts[index];
    if (bk_atomic_load(own->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    if (bout->moves == 0) {
        bout->start_key = rules->hash(rules, game.state);
        bout->offer_key = bk_offer_key(rules, game.state);
        bout->course_key = bk_random_at(bout->start_key, (uint64_t)first_seat);
    }
    int32_t choices = rules->moves(rules, game.state, NULL);
    if (bout->moves == 0 || !bk_is_mid_turn(rules, game.state)) {
        bout->turns++;
        bout->choices += choices;
    }
    bout->has_choice |= choices > 1;

    *move = opening_move(trial, index, &game);
    if (*move < 0 && (choices == 1 || bout->turns <= trial->random_moves)) {
        *move = random_move(&game, bk_random_at(salt, (uint64_t)bout->moves));
    } else if (*move < 0) {
        bool is_first = !trial->rotates || rules->player(rules, game.state) == first_seat;
        bk_bot *bot = game.bots[!is_first];
        bk_status status =
            bk_bot_choose_in(bot, game.guarded, game.state, salt, own->interrupted, move);
        if (status < 0) {
            return status;
        }
        bout->decisions += is_first;
        bout->nodes += is_first ? bk_bot_nodes(bot) : 0;
    }
    bout->moves++;
    bout->course_key = bk_random_at(bout->course_key, (uint64_t)*move);
    return BK_OK;
}

static void see_end(const bk_referee *self, const bk_worker *worker)
{
    const bk_trial *trial = ((const trial_referee *)self)->trial;
    bk_game_in_hand game = bk_worker_game(worker);
    bk_bout *bout = &trial->bouts[game.number - first_number(trial)];
    bout->outcome = game.rules->outcome(game.rules, game.state);
    bout->score = game.rules->score(game.rules, game.state, 0);
    bout->nearness = game.rules->level ? game.rules->advice.evaluate(game.rules, game.state) : 0;
    bk_payoffs_of(game.rules, game.state, bout->payoffs);
}

/* As many as fit a slice at the pace so far, and enough to keep every thread busy. */
static int32_t batch_size(const bk_trial *trial, const bk_study *study, int32_t left)
{
    if (study->slice_ms == 0) {
        return left;
    }
    double fitting = trial->ms > 0 ? study->slice_ms * trial->count / trial->ms : trial->count;
    int32_t rounds = (int32_t)BK_MIN(fitting, 4.0 * trial->count) / study->threads;
    return BK_MIN(BK_MAX(rounds, 1) * study->threads, left);
}

int32_t bk_trial_play(bk_trial *trial, const bk_study *study, const bk_game *start, int32_t games,
                      bk_error *error)
{
    if (trial->count >= games) {
        return BK_DONE;
    }
    int32_t batch = batch_size(trial, study, games - trial->count);
    bk_bout *bouts = bk_grow(trial->bouts, &trial->capacity, trial->count + batch, sizeof *bouts);
    if (!bouts) {
        return BK_ERROR_MEMORY;
    }
    trial->bouts = bouts;
    memset(bouts + trial->count, 0, (size_t)batch * sizeof *bouts);

    char options[128];
    bk_writer writer = bk_writer_on(options, sizeof options);
    bk_write(&writer, "games=%d,offset=%lld,seed=%llu,threads=%d,keep-seed=%d", batch,
             (long long)first_number(trial) + trial->count, (unsigned long long)study->seed,
             study->threads, trial->keeps_seed);
    bk_writer_finish(&writer);
    trial_referee referee = {{choose, see_end}, trial, &study->interrupted};
    const char *second = start->outline.players > 1 ? trial->bots[trial->rotates] : NULL;
    double began = bk_clock_ms();
    bk_report *report =
        bk_simulate_with(&referee.base, start, trial->bots[0], second, options, error);
    if (!report) {
        return error->status;
    }
    bk_report_free(report);
    trial->count += batch;
    trial->ms += bk_clock_ms() - began;
    return BK_BUSY;
}

void bk_trial_mark_repeats(bk_trial *trial, const bk_game *start)
{
    bool draws_luck = !trial->keeps_seed || bk_game_is_seen(start) || start->outline.awaits_throws;
    bk_bout *bouts = trial->bouts;
    for (int32_t i = 0; i < trial->count; i++) {
        bouts[i].first_alike = 0;
    }
    for (int32_t i = 0; i < trial->count && !(start->outline.has_chance && draws_luck); i++) {
        int32_t *link = &bouts[bk_scale(bouts[i].course_key, trial->count)].first_alike;
        while (*link && bouts[*link - 1].course_key != bouts[i].course_key) {
            link = &bouts[*link - 1].next_alike;
        }
        bouts[i].is_repeat = *link != 0;
        bouts[i].next_alike = 0;
        *link = *link ? *link : i + 1;
    }
}

void bk_trial_clear(bk_trial *trial)
{
    bk_free(trial->bouts);
    trial->bouts = NULL;
    trial->count = trial->capacity = 0;
    trial->ms = 0;
}

double bk_bout_result(const bk_bout *bout, const bk_outline *game, int32_t seat)
{
    if (game->has_payoffs) {
        return bout->payoffs[seat];
    }
    bool is_shared = bout->outcome == BK_DRAW && game->players > 1;
    return is_shared ? 1.0 / game->players : bout->outcome == BK_WINS(seat);
}

bool bk_plays_for_score(const bk_game *game)
{
    const bk_rules *rules = bk_built_in(game->rules);
    return game->outline.players == 1 &&
           !(rules && rules->level && rules->level->terms(rules).ends_at_goals);
}

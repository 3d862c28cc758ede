#include "analysis/study/budget.h"

#include "bots/options.h"

enum { MOST_SIMULATIONS = 1024, MOST_JUDGEMENTS = 128, MOST_TRIED_MOVES = 16384 };
enum { PROBES_IN_THE_TIME = 200 };

void bk_name_bot(char setup[BK_BOT_SIZE], const char *bot, int64_t nodes)
{
    bk_writer writer = bk_writer_on(setup, BK_BOT_SIZE);
    size_t length = strcspn(bot, ")");
    for (size_t i = 0; i < length; i++) {
        bk_write_char(&writer, bot[i]);
    }
    bk_write(&writer, "%snodes=%lld)", bot[length] ? "," : "(", (long long)nodes);
    bk_writer_finish(&writer);
}

/* A node is a simulation, a network's judgement or a move, and the usual most differs for each. */
static int32_t usual_most(const bk_rules *rules, const bk_game *game, void *options)
{
    (void)game;
    bk_preset limits;
    if (bk_bot_options_resolve(options, rules, &limits) != bk_algorithm_named("mcts")->algorithm) {
        return MOST_TRIED_MOVES;
    }
    return rules->advice.weights ? MOST_JUDGEMENTS : MOST_SIMULATIONS;
}

static int32_t read_and_find_most(const bk_game *game, const char *bot)
{
    bk_bot_options options = {0};
    bk_status status = bk_bot_options_read(&options, bot, NULL);
    return status < 0 ? status : bk_game_ask(game, usual_most, &options, NULL);
}

int64_t bk_pilot_nodes(const bk_trial *pilot, const bk_game *game, const char *bot, int64_t work)
{
    int32_t most = read_and_find_most(game, bot);
    if (most < 0) {
        return most;
    }
    int64_t moves = 0;
    for (int32_t i = 0; i < pilot->count; i++) {
        moves += pilot->bouts[i].moves;
    }
    int64_t length = moves / BK_MAX(pilot->count, 1) + 1;
    /* A simulation plays half a game. A host's rules are slower than those that are built in. */
    int64_t cost = most != MOST_TRIED_MOVES ? length / 2 + 1 : bk_built_in(game->rules) ? 2 : 8;
    int64_t nodes = BK_MIN(most * BK_MAX(work / BK_USUAL_WORK, 1), work / (length * cost));
    while (nodes & (nodes - 1)) {
        nodes &= nodes - 1;
    }
    return BK_MAX(nodes, 1);
}

int32_t bk_pace_measure(bk_pace *pace, const bk_study *study, const bk_game *game, const char *bot,
                        int64_t most_nodes, bk_error *error)
{
    if (pace->is_known || study->ms_limit == 0 || study->nodes > 0) {
        return BK_DONE;
    }
    bk_trial *probe = &pace->probe;
    pace->nodes = BK_MAX(pace->nodes, 1);
    bk_name_bot(probe->bots[0], bot, pace->nodes);
    int32_t result = bk_trial_play(probe, study, game, BK_MAX(study->threads, 2), error);
    if (result != BK_DONE) {
        return result;
    }
    pace->ms_per_node = probe->ms / probe->count / (double)pace->nodes;
    pace->is_known = pace->nodes >= most_nodes || probe->ms > study->ms_limit / PROBES_IN_THE_TIME;
    pace->nodes *= 2;
    bk_trial_clear(probe);
    return BK_BUSY;
}

int64_t bk_fit_nodes(const bk_study *study, int64_t nodes, int64_t least, double ms_per_node,
                     int32_t games)
{
    while (nodes > least && !bk_study_has_time(study, ms_per_node * (double)nodes * games)) {
        nodes /= 2;
    }
    return BK_MAX(nodes, least);
}

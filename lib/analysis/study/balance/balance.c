/* A study of balance: its options and games, and what is played in which order. */
#include "analysis/study/balance/balance.h"

#include "base/memory.h"
#include "bots/bot.h"
#include "bots/options.h"

enum { USUAL_GAMES = 1000, FIRST_STINT = 8, LEAST_NODES = 8, MOST_RANDOM_MOVES = 1000 };

/* The clock lowers the bots' budget to leave time for a hundred games behind each figure. */
enum { WANTED_GAMES = 100 * (3 + BK_OPENING_SHARE) };

static const char *climber(const bk_balance *own)
{
    return own->takes_nodes ? own->bot : "mcts";
}

static void learn_from_pilot(bk_variant *variant)
{
    const bk_bout *bouts = variant->pilot.bouts;
    const bk_outline *outline = &variant->game->outline;
    bool are_alike = outline->has_payoffs;
    bool has_stakes = false;
    variant->has_one_start = variant->has_one_offer = true;
    for (const bk_bout *bout = bouts; bout < bouts + variant->pilot.count; bout++) {
        variant->has_one_start &= bout->start_key == bouts->start_key;
        variant->has_one_offer &= bout->offer_key == bouts->offer_key;
        has_stakes |= bout->payoffs[0] != 0;
        for (int32_t seat = 1; seat < outline->players; seat++) {
            are_alike &= bout->payoffs[seat] == bout->payoffs[0];
        }
    }
    variant->is_one_side = outline->players == 1 || (are_alike && has_stakes);
}

static void plan_trials(const bk_balance *own, bk_variant *variant)
{
    int64_t nodes = own->base.nodes;
    bool rotates = !variant->is_one_side;
    for (int32_t i = 0; i <= BK_FOOT_TRIAL + own->rungs; i++) {
        bk_trial *trial = &variant->trials[i];
        *trial = (bk_trial){.rotates = rotates && i != BK_EVEN_TRIAL,
                            .keeps_seed = variant->pilot.keeps_seed,
                            .random_moves = own->random_moves,
                            .series = rotates ? 1 + i : 1};
        int64_t budget = i < BK_FOOT_TRIAL ? nodes : nodes >> (BK_FOOT_TRIAL + own->rungs - i);
        bk_name_bot(trial->bots[0], climber(own), budget);
        bk_name_bot(trial->bots[1], climber(own), budget / 2);
    }
    if (!own->takes_nodes) {
        memcpy(variant->trials[BK_EVEN_TRIAL].bots[0], own->bot, BK_BOT_SIZE);
    }
    memcpy(variant->trials[BK_RANDOM_TRIAL].bots[rotates], "random", sizeof "random");
}

/* All the variants get one budget, so that their figures compare. */
static int32_t choose_nodes(bk_study *study, bk_error *error)
{
    const bk_balance *own = (bk_balance *)study;
    if (own->variant_count == 0) {
        return bk_fail(error, BK_ERROR_NOT_STARTED, "the study has been given no game");
    }
    int64_t nodes = INT64_MAX;
    double ms_per_node = 0;
    for (int32_t i = 0; i < own->variant_count; i++) {
        bk_variant *variant = own->variants[i];
        int32_t result =
            bk_trial_play(&variant->pilot, study, variant->game, BK_PILOT_GAMES, error);
        if (result != BK_DONE) {
            return result;
        }
        int64_t most = bk_pilot_nodes(&variant->pilot, variant->game, climber(own), study->work);
        result = most < 0 ? (int32_t)most
                          : bk_pace_measure(&variant->pace, study, variant->game, climber(own),
                                            most, error);
        if (result != BK_DONE) {
            return result;
        }
        nodes = BK_MIN(nodes, most);
        ms_per_node += variant->pace.ms_per_node;
    }
    if (study->nodes == 0) {
        study->nodes = bk_fit_nodes(study, nodes, LEAST_NODES, ms_per_node, WANTED_GAMES);
    }
    return BK_DONE;
}

static int32_t plan(bk_study *study, bk_error *error)
{
    bk_balance *own = (bk_balance *)study;
    for (int32_t i = 0; i < own->variant_count; i++) {
        learn_from_pilot(own->variants[i]);
        bk_status status = bk_variant_list_openings(own->variants[i], error);
        if (status < 0) {
            return status;
        }
    }
    while (study->nodes >> own->rungs == 0) {
        own->rungs--;
    }
    for (int32_t i = 0; i < own->variant_count; i++) {
        plan_trials(own, own->variants[i]);
    }
    own->stint = study->ms_limit > 0 ? BK_MIN(FIRST_STINT, study->games) : study->games;
    return BK_DONE;
}

static int32_t prove(bk_study *study, bk_error *error)
{
    const bk_balance *own = (bk_balance *)study;
    int32_t result = BK_DONE;
    for (int32_t i = 0; i < own->variant_count && result == BK_DONE; i++) {
        result = bk_variant_prove(own->variants[i], study, error);
    }
    return result;
}

/* A bot that goes round the table has each seat equally often. The foot has no rung below it. */
static int32_t games_of_trial(const bk_variant *variant, int32_t index, int32_t games)
{
    int32_t seats = variant->trials[index].rotates ? variant->game->outline.players : 1;
    return index == BK_FOOT_TRIAL && !variant->is_one_side ? 0
                                                           : (games + seats - 1) / seats * seats;
}

/* Round numbers that grow by a half at most: 8, 10, 15, 20, 30, 40, 50, 60, 80, 100, 150. */
static int32_t next_stint(int32_t games)
{
    int32_t unit = 1;
    while (games >= 100 * unit) {
        unit *= 10;
    }
    int32_t lead = games / unit;
    return games + unit * (lead < 10 ? 2 : lead < 20 ? 5 : lead < 60 ? 10 : 20);
}

/* How long it would take to go on to so many games, and then to play the openings. */
static double ms_to_reach(const bk_balance *own, int32_t games)
{
    double ms = 0;
    for (int32_t i = 0; i < own->variant_count; i++) {
        const bk_variant *variant = own->variants[i];
        for (int32_t index = 0; index <= BK_FOOT_TRIAL + own->rungs; index++) {
            const bk_trial *trial = &variant->trials[index];
            int32_t more = games_of_trial(variant, index, games) - trial->count;
            more += index == BK_EVEN_TRIAL ? bk_opening_games(variant, games) : 0;
            ms += trial->ms * more / BK_MAX(trial->count, 1);
        }
    }
    return ms;
}

static int32_t play_trials(bk_study *study, bk_error *error)
{
    bk_balance *own = (bk_balance *)study;
    for (int32_t i = 0; i < own->variant_count; i++) {
        bk_variant *variant = own->variants[i];
        for (int32_t index = 0; index <= BK_FOOT_TRIAL + own->rungs; index++) {
            int32_t result = bk_trial_play(&variant->trials[index], study, variant->game,
                                           games_of_trial(variant, index, own->stint), error);
            if (result != BK_DONE) {
                return result;
            }
        }
    }
    int32_t next = BK_MIN(next_stint(own->stint), study->games);
    if (next > own->stint && bk_study_has_time(study, ms_to_reach(own, next))) {
        own->stint = next;
        return BK_BUSY;
    }
    study->games = own->stint;
    return BK_DONE;
}

static int32_t play_openings(bk_study *study, bk_error *error)
{
    const bk_balance *own = (bk_balance *)study;
    int32_t result = BK_DONE;
    for (int32_t i = 0; i < own->variant_count && result == BK_DONE; i++) {
        result = bk_variant_play_openings(own->variants[i], study, error);
    }
    return result;
}

static int32_t work_out(bk_study *study, bk_error *error)
{
    (void)error;
    const bk_balance *own = (bk_balance *)study;
    for (int32_t i = 0; i < own->variant_count; i++) {
        bk_variant_work_out(own->variants[i], own);
    }
    return BK_DONE;
}

/* A game low on the ladder counts for as little as it costs. */
static double share_done(const bk_study *study)
{
    const bk_balance *own = (const bk_balance *)study;
    double done = 0;
    double all = 1;
    for (int32_t i = 0; i < own->variant_count; i++) {
        const bk_variant *variant = own->variants[i];
        done += variant->heats.count + variant->final.count;
        all += bk_opening_games(variant, study->games);
        for (int32_t index = 0; index <= BK_FOOT_TRIAL + own->rungs; index++) {
            double cost =
                index < BK_FOOT_TRIAL ? 1 : 1.0 / (1 << (BK_FOOT_TRIAL + own->rungs - index));
            done += cost * variant->trials[index].count;
            all += cost * games_of_trial(variant, index, study->games);
        }
    }
    return done / all;
}

static void tell(const bk_study *study, bk_page *page)
{
    bk_balance_say((const bk_balance *)study, page);
    bk_balance_draw((const bk_balance *)study, page);
}

static void close_balance(bk_study *study)
{
    const bk_balance *own = (bk_balance *)study;
    for (int32_t i = 0; i < own->variant_count; i++) {
        bk_variant *variant = own->variants[i];
        for (int32_t index = 0; index < BK_TRIALS; index++) {
            bk_trial_clear(&variant->trials[index]);
        }
        bk_trial_clear(&variant->pilot);
        bk_trial_clear(&variant->pace.probe);
        bk_trial_clear(&variant->heats);
        bk_trial_clear(&variant->final);
        bk_free(variant->entrants);
        bk_free(variant->openings);
        bk_game_free(variant->game);
        bk_free(variant);
    }
}

static const bk_study_stage stages[] = {choose_nodes, plan,          prove,
                                        play_trials,  play_openings, work_out};
static const bk_study_type balance_type = {stages, BK_LENGTH(stages),        share_done,
                                           tell,   bk_balance_write_figures, close_balance};

static bk_status read_options(bk_balance *own, const char *options, bk_error *error)
{
    bk_document document;
    bk_document_read_options(&document, options, error);
    bk_document_allow(&document, "a study of balance",
                      BK_STUDY_KEYS " rungs random-moves keep-seed");
    bk_study_read_options(&own->base, &document, USUAL_GAMES);
    own->rungs = (int32_t)bk_document_number(&document, "rungs", 1, BK_RUNG_LIMIT, 4);
    own->random_moves =
        (int32_t)bk_document_number(&document, "random-moves", 0, MOST_RANDOM_MOVES, 0);
    own->keeps_seed = bk_document_peek(&document, "keep-seed")
                          ? bk_document_flag(&document, "keep-seed", false)
                          : -1;
    bk_document_close(&document);
    return document.status;
}

/* Writes the setup again without its budget, which then goes on the ladder. */
static bk_status keep_bot(bk_balance *own, const char *setup, const bk_bot_options *options,
                          bk_error *error)
{
    bk_document document;
    bk_document_read_setup(&document, setup, "bot", error);
    const bk_entry *name = bk_document_take(&document, "bot");
    bk_document_take(&document, "nodes");
    bk_writer writer = bk_writer_on(own->bot, BK_BOT_SIZE - sizeof ",nodes=1000000000");
    bk_write_text(&writer, name ? name->value : "");
    int32_t keys = 0;
    for (int32_t i = 0; i < document.count; i++) {
        const bk_entry *entry = &document.entries[i];
        if (!entry->taken) {
            bk_write(&writer, "%s%s=%s", keys++ > 0 ? "," : "(", entry->key, entry->value);
        }
    }
    bk_write_text(&writer, keys > 0 ? ")" : "");
    if (bk_writer_finish(&writer) >= writer.capacity) {
        bk_document_fail(&document, NULL, BK_ERROR_LIMIT, "the setup of the bot is too long");
    }
    bk_document_close(&document);
    own->takes_nodes = !options->algorithm || strstr(options->algorithm->keys, "nodes");
    return document.status;
}

static bk_status read_bot(bk_balance *own, const char *setup, bk_error *error)
{
    bk_bot_options options = {0};
    bk_status status = bk_bot_options_read(&options, setup, error);
    if (status < 0) {
        return status;
    }
    if (options.ms > 0) {
        return bk_fail(error, BK_ERROR_SETUP,
                       "a bot that thinks for ms plays otherwise each time: give it nodes instead");
    }
    if (options.nodes > 0 && own->base.nodes > 0) {
        return bk_fail(error, BK_ERROR_SETUP, "nodes are given both to the bot and to the study");
    }
    own->base.nodes += options.nodes;
    if (own->base.nodes == 1 || own->base.nodes > 1000000000) {
        return bk_fail(error, BK_ERROR_SETUP, "a ladder needs nodes from 2 to 1000000000");
    }
    return keep_bot(own, setup, &options, error);
}

bk_study *bk_study_new_balance(const char *bot, const char *options, bk_error *error)
{
    bk_balance draft = {.base.type = &balance_type};
    if (read_options(&draft, options, error) < 0 || read_bot(&draft, bot, error) < 0) {
        return NULL;
    }
    bk_study *study = bk_alloc_copy(&draft, sizeof draft);
    if (!study) {
        bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    return study;
}

typedef struct audition {
    const char *bot;
    bk_error *error;
} audition;

static int32_t try_bot(const bk_rules *rules, const bk_game *game, void *data)
{
    (void)game;
    const audition *own = data;
    bk_bot *bot = NULL;
    bk_status status = bk_bot_new_for(rules, own->bot, &bot, own->error);
    bk_bot_free(bot);
    return status;
}

static bk_status check_game(const bk_study *study, const bk_game *game, const char *label,
                            bk_error *error)
{
    const bk_balance *own = (const bk_balance *)study;
    if (!study || !game || !label) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the study, the game or its label is missing");
    }
    if (study->type != &balance_type) {
        return bk_fail(error, BK_ERROR_WRONG_GAME, "a review is of one game");
    }
    if (study->has_begun) {
        return bk_fail(error, BK_ERROR_IN_PROGRESS, "the study has begun, and takes no more games");
    }
    if (own->variant_count == BK_VARIANT_LIMIT) {
        return bk_fail(error, BK_ERROR_LIMIT, "at most %d games can be set side by side",
                       BK_VARIANT_LIMIT);
    }
    if (!*label || strlen(label) > BK_VARIANT_LABEL_LIMIT) {
        return bk_fail(error, BK_ERROR_LIMIT, "a label has 1 to %d bytes, unlike '%s'",
                       BK_VARIANT_LABEL_LIMIT, label);
    }
    if (bk_game_outcome(game) != BK_ONGOING) {
        return bk_fail(error, BK_ERROR_GAME_OVER,
                       "the game is over: its balance is measured from its setup, or from a "
                       "position that goes on");
    }
    return bk_game_ask(game, try_bot, &(audition){own->bot, error}, error);
}

bk_status bk_study_add_game(bk_study *study, const bk_game *game, const char *label,
                            bk_error *error)
{
    bk_status status = check_game(study, game, label, error);
    if (status < 0) {
        return status;
    }
    bk_balance *own = (bk_balance *)study;
    bk_variant *variant = bk_alloc_zeroed(sizeof *variant);
    bk_game *copy = variant ? bk_game_clone(game) : NULL;
    if (!copy) {
        bk_free(variant);
        return bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    variant->game = copy;
    memcpy(variant->label, label, strlen(label) + 1);
    bk_make_printable(variant->label);
    variant->pilot = bk_pilot(own->keeps_seed < 0 ? bk_game_fixes_seed(game) : own->keeps_seed);
    own->variants[own->variant_count++] = variant;
    return BK_OK;
}

/* The course of a training: what gets which share of the budget, and which weights are kept. */
#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/training/trainer.h"

/* Shares of the whole budget. */
static const double survey_share = 0.01;
static const double trial_share = 0.08;
static const double spell_share = 0.2;
static const double challenge_share = 0.015;
static const double learning_share = 0.85; /* the rest is for the last match */

/* So that stopping a long training loses little. */
static const double longest_spell_ms = 60e3;

enum { SURVEY_GAMES = 200, MOST_PAIRS = 200, CHALLENGE_NODES = 200, LONGEST_OPENING = 4 };

double bk_trainer_used(const bk_trainer *trainer)
{
    return trainer->positions_allowed > 0
               ? learning_share * (double)trainer->positions / (double)trainer->positions_allowed
               : trainer->ms_spent / trainer->ms_allowed;
}

static void enter(bk_trainer *trainer, bk_training_stage stage, double share)
{
    trainer->stage = stage;
    trainer->stage_end = bk_trainer_used(trainer) + share;
}

/* Takes the model over. */
static bk_status start_learning(bk_trainer *trainer, bk_model *model, bool is_fresh)
{
    bk_self_play_free(trainer->play);
    bk_learner_close(&trainer->learner);
    trainer->play = NULL;
    if (model && bk_learner_open(&trainer->learner, model, is_fresh ? &trainer->random : NULL)) {
        trainer->play =
            bk_self_play_new(&trainer->crew, &trainer->learner, &trainer->survey.mirrors,
                             bk_random_next(&trainer->random));
    }
    return trainer->play ? BK_OK : BK_ERROR_MEMORY;
}

static bk_status start_contest(bk_trainer *trainer, bk_model *challenger, bk_model *holder,
                               int32_t ms)
{
    bk_outline game = bk_outline_of(trainer->crew.hands[0]->rules);
    double length = bk_self_play_length(trainer->play);
    /* On a budget of positions, a contest gets about two nodes for each of them. */
    double affordable = (double)trainer->positions_allowed / length / CHALLENGE_NODES;
    trainer->terms = (bk_contest_terms){
        .challenger = challenger,
        .holder = holder,
        .opening = game.has_chance ? 0 : (int32_t)BK_MAX(1, BK_MIN(length / 6, LONGEST_OPENING)),
        .pairs = affordable > 0 ? (int32_t)BK_MAX(2, BK_MIN(affordable, MOST_PAIRS)) : MOST_PAIRS,
        .seed = bk_random_next(&trainer->random)};
    bk_writer writer = bk_writer_on(trainer->terms.bot, sizeof trainer->terms.bot);
    bk_write(&writer, "hard(%s=%d)", ms > 0 ? "ms" : "nodes", ms > 0 ? ms : CHALLENGE_NODES);
    bk_writer_finish(&writer);
    trainer->contest = bk_contest_new(&trainer->crew, &trainer->terms);
    return trainer->contest ? BK_OK : BK_ERROR_MEMORY;
}

/* As long as lets all the games fit, but long enough for slow rules to search at all. */
static int32_t ms_for_a_move(const bk_trainer *trainer)
{
    enum { LEAST_POSITIONS = 5, MOST_MS = 80 };
    double threads = trainer->crew.size;
    double fitting = (1 - learning_share) * trainer->ms_allowed * threads /
                     (2 * MOST_PAIRS * bk_self_play_length(trainer->play));
    double least = LEAST_POSITIONS * trainer->ms_playing * threads / (double)trainer->positions;
    return (int32_t)BK_MAX(1, BK_MIN(BK_MAX(fitting, least), MOST_MS));
}

static bk_status start_last_match(bk_trainer *trainer)
{
    enter(trainer, BK_PROVING, BK_MAX(1 - bk_trainer_used(trainer), (1 - learning_share) / 2));
    return start_contest(trainer, trainer->best, NULL,
                         trainer->positions_allowed > 0 ? 0 : ms_for_a_move(trainer));
}

/* Gives BK_ERROR_LIMIT if there is none. */
static int32_t start_next_design(const bk_rules *rules, void *data)
{
    bk_trainer *trainer = data;
    while (trainer->next_design < BK_DESIGN_COUNT) {
        int32_t design = trainer->next_design++;
        bk_model *model = NULL;
        bk_status status = bk_design_suits(rules, design)
                               ? bk_design_lay_out(rules, &trainer->survey, design, &model)
                               : BK_ERROR_LIMIT;
        if (status != BK_ERROR_LIMIT) {
            return start_learning(trainer, model, true);
        }
    }
    return BK_ERROR_LIMIT;
}

/* Each design has a trial. Then the best goes on in spells. */
static bk_status start_next_spell(bk_trainer *trainer, bk_error *error)
{
    bool goes_back = trainer->is_trying || !trainer->play;
    bk_status status =
        bk_with_rules(trainer->crew.hands[0]->rules, start_next_design, trainer, error);
    trainer->is_trying = status != BK_ERROR_LIMIT;
    if (trainer->is_trying) {
        enter(trainer, BK_LEARNING, trial_share);
        return status;
    }
    if (!trainer->best) {
        return bk_fail(error, BK_ERROR_LIMIT, "a model of this game would have too many weights");
    }
    double left = learning_share - challenge_share - bk_trainer_used(trainer);
    if (left < challenge_share && trainer->positions > 0) {
        return start_last_match(trainer);
    }
    double longest = trainer->positions_allowed > 0 ? 1 : longest_spell_ms / trainer->ms_allowed;
    double spell = BK_MIN(spell_share, longest);
    enter(trainer, BK_LEARNING, left < 1.5 * spell ? left : spell);
    return goes_back ? start_learning(trainer, bk_model_copy(trainer->best), false) : BK_OK;
}

static bk_status keep_learned(bk_trainer *trainer)
{
    bk_model *copy = bk_model_copy(trainer->learner.model);
    if (!copy) {
        return BK_ERROR_MEMORY;
    }
    bk_free(trainer->best);
    trainer->best = copy;
    trainer->kept++;
    return BK_OK;
}

static int32_t survey_once(const bk_rules *rules, void *data)
{
    bk_trainer *trainer = data;
    bk_survey *survey = &trainer->survey;
    bk_scratch *scratch = &trainer->crew.hands[0]->scratch;
    if (trainer->stage == BK_MIRRORING) {
        /* Slow rules must keep their time for learning, which needs no mirror but the first. */
        return bk_survey_try_mirror(survey, rules, scratch, &trainer->random) &&
               (survey->mirrors.count == 0 || bk_trainer_used(trainer) < trainer->stage_end);
    }
    bk_survey_play(survey, rules, scratch, &trainer->random);
    if (survey->games == SURVEY_GAMES ||
        (survey->moves > 0 && bk_trainer_used(trainer) > survey_share)) {
        enter(trainer, BK_MIRRORING, trial_share);
    }
    return 1;
}

static bk_status look_around(bk_trainer *trainer, bk_error *error)
{
    int32_t goes_on = bk_with_rules(trainer->crew.hands[0]->rules, survey_once, trainer, error);
    if (goes_on != 0) {
        return BK_MIN(goes_on, BK_OK);
    }
    return trainer->survey.moves > 0
               ? start_next_spell(trainer, error)
               : bk_fail(error, BK_ERROR_GAME_OVER, "the game is over before its first move");
}

static bk_status learn_a_round(bk_trainer *trainer, double deadline, bk_error *error)
{
    /* Smaller steps toward the end let the weights settle. */
    double left = 1 - bk_trainer_used(trainer) / learning_share;
    double began = bk_clock_ms();
    int32_t played = bk_self_play_round(trainer->play, (float)BK_MAX(left, 0.02), deadline, error);
    trainer->ms_playing += bk_clock_ms() - began;
    trainer->positions += BK_MAX(played, 0);
    if (played <= 0 || bk_trainer_used(trainer) < trainer->stage_end) {
        return BK_MIN(played, BK_OK);
    }
    if (!trainer->best) {
        return keep_learned(trainer) < 0 ? BK_ERROR_MEMORY : start_next_spell(trainer, error);
    }
    enter(trainer, BK_CHALLENGING, challenge_share);
    return start_contest(trainer, trainer->learner.model, trainer->best, 0);
}

static bk_status compete(bk_trainer *trainer, double deadline, bk_error *error)
{
    double ms_left = (trainer->stage_end - bk_trainer_used(trainer)) * trainer->ms_allowed;
    bool is_timed = trainer->positions_allowed == 0;
    if (is_timed && ms_left > 0) {
        double end = bk_clock_ms() + ms_left;
        deadline = BK_MIN(deadline, end);
    }
    int32_t is_over = bk_contest_play(trainer->contest, is_timed && ms_left <= 0, deadline, error);
    if (is_over <= 0) {
        return is_over;
    }
    int64_t games = 0;
    bk_estimate share = bk_contest_share(trainer->contest, &games);
    bk_contest_free(trainer->contest);
    trainer->contest = NULL;
    if (trainer->stage == BK_PROVING) {
        trainer->stage = BK_TRAINED;
        trainer->share = share;
        trainer->games = games;
        return BK_OK;
    }
    /* Later weights are usually the better ones, so bad luck must not cost them their place. */
    bool is_kept = (trainer->is_trying ? share.value : share.high) > 0.5;
    return is_kept && keep_learned(trainer) < 0 ? BK_ERROR_MEMORY
                                                : start_next_spell(trainer, error);
}

bk_status bk_trainer_step(bk_trainer *trainer, double deadline, bk_error *error)
{
    switch (trainer->stage) {
    case BK_SURVEYING:
    case BK_MIRRORING:
        return look_around(trainer, error);
    case BK_LEARNING:
        return learn_a_round(trainer, deadline, error);
    default:
        return compete(trainer, deadline, error);
    }
}

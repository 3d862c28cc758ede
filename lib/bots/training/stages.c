/* The course of a training: what gets which share of the budget, and which weights are kept. */
#include "base/arithmetic.h"
#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/training/trainer.h"

/*
 * The share of the whole budget for a part of the course, and the most time that it needs. So a
 * long training spends nearly all on learning, and stopping it loses little.
 */
typedef struct allowance {
    double share, most_ms;
} allowance;

static const allowance for_survey = {0.01, 6e3};
static const allowance for_trial = {0.08, 300e3};
static const allowance for_spell = {0.2, 60e3};
static const allowance for_challenge = {0.015, 3e3};
static const allowance for_last_match = {0.15, 60e3};

enum { SURVEY_GAMES = 200, MOST_PAIRS = 200, CHALLENGE_NODES = 200, LONGEST_OPENING = 4 };

static double share_of(const bk_trainer *trainer, allowance part)
{
    return trainer->positions_allowed > 0 ? part.share
                                          : BK_MIN(part.share, part.most_ms / trainer->ms_allowed);
}

static double learning_share(const bk_trainer *trainer)
{
    return 1 - share_of(trainer, for_last_match);
}

double bk_trainer_used(const bk_trainer *trainer)
{
    return trainer->positions_allowed > 0 ? learning_share(trainer) * (double)trainer->positions /
                                                (double)trainer->positions_allowed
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
    if (!model) {
        return BK_ERROR_MEMORY;
    }
    if (trainer->school) {
        trainer->school->close(trainer->school);
    }
    bk_crew *crew = &trainer->crew;
    trainer->school =
        model->form == BK_MESH
            ? bk_mesh_school_open(crew, model, is_fresh, &trainer->random)
            : bk_self_play_open(crew, model, is_fresh, &trainer->survey.mirrors, &trainer->random);
    return trainer->school ? BK_OK : BK_ERROR_MEMORY;
}

static bk_status start_contest(bk_trainer *trainer, bk_model *challenger, bk_model *holder,
                               int32_t ms)
{
    bk_outline game = bk_outline_of(trainer->crew.hands[0]->rules);
    double length = trainer->school->length(trainer->school);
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
    double fitting = share_of(trainer, for_last_match) * trainer->ms_allowed * threads /
                     (2 * MOST_PAIRS * trainer->school->length(trainer->school));
    double least = LEAST_POSITIONS * trainer->ms_playing * threads / (double)trainer->positions;
    return (int32_t)BK_MAX(1, BK_MIN(BK_MAX(fitting, least), MOST_MS));
}

static bk_status start_last_match(bk_trainer *trainer)
{
    enter(trainer, BK_PROVING,
          BK_MAX(1 - bk_trainer_used(trainer), share_of(trainer, for_last_match) / 2));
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
        bool is_inherited = trainer->inherited >= 0 && design == trainer->inherited_design;
        bk_status status = bk_design_suits(rules, design) && !is_inherited
                               ? bk_design_lay_out(rules, &trainer->survey, design, &model)
                               : BK_ERROR_LIMIT;
        if (status != BK_ERROR_LIMIT) {
            return start_learning(trainer, model, true);
        }
    }
    return BK_ERROR_LIMIT;
}

/*
 * Each design has a trial. Then the best goes on in spells. Given weights go first, and the other
 * designs follow only if that one trial has taught them more than all their earlier training.
 */
static bk_status start_next_spell(bk_trainer *trainer, bk_error *error)
{
    bool goes_back = trainer->is_trying || !trainer->school;
    if (trainer->spells++ == 1 && trainer->inherited >= 0 &&
        trainer->positions > trainer->inherited) {
        trainer->next_design = 0;
    }
    bk_status status =
        bk_with_rules(trainer->crew.hands[0]->rules, start_next_design, trainer, error);
    trainer->is_trying = status != BK_ERROR_LIMIT;
    if (trainer->is_trying) {
        enter(trainer, BK_LEARNING, share_of(trainer, for_trial));
        return status;
    }
    if (!trainer->best) {
        return bk_fail(error, BK_ERROR_LIMIT, "a model of this game would have too many weights");
    }
    double left =
        learning_share(trainer) - share_of(trainer, for_challenge) - bk_trainer_used(trainer);
    if (left < share_of(trainer, for_challenge) && trainer->positions > 0) {
        return start_last_match(trainer);
    }
    double spell = share_of(trainer, trainer->school ? for_spell : for_trial);
    enter(trainer, BK_LEARNING, left < 1.5 * spell ? left : spell);
    return goes_back ? start_learning(trainer, bk_model_copy(trainer->best), false) : BK_OK;
}

static bk_status keep_learned(bk_trainer *trainer)
{
    bk_model *copy = bk_model_copy(trainer->school->model);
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
        (survey->moves > 0 && bk_trainer_used(trainer) > share_of(trainer, for_survey))) {
        enter(trainer, BK_MIRRORING, share_of(trainer, for_trial));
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
    double left = 1 - bk_trainer_used(trainer) / learning_share(trainer);
    /* And a few new positions must not undo what many old ones have taught. */
    double news =
        (double)(trainer->positions + 1) / (double)(trainer->school->model->positions + 1);
    double pace = BK_MAX(left, 0.02) * bk_square_root(BK_MIN(news, 1));
    double began = bk_clock_ms();
    int32_t played = trainer->school->play_round(trainer->school, (float)pace, deadline, error);
    trainer->ms_playing += bk_clock_ms() - began;
    trainer->positions += BK_MAX(played, 0);
    if (played <= 0 || bk_trainer_used(trainer) < trainer->stage_end) {
        return BK_MIN(played, BK_OK);
    }
    if (!trainer->best) {
        return keep_learned(trainer) < 0 ? BK_ERROR_MEMORY : start_next_spell(trainer, error);
    }
    enter(trainer, BK_CHALLENGING, share_of(trainer, for_challenge));
    return start_contest(trainer, trainer->school->model, trainer->best, 0);
}

/* Weights that have learned much more are usually better, so bad luck must not cost them their
 * place. */
static bool wins_place(const bk_trainer *trainer, bk_estimate share)
{
    if (trainer->is_trying) {
        return share.value > 0.5;
    }
    bool has_learned_much = trainer->kept > 0 || trainer->positions > trainer->inherited / 4;
    return (has_learned_much ? share.high : share.low) > 0.5;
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
    bool is_kept = wins_place(trainer, share);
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

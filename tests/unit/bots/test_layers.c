/* The networks give the same numbers on every kind of vector, and a mesh learns what it is told. */
#include "plain_layers.h"

#include "inside.h"
#include "weights.h"

#include "base/memory.h"
#include "bots/learned/file.h"
#include "bots/learned/judging.h"
#include "bots/learned/mesh_critic.h"
#include "bots/training/mesh/pupil.h"

#include <math.h>
#include <stdlib.h>

static const bk_layers *layers_of(int32_t index)
{
    return index == 0 ? &bk_usual_layers : bk_fastest_layers();
}

static void play_at_random(bk_game *game, bk_random *random)
{
    bk_move moves[BK_SKETCH_LINKS];
    int32_t count = bk_game_legal_moves(game, moves, BK_LENGTH(moves));
    ck_assert_int_eq(bk_game_play(game, moves[bk_random_below(random, count)]), BK_OK);
}

static void fill_at_random(int16_t *numbers, int32_t count, bk_random *random)
{
    for (int32_t i = 0; i < count; i++) {
        numbers[i] = (int16_t)(bk_random_below(random, 1 << 16) + INT16_MIN);
    }
}

static bk_model *built_in_model(const bk_game *game)
{
    const bk_advice *advice = &rules_in(game)->advice;
    bk_model *model = NULL;
    ck_assert_int_eq(bk_model_read(advice->weights, advice->weights_length, &model, NULL, NULL),
                     BK_OK);
    return model;
}

/* The second game has weights that make every sum overflow, as a file's may. */
START_TEST(a_mesh_is_judged_alike)
{
    static bk_mesh_pass passes[2];
    bk_random random = {1};
    for (int32_t is_wild = 0; is_wild < 2; is_wild++) {
        bk_game *game = new_game(is_wild ? "taiji(size=7)" : "taiji(size=11,groups=3)");
        bk_model *model = built_in_model(game);
        fill_at_random(model->weights, is_wild * model->weight_count, &random);
        for (; bk_game_outcome(game) == BK_ONGOING; play_at_random(game, &random)) {
            int32_t odds[2];
            for (int32_t i = 0; i < 2; i++) {
                const bk_layers *layers = i ? layers_of(_i) : &plain_layers;
                rules_in(game)->advice.sketch(rules_in(game), game->state, &passes[i].sketch);
                odds[i] = layers->find_odds(&passes[i], model->weights);
                layers->find_merits(&passes[i], model->weights);
            }
            ck_assert_int_eq(odds[0], odds[1]);
            ck_assert_mem_eq(passes[0].merits, passes[1].merits,
                             (size_t)passes[0].sketch.pairs.count * sizeof(int32_t));
        }
        bk_free(model);
        bk_game_free(game);
    }
}

START_TEST(a_plain_network_is_judged_alike)
{
    enum { UNITS = 3 * BK_UNIT_BLOCK };
    bk_random random = {2};
    int16_t rows[6][UNITS];
    int16_t sums[2][UNITS] = {{0}};
    for (int32_t round = 0; round < 50; round++) {
        fill_at_random((int16_t *)rows, 6 * UNITS, &random);
        const bk_exchange exchanges[] = {{rows[0], rows[1]}, {rows[2], rows[3]}};
        plain_layers.exchange(sums[0], exchanges, 2, UNITS);
        layers_of(_i)->exchange(sums[1], exchanges, 2, UNITS);
        ck_assert_mem_eq(sums[0], sums[1], sizeof sums[0]);
        ck_assert_int_eq(plain_layers.output(sums[0], rows[4], rows[5], UNITS),
                         layers_of(_i)->output(sums[1], rows[4], rows[5], UNITS));
    }
}

START_TEST(five_in_a_row_is_judged_alike)
{
    static five_board boards[2];
    static five_network network;
    static five_move moves[2][FIVE_SPOTS];
    bk_game *game = game_after("renju", "h8");
    bk_five_load_network(&network);
    for (int32_t i = 0; i < 2; i++) {
        bk_five_prepare(&boards[i], mnk_of(rules_in(game)));
        boards[i].layers = i == 0 ? &plain_five_layers
                           : _i   ? bk_five_fastest_layers()
                                  : &bk_five_usual_layers;
        bk_five_set_up(&boards[i], mnk_of(rules_in(game)), game->state);
    }
    bk_random random = {3};
    for (int32_t stones = 0; stones < 40; stones++) {
        int32_t values[2];
        int32_t count = 0;
        for (int32_t i = 0; i < 2; i++) {
            five_mood mood;
            values[i] = boards[i].layers->evaluate(&network, &boards[i], &mood);
            count = bk_five_list(&boards[i], LIST_NEAR, moves[i]);
            boards[i].layers->rate(&network, &boards[i], &mood, moves[i], count);
        }
        ck_assert_int_eq(values[0], values[1]);
        ck_assert_mem_eq(moves[0], moves[1], (size_t)count * sizeof(five_move));
        int32_t spot = moves[0][bk_random_below(&random, count)].spot;
        bk_five_play(&boards[0], spot);
        bk_five_play(&boards[1], spot);
    }
    bk_game_free(game);
}

START_TEST(a_product_is_added_to_each_row)
{
    enum { ROWS = 3, DEPTH = 2, COLS = 2 * MESH_UNITS };
    const float turned[DEPTH][ROWS] = {{1, 2, 3}, {100, 200, 300}};
    float right[DEPTH][COLS];
    float sums[ROWS][COLS];
    for (int32_t col = 0; col < COLS; col++) {
        right[0][col] = (float)col;
        right[1][col] = sums[0][col] = sums[1][col] = sums[2][col] = 1;
    }
    layers_of(_i)->add_product((float *)sums, (bk_matrix){(const float *)turned, 1, ROWS},
                               (float *)right, ROWS, DEPTH, COLS);
    for (int32_t i = 0; i < ROWS * COLS; i++) {
        int32_t expected = 1 + (1 + i / COLS) * (i % COLS + 100);
        ck_assert_float_eq(sums[i / COLS][i % COLS], (float)expected);
    }
}

static uint64_t hash_of_judgements(bk_critic *critic, bk_game *game)
{
    uint64_t hash = 0;
    for (bk_random random = {4}; bk_game_outcome(game) == BK_ONGOING;
         play_at_random(game, &random)) {
        bk_candidate list[BK_SKETCH_LINKS];
        hash = bk_mix(hash + (uint64_t)critic->estimate(critic, rules_in(game), game->state));
        critic->suggest(critic, list, &(bool){false});
        const bk_mesh_pass *pass = bk_mesh_critic_pass(critic);
        uint64_t of_moves = 0;
        for (int32_t i = 0; i < pass->sketch.pairs.count; i++) {
            of_moves += bk_random_at((uint64_t)pass->merits[i], (uint64_t)pass->sketch.moves[i]);
        }
        hash ^= of_moves;
    }
    return hash;
}

/* This pins Taiji's traits too, on which users' files depend. */
START_TEST(a_golden_mesh_opens_and_judges_as_it_did)
{
    static weights_file file;
    read_golden_weights("taiji", &file);
    bk_status status = BK_OK;
    bk_critic *critic = bk_critic_read(file.bytes, file.length, &status, NULL);
    bk_game *game = new_game("taiji");
    ck_assert_int_eq(critic->check(critic, rules_in(game), NULL), BK_OK);
    ck_assert_uint_eq(hash_of_judgements(critic, game), 0x90c4edd5a7606006U);
    bk_game_free(game);
    game = new_game("taiji(size=7)");
    ck_assert_int_eq(critic->check(critic, rules_in(game), NULL), BK_ERROR_WRONG_GAME);
    bk_game_free(game);
    critic->dismiss(critic);
}

/* In bits, for a lesson with one move. The odds count five times. */
static double loss_of(bk_pupil *pupil, const bk_lesson *lesson)
{
    bk_mesh_pass *pass = &pupil->pass;
    double odds = exp2((double)pupil->layers->find_odds(pass, pupil->rounded) / BK_DOUBLING);
    pupil->layers->find_merits(pass, pupil->rounded);
    double total = 0;
    for (int32_t i = 0; i < pass->sketch.pairs.count; i++) {
        total += exp2((double)(pass->merits[i] - pass->merits[lesson->places[0]]) / BK_DOUBLING);
    }
    return log2(total) + 5 * (log2(1 + odds) - lesson->chance * log2(odds));
}

/* The steepest weights of one part take a step each way, and the loss must change as foretold. */
START_TEST(the_slopes_of_a_mesh_are_those_of_its_loss)
{
    static const int32_t parts[] = {
        MESH_GROUP_LAYER, MESH_CELL_LAYER,    MESH_ROUND_ROWS,    MESH_END_LAYER - MESH_ROUND_ROWS,
        MESH_END_LAYER,   MESH_SUMMARY_LAYER, MESH_VERDICT_LAYER, MESH_MERIT_ROW,
        MESH_TRAIT_ROWS,  INT16_MAX};
    static weights_file file;
    read_golden_weights("taiji", &file);
    bk_game *game = new_game("taiji");
    bk_random random = {5};
    for (int32_t i = 0; i < 12; i++) {
        play_at_random(game, &random);
    }
    bk_model *model = NULL;
    ck_assert_int_eq(bk_model_read(file.bytes, file.length, &model, NULL, NULL), BK_OK);
    bk_pupil *pupil = bk_pupil_new(model, NULL);
    bk_lesson *lesson = malloc(sizeof *lesson + rules_in(game)->state_size);
    *lesson = (bk_lesson){.chance = 0.9F, .count = 1, .places = {57}, .shares = {1}};
    memcpy(lesson->state, game->state, rules_in(game)->state_size);
    const size_t first = bk_mesh_row(parts[_i]);
    const size_t end = bk_mesh_row(BK_MIN(parts[_i + 1], pupil->rows));
    bk_pupil_study(pupil, rules_in(game), lesson);
    float *slopes = bk_alloc_copy(pupil->slopes, end * sizeof *slopes);
    float steepest = 0;
    for (size_t i = first; i < end; i++) {
        steepest = fmaxf(steepest, fabsf(slopes[i]));
    }
    const float least_step = 1.0F / (parts[_i] == MESH_TRAIT_ROWS ? MESH_ONE : MESH_FACTOR_ONE);
    double foretold = 0;
    double losses[2];
    for (int32_t side = 0; side < 2; side++) {
        for (size_t i = first; i < end; i++) {
            float step = fabsf(slopes[i]) > steepest * 0.6F ? copysignf(least_step, slopes[i]) : 0;
            pupil->exact[i] += side ? 2 * step : -step;
            foretold += step * slopes[i];
        }
        bk_pupil_step(pupil, 0);
        losses[side] = loss_of(pupil, lesson);
    }
    /* Rounding and cut-off units blur it, but a lost halving or a wrong sign would show. */
    ck_assert_double_eq_tol((losses[1] - losses[0]) / foretold, 1, 0.4);
    bk_free(slopes);
    free(lesson);
    bk_pupil_free(pupil);
    bk_free(model);
    bk_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mesh_is_judged_alike, 0, 2);
    tcase_add_loop_test(tests, a_plain_network_is_judged_alike, 0, 2);
    tcase_add_loop_test(tests, five_in_a_row_is_judged_alike, 0, 2);
    tcase_add_loop_test(tests, a_product_is_added_to_each_row, 0, 2);
    tcase_add_test(tests, a_golden_mesh_opens_and_judges_as_it_did);
    tcase_add_loop_test(tests, the_slopes_of_a_mesh_are_those_of_its_loss, 0, 9);
}

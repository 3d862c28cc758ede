/* Times the networks on each kind of vector, against the same loops in plain C. */
#include "plain_layers.h"

#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/evaluation.h"
#include "bots/learned/file.h"
#include "play/game.h"

#include <boardkit/boardkit.h>
#include <stdio.h>

enum { TURNS = 15, INSTANCES = 3, UNITS = 64, ROWS = 128, POSITIONS = 32 };

typedef struct instance {
    const bk_layers *layers;
    const five_layers *five;
} instance;

static bk_model *mesh;
static bk_sketch sketches[POSITIONS];
static five_network network;
static five_board board;
static volatile int32_t sink;

/* Each gives the microseconds for one position. */

static double time_mesh(instance kind)
{
    static _Alignas(BK_CACHE_LINE) bk_mesh_pass pass;
    double ms = 0;
    for (int32_t i = 0; i < POSITIONS; i++) {
        pass.sketch = sketches[i];
        double began = bk_clock_ms();
        for (int32_t again = 0; again < 4; again++) {
            sink = kind.layers->find_odds(&pass, mesh->weights);
            kind.layers->find_merits(&pass, mesh->weights);
        }
        ms += bk_clock_ms() - began;
    }
    return 1e3 * ms / (4 * POSITIONS);
}

/* A move that changes four cells. Any numbers will do for weights. */
static double time_network(instance kind)
{
    enum { TIMES = 50000 };
    static _Alignas(BK_CACHE_LINE) int16_t sums[UNITS];
    bk_exchange rows[ROWS];
    for (size_t i = 0; i < ROWS; i++) {
        rows[i] = (bk_exchange){mesh->weights + i * UNITS, mesh->weights + i * 7 % ROWS * UNITS};
    }
    double began = bk_clock_ms();
    for (int32_t i = 0; i < TIMES; i++) {
        kind.layers->exchange(sums, &rows[4 * i % ROWS], 4, UNITS);
        sink = kind.layers->output(sums, rows[0].added, rows[1].added, UNITS);
    }
    return 1e3 * (bk_clock_ms() - began) / TIMES;
}

/* The cells that the last stone changed are sensed again, and then all near moves are rated. */
static double time_five(instance kind)
{
    enum { TIMES = 5000 };
    static five_move moves[FIVE_SPOTS];
    int32_t count = bk_five_list(&board, LIST_NEAR, moves);
    int32_t changes = board.first_changes[board.ply] - board.first_changes[board.ply - 1];
    five_pool pool = five_now(&board)->pool;
    five_mood mood;
    double began = bk_clock_ms();
    for (int32_t i = 0; i < TIMES; i++) {
        kind.five->sense(&board, &pool, board.sensings, changes,
                         FIVE_SPOTS + board.first_changes[board.ply]);
        sink = kind.five->evaluate(&network, &board, &mood);
        kind.five->rate(&network, &board, &mood, moves, count);
    }
    return 1e3 * (bk_clock_ms() - began) / TIMES;
}

static bool prepare(const bk_game *taiji, bk_game *gomoku)
{
    const bk_rules *rules = bk_built_in(taiji->rules);
    bk_random random = {1};
    for (int32_t i = 0; i < POSITIONS; i++) {
        rules->advice.sketch(rules, taiji->state, &sketches[i]);
        bk_play_at_random(rules, taiji->state, &random);
        if (rules->outcome(rules, taiji->state) != BK_ONGOING) {
            rules->start(rules, taiji->state, 0);
        }
    }
    bk_game_play_moves(gomoku, "h8 i9 j8 g7 i7 k9 j6 g9", NULL);
    bk_five_load_network(&network);
    bk_five_prepare(&board, mnk_of(bk_built_in(gomoku->rules)));
    bk_five_set_up(&board, mnk_of(bk_built_in(gomoku->rules)), gomoku->state);
    bk_five_play(&board, 8 * FIVE_ROW + 7);
    return bk_model_read(rules->advice.weights, rules->advice.weights_length, &mesh, NULL, NULL) ==
           BK_OK;
}

int main(void)
{
    static const struct {
        const char *name;
        double (*time)(instance kind);
    } networks[] = {
        {"Taiji 9x9", time_mesh}, {"a trained network", time_network}, {"gomoku", time_five}};
    const instance instances[INSTANCES] = {{&plain_layers, &plain_five_layers},
                                           {&bk_usual_layers, &bk_five_usual_layers},
                                           {bk_fastest_layers(), bk_five_fastest_layers()}};
    bk_game *taiji = bk_game_new("taiji", NULL);
    bk_game *gomoku = bk_game_new("gomoku", NULL);
    if (!taiji || !gomoku || !prepare(taiji, gomoku)) {
        return 1;
    }
    printf("%-20s%10s%10s%10s\n", "us a position", "plain C", "usual", "fastest");
    for (int32_t row = 0; row < BK_LENGTH(networks); row++) {
        double best[INSTANCES] = {1e9, 1e9, 1e9};
        for (int32_t i = 0; i < TURNS * INSTANCES; i++) {
            double took = networks[row].time(instances[i % INSTANCES]);
            best[i % INSTANCES] = BK_MIN(best[i % INSTANCES], took);
        }
        printf("%-20s%10.3f%10.3f%10.3f  %.1f times as fast\n", networks[row].name, best[0],
               best[1], best[2], best[0] / best[2]);
    }
    bk_free(mesh);
    bk_game_free(taiji);
    bk_game_free(gomoku);
    return 0;
}

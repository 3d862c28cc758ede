/* Large boards, long games and refusals. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

#define MIB (1024.0 * 1024.0)

/* Linear growth gives 1. The rest allows for caches, and for boards wider than a word. */
#define GROWTH_TARGET 2.0

static void play_moves(bk_game *game, int32_t moves)
{
    uint64_t seed = 1;
    for (int32_t i = 0; i < moves; i++) {
        must(bk_game_play(game, random_move(game, &seed)) == BK_OK, "a move of a long game");
    }
}

static double save_and_load(const bk_game *game)
{
    double began = cpu_seconds();
    int32_t length = bk_game_save(game, NULL, 0);
    must(length > 0, "saving");
    char *save = malloc((size_t)length + 1);
    bk_game_save(game, save, length + 1);
    bk_game *loaded = bk_game_load(save, length, NULL);
    must(loaded != NULL, "loading");
    bk_game_free(loaded);
    free(save);
    return cpu_seconds() - began;
}

static double seconds_a_move(const char *setup, int32_t games)
{
    bk_game *start = start_game(setup);
    double began = cpu_seconds();
    double moves = (double)simulate(start, "random", games, 1);
    double seconds = cpu_seconds() - began;
    bk_game_free(start);
    return seconds / moves;
}

/* A larger match-3 board has longer cascades, and each wave has the whole board to look at. */
static double waves_a_move(const char *setup)
{
    bk_game *game = start_game(setup);
    uint64_t seed = 1;
    double waves = 0;
    for (int32_t i = 0; i < 2000; i++) {
        if (bk_game_outcome(game) != BK_ONGOING) {
            bk_game_restart_with_seed(game, seed);
        }
        bk_game_play(game, random_move(game, &seed));
        int32_t count = bk_game_events(game, NULL, 0, sizeof(bk_event));
        bk_event *events = malloc(sizeof *events * (size_t)count);
        must(count > 0 && events, "reading events");
        bk_game_events(game, events, count, sizeof *events);
        waves += events[count - 1].wave;
        free(events);
    }
    bk_game_free(game);
    return waves / 2000;
}

static double seconds_a_cell(int32_t side, int32_t rounds)
{
    bk_board *board = bk_board_new(side, side);
    uint64_t seed = 1;
    double began = cpu_seconds();
    for (int32_t i = 0; i < rounds; i++) {
        bk_board_refill(board, 3, &seed);
        bk_board_group_sizes(board, NULL, 0);
        bk_board_mark_lines(board, 3, BK_LINES_ROWS + BK_LINES_COLUMNS);
        bk_board_clear_marked(board);
        bk_board_drop(board);
    }
    double seconds = cpu_seconds() - began;
    bk_board_free(board);
    return seconds / rounds / (side * side);
}

static double seconds_an_entry(int32_t moves, int32_t rounds)
{
    bk_game *game = start_game("match3(moves=100000)");
    double began = cpu_seconds();
    for (int32_t i = 0; i < rounds; i++) {
        bk_game_restart_with_seed(game, (uint64_t)i);
        play_moves(game, moves);
        save_and_load(game);
        while (bk_game_undo(game) == BK_OK) {
        }
    }
    double seconds = cpu_seconds() - began;
    bk_game_free(game);
    return seconds / rounds / moves;
}

static void show_growth(const char *name, double usual, double tenfold)
{
    show_at_most(name, tenfold / usual, "times", GROWTH_TARGET);
}

void bench_growth(void)
{
    const char *wide = "match3(rows=25,cols=26)";
    show_growth("five in a row, 10x10 to 32x32, a move, per cell",
                seconds_a_move("mnk(rows=10,cols=10,k=5)", scaled(100000)) / 100,
                seconds_a_move("mnk(rows=32,cols=32,k=5)", scaled(20000)) / 1024);
    double usual = seconds_a_move("match3", scaled(10000)) / 64;
    double tenfold = seconds_a_move(wide, scaled(500)) / 650;
    show("match-3, 8x8 to 25x26, a move, per cell", tenfold / usual, "times");
    show_growth("match-3, 8x8 to 25x26, a wave, per cell", usual / waves_a_move("match3"),
                tenfold / waves_a_move(wide));
    show_growth("bk_board, 100x100 to 316x316, a wave, per cell", seconds_a_cell(100, scaled(400)),
                seconds_a_cell(316, scaled(40)));
    show_growth("play, save, load and undo, 20 to 200 moves", seconds_an_entry(20, scaled(500)),
                seconds_an_entry(200, scaled(50)));
    show_growth("the same, 2,000 to 20,000 moves", seconds_an_entry(2000, 1),
                seconds_an_entry(20000, 1));
    show_growth("simulation, 10,000 to 100,000 match-3 games", usual * 64,
                seconds_a_move("match3", scaled(100000)));
}

static void measure_history(const char *setup, int32_t moves)
{
    printf("  %s, %d moves\n", setup, moves);
    count_memory(true);
    bk_game *game = start_game(setup);
    play_moves(game, moves);
    show_at_most("  most memory held", most_bytes_held() / MIB, "MiB", 64);

    double slowest_undo = 0;
    double slowest_seek = 0;
    for (int32_t i = 0; i < 200 && i < moves; i++) {
        double began = cpu_seconds();
        must(bk_game_undo(game) == BK_OK, "undo");
        slowest_undo = larger(slowest_undo, cpu_seconds() - began);
    }
    for (int64_t i = 1; i <= 200; i++) {
        double began = cpu_seconds();
        must(bk_game_seek(game, (int32_t)(i * 61803 % (moves + 1))) == BK_OK, "seek");
        slowest_seek = larger(slowest_seek, cpu_seconds() - began);
    }
    show_at_most("  slowest of 200 undos", 1e3 * slowest_undo, "ms", 10);
    show_at_most("  slowest of 200 seeks", 1e3 * slowest_seek, "ms", 10);
    show("  saving and loading", save_and_load(game), "s");
    bk_game_free(game);
    count_memory(false);
}

void bench_history(void)
{
    int32_t large_moves = scaled(1000);
    measure_history("match3(moves=100000)", 100000);
    measure_history("match3(rows=32,cols=32,moves=100000)", 100000);
    measure_history("match3(rows=32,cols=32,colors=3,moves=100000)", large_moves);
}

void bench_cascade(void)
{
    count_memory(true);
    bk_game *game = start_game("match3(rows=32,cols=32,colors=3,moves=100000)");
    int32_t moves = scaled(200);
    uint64_t seed = 1;
    double total = 0;
    double slowest = 0;
    double most_events = 0;
    for (int32_t i = 0; i < moves; i++) {
        bk_move move = random_move(game, &seed);
        double began = cpu_seconds();
        must(bk_game_play(game, move) == BK_OK, "a move");
        double seconds = cpu_seconds() - began;
        total += seconds;
        slowest = larger(slowest, seconds);
        most_events = larger(most_events, bk_game_events(game, NULL, 0, sizeof(bk_event)));
    }
    show("a recorded move, mean", 1e3 * total / moves, "ms");
    show("a recorded move, slowest", 1e3 * slowest, "ms");
    show("most events of one move", most_events / 1000, "thousand");
    show_at_most("most memory held", most_bytes_held() / MIB, "MiB", 64);
    bk_game_free(game);
    count_memory(false);
}

static void measure_graph(const char *setup, const char *second_bot, const char *options)
{
    count_memory(true);
    bk_game *start = start_game(setup);
    bk_error error;
    double began = cpu_seconds();
    bk_graph *graph = bk_graph_new(start, NULL, second_bot, options, &error);
    double ms = 1e3 * (cpu_seconds() - began);
    must(graph || error.status == BK_ERROR_LIMIT, error.message);

    char name[128];
    printf("  %s %s %s\n", setup, second_bot ? second_bot : "", options);
    if (graph) {
        snprintf(name, sizeof name, "  %lld positions in %.1f MiB", (long long)bk_graph_size(graph),
                 most_bytes_held() / MIB);
        show(name, ms, "ms");
    } else {
        snprintf(name, sizeof name, "  refused, having used %.1f MiB", most_bytes_held() / MIB);
        show_at_most(name, ms, "ms", 1000);
    }
    bk_graph_free(graph);
    bk_game_free(start);
    count_memory(false);
}

void bench_graph(void)
{
    static const char *const too_large[] = {"connect4",
                                            "gomoku",
                                            "mnk(rows=32,cols=32,k=5)",
                                            "mnk(rows=9,cols=9,k=5,gravity=on)",
                                            "taiji(size=5)",
                                            "taiji(size=11)"};
    measure_graph("tictactoe", NULL, "");
    measure_graph("connect4(rows=4,cols=4)", NULL, "");
    for (size_t i = 0; i < sizeof too_large / sizeof *too_large; i++) {
        measure_graph(too_large[i], NULL, "");
        measure_graph(too_large[i], NULL, "symmetry=on");
    }
    measure_graph("gomoku", "scripted", "");
    measure_graph("match3(refill=off,colors=4)", NULL, "");
    measure_graph("match3(refill=off,rows=32,cols=32)", NULL, "");
}

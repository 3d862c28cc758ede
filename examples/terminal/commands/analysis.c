#include "commands/analysis.h"

#include "draw/board.h"
#include "draw/status.h"
#include "draw/turns.h"
#include "input/bots.h"
#include "input/catalog.h"
#include "system/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_keys(const bk_game *game)
{
    char key[LINE_SIZE];
    printf("game = %s\n", bk_game_kind(game));
    for (int32_t i = 0; bk_game_setting_key(game, i, key, sizeof key) > 0; i++) {
        char *value = setting_of(game, key);
        if (!is_word(key, "game") && *value) {
            printf("%s = ", shown(key));
            print_shown(value);
            putchar('\n');
        }
        free(value);
    }
}

void print_warnings(const bk_game *game)
{
    int32_t count = bk_level_warnings(game, NULL, 0, sizeof(bk_warning));
    bk_warning *warnings = allocate(count * (int64_t)sizeof *warnings);
    int32_t listed = count > 0 ? bk_level_warnings(game, warnings, count, sizeof *warnings) : 0;
    for (int32_t i = 0; i < listed; i++) {
        complain("warning: %s", shown(warnings[i].message));
    }
    free(warnings);
}

void print_legal_moves(const bk_game *game)
{
    bk_move moves[MOST_MOVES];
    int32_t count = bk_game_legal_moves(game, moves, LENGTH(moves));
    if (count < 0) {
        complain("cannot list the moves: %s", bk_status_message(count));
        return;
    }
    bool needs_commas = false;
    for (int32_t i = 0; i < count; i++) {
        struct label move = turn_label(game, moves[i]);
        needs_commas = needs_commas || strchr(move.text, ' ');
    }
    int column = printf("%d legal move%s%s", count, plural(count), count > 0 ? ":" : ".");
    for (int32_t i = 0; i < count; i++) {
        struct label move = turn_label(game, moves[i]);
        if (column + (int)strlen(move.text) + needs_commas >= 79) {
            column = printf("\n ") - 1;
        }
        column += printf(" %s%s", move.text, needs_commas && i + 1 < count ? "," : "");
    }
    putchar('\n');
}

bool print_hints(const bk_game *game, const char *bot_setup, int32_t count)
{
    bk_error error;
    bk_bot *bot = open_bot(bot_setup, game, &error);
    if (!bot) {
        return complain_of(NULL, &error);
    }
    bk_hint hints[MOST_HINTS];
    int32_t result = bk_bot_start(bot, game, count);
    if (result == BK_OK) {
        do {
            result = bk_bot_think(bot, 0, 0);
        } while (result > 0);
    }
    count = result < 0 ? result : bk_bot_hints(bot, hints, MOST_HINTS, sizeof hints[0]);
    bk_bot_free(bot);
    if (count < 0) {
        return complain("no hint: %s", bk_status_message(count));
    }
    puts(bk_game_has_payoffs(game) ? "Best moves, from -1 (a low payoff) to +1 (a high one):"
                                   : "Best moves, from -1 (lost) to +1 (won):");
    for (int32_t i = 0; i < count; i++) {
        struct label move = turn_label(game, hints[i].move);
        /* Adding 0 turns a negative zero into a plain one. */
        printf("  %-7s %+.2f", move.text, hints[i].value + 0.0);
        if (hints[i].outcome != BK_ONGOING) {
            fputs("  proved: ", stdout);
            print_outcome(game, hints[i].outcome);
        }
        putchar('\n');
    }
    return true;
}

static char *solver_options(uint64_t nodes, uint64_t ms, uint64_t threads)
{
    char *budget = nodes > 0 && ms > 0 ? formatted(",nodes=%" PRIu64 ",ms=%" PRIu64, nodes, ms)
                   : nodes > 0 || ms > 0
                       ? formatted(",%s=%" PRIu64, nodes > 0 ? "nodes" : "ms", nodes + ms)
                       : NULL;
    char *keys = formatted("threads=%" PRIu64 "%s", threads, budget ? budget : "");
    free(budget);
    return keys;
}

bool print_solution(const bk_game *game, uint64_t nodes, uint64_t ms, uint64_t threads)
{
    enum { MS_FOR_DISTANCE = 5000 };
    bk_error error;
    int32_t outcome = BK_ONGOING;
    bk_move best = -1;
    char *keys = solver_options(nodes, ms, threads);
    bk_status status = bk_solve(game, keys, &outcome, &best, &error);
    free(keys);
    if (status != BK_OK) {
        return complain_of("not solved", &error);
    }
    /* The distance can cost far more than the result, so it always has a budget. */
    int32_t distance = -1;
    bk_move fastest = -1;
    keys = solver_options(nodes, nodes > 0 || ms > 0 ? ms : MS_FOR_DISTANCE, threads);
    if (bk_solve_distance(game, keys, NULL, &fastest, &distance, NULL) == BK_OK) {
        best = fastest;
    } else {
        distance = -1;
    }
    free(keys);

    fputs(bk_game_outcome(game) == BK_ONGOING ? "With perfect play: " : "The game is over: ",
          stdout);
    print_outcome(game, outcome);
    if (distance > 0) {
        printf(" in %d move%s", distance, plural(distance));
    }
    puts(distance < 0 ? ". The budget ran out before the number of moves was found." : ".");
    if (best >= 0) {
        struct label move = turn_label(game, best);
        printf("Best move: %s\n", move.text);
    }
    return true;
}

static const char *bot_or_null(const char *who)
{
    return who && is_word(who, "person") ? NULL : who;
}

bool print_graph_size(const bk_game *game, const struct options *options)
{
    char *keys =
        formatted("symmetry=%s,limit=%" PRIu64, options->texts[OPTION_SYMMETRY] ? "on" : "off",
                  number_or(options, OPTION_LIMIT, 1000000));
    bk_error error;
    bk_graph *graph = bk_graph_new(game, bot_or_null(options->texts[OPTION_FIRST]),
                                   bot_or_null(options->texts[OPTION_SECOND]), keys, &error);
    free(keys);
    if (!graph) {
        return complain_of(NULL, &error);
    }
    int64_t size = bk_graph_size(graph);
    int64_t edges = 0;
    int64_t endings[BK_OVER + 1] = {0};
    for (int64_t node = 0; node < size; node++) {
        edges += bk_graph_edges(graph, node, NULL, 0, sizeof(bk_edge));
        endings[bk_graph_outcome(graph, node)]++;
    }
    bk_graph_free(graph);
    printf("%" PRId64 " position%s, %" PRId64 " edge%s\n", size, plural(size), edges,
           plural(edges));
    for (int32_t outcome = BK_FIRST_WINS; outcome < LENGTH(endings); outcome++) {
        if (endings[outcome] > 0) {
            printf("%" PRId64 " with ", endings[outcome]);
            print_outcome(game, outcome);
            putchar('\n');
        }
    }
    return true;
}

bool print_perft(const bk_game *game, int32_t depth)
{
    puts("Depth  Sequences");
    for (int32_t level = 1; level <= depth; level++) {
        fflush(stdout);
        int64_t count = bk_perft(game, level);
        if (count < 0) {
            return complain("cannot count: %s", bk_status_message((bk_status)count));
        }
        printf("%5d  %" PRId64 "\n", level, count);
    }
    return true;
}

bool print_rules_test(const bk_game *game, uint64_t games, uint64_t seed)
{
    if (!loaded_rules(bk_game_kind(game))) {
        return complain("'test-rules' is for a game from --rules, and %s is built in",
                        bk_game_kind(game));
    }
    char *keys = formatted("games=%" PRIu64 ",seed=%" PRIu64, games, seed);
    bk_error error;
    bk_status status = bk_game_test_rules(game, keys, &error);
    free(keys);
    if (status != BK_OK) {
        return complain_of(NULL, &error);
    }
    printf("No mistake was found in %" PRIu64 " random game%s of %s.\n", games,
           plural((int64_t)games), bk_game_kind(game));
    return true;
}

bool print_levels(void)
{
    puts("Level  Name                  Board  Moves  Goals");
    for (int32_t level = 1; level <= bk_match3_level_count(); level++) {
        char text[256];
        snprintf(text, sizeof text, "match3(level=%d)", level);
        bk_error error;
        bk_game *game = bk_game_new(text, &error);
        if (!game) {
            return complain_of(text, &error);
        }
        bk_game_setting(game, "name", text, sizeof text);
        printf("%5d  %-20s  %2dx%-2d  %5d  ", level, shown(text), bk_game_rows(game),
               bk_game_cols(game), bk_match3_moves_left(game));
        print_goals(game);
        bk_game_free(game);
    }
    puts("Play one with: boardkit --level N");
    return true;
}

/* boardkit: plays, solves and simulates the library's games in a terminal. */
#include "brain/brain.h"
#include "commands/analysis.h"
#include "commands/help.h"
#include "commands/report.h"
#include "commands/session.h"
#include "commands/studies.h"
#include "commands/training.h"
#include "draw/status.h"
#include "draw/turns.h"
#include "draw/view.h"
#include "input/catalog.h"
#include "input/options.h"
#include "input/source.h"
#include "system/system.h"
#include "system/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static const struct offer {
    const char *title, *setup;
} offers[] = {
    {"Tic-tac-toe", "tictactoe"}, {"Four in a row", "connect4"},  {"Gomoku", "gomoku"},
    {"Taiji", "taiji(size=7)"},   {"Match-3", "match3(level=1)"}, {"Renju", "renju"},
};

static bool is_played(const struct options *options)
{
    return options->task == TASK_PLAY || options->task == TASK_SERIES;
}

/* For these, --seed numbers many games, and leaves the game's own seed alone. */
static bool plays_many(const struct options *options)
{
    return options->task >= TASK_SIMULATE && options->task <= TASK_TEST_RULES;
}

/* Only play gets a fresh seed: the same question should get the same answer. */
static bool open_game(const struct options *options, const char *name, struct match *match,
                      uint64_t *seed)
{
    const char *keys = options->texts[OPTION_SET] ? options->texts[OPTION_SET] : "";
    const char *level = options->texts[OPTION_LEVEL];
    char *overrides =
        level ? formatted("level=%s%s%s", level, *keys ? "," : "", keys) : formatted("%s", keys);
    struct source source = {name, overrides, is_played(options) ? SEED_UNLESS_GIVEN : SEED_NEVER,
                            number_or(options, OPTION_SEED, fresh_seed())};
    if (options->texts[OPTION_SEED] && !plays_many(options)) {
        source.seeding = SEED_ALWAYS;
    }
    bool opened = match_open(match, &source);
    free(overrides);
    *seed = source.seed;
    return opened;
}

/* The setup of an offer, from 0; or NULL past the last. The loaded games follow our own. */
static const char *offered_setup(int32_t index)
{
    return index < LENGTH(offers) ? offers[index].setup : loaded_name(index - LENGTH(offers));
}

static const char *chosen_setup(const char *line)
{
    char *end = NULL;
    long number = strtol(line, &end, 10);
    bool numbered =
        !*end && number >= 1 && number <= INT32_MAX && offered_setup((int32_t)number - 1);
    return numbered ? offered_setup((int32_t)number - 1) : line;
}

/* Leaves the match empty if the user chooses nothing. */
static void offer_games(const struct options *options, struct match *match, uint64_t *seed)
{
    printf("boardkit %s. See 'boardkit --help' for bots, series, solving and simulation.\n\n",
           bk_version());
    for (int32_t i = 0; offered_setup(i); i++) {
        printf("%3d  %-14s %s\n", i + 1, i < LENGTH(offers) ? offers[i].title : "From --rules",
               offered_setup(i));
    }
    putchar('\n');
    char line[LINE_SIZE];
    while (ask("Choose a number, a setup or a file: ", line) && !is_word(line, "quit")) {
        if (is_word(line, "help")) {
            print_usage();
        } else if (*line && open_game(options, chosen_setup(line), match, seed)) {
            return;
        }
    }
}

/* Secrets are shown only to those who ask for them. */
static bool read_viewer(const struct options *options, const bk_game *game, int32_t *viewer)
{
    const char *given = options->texts[OPTION_SEEN_BY];
    uint64_t number = 1;
    if (!given && bk_game_viewer(game) >= 0) {
        *viewer = bk_game_viewer(game);
    } else if (given && is_word(given, "all")) {
        *viewer = SEES_ALL;
    } else if (!given || read_number("--seen-by, unless it is 'all',", given, 1,
                                     (uint64_t)bk_game_player_count(game), &number)) {
        *viewer = (int32_t)number - 1;
    } else {
        return false;
    }
    return true;
}

static bool show(const struct match *match, const struct options *options)
{
    const bk_game *game = match_game(match);
    int32_t viewer = 0;
    bk_game *view = read_viewer(options, game, &viewer) ? view_of(game, viewer) : NULL;
    if (!view) {
        return false;
    }
    if (options->task == TASK_REPLAY) {
        play_film(game, match->series, viewer, 0, frame_delay(options));
    } else {
        print_keys(view);
        print_state(game, match->series, viewer);
        if (match->series) {
            print_scoreboard(match->series);
        }
        print_warnings(game);
    }
    bk_game_free(view);
    return true;
}

static bool do_task(const struct options *options, struct match *match, uint64_t seed)
{
    const bk_game *game = match_game(match);
    const char *bot = options->texts[OPTION_BOT];
    switch (options->task) {
    case TASK_SERIES:
        return match_make_series(match, (int32_t)number_or(options, OPTION_TARGET, 0)) &&
               run_session(match, options, seed);
    case TASK_REPLAY:
    case TASK_SHOW:
        return show(match, options);
    case TASK_HINT:
        return print_hints(game, bot ? bot : "hard",
                           (int32_t)number_or(options, OPTION_TOP, USUAL_HINTS));
    case TASK_SOLVE:
        return print_solution(game, number_or(options, OPTION_NODES, 0),
                              number_or(options, OPTION_MS, 0),
                              number_or(options, OPTION_THREADS, 1));
    case TASK_GRAPH:
        return print_graph_size(game, options);
    case TASK_PERFT:
        return print_perft(game, (int32_t)number_or(options, OPTION_DEPTH, 3));
    case TASK_SIMULATE:
        print_warnings(game);
        return print_simulation(game, options);
    case TASK_REVIEW:
        return print_review(game, options);
    case TASK_TRAIN:
        return run_training(game, options);
    case TASK_TEST_RULES:
        return print_rules_test(game, number_or(options, OPTION_GAMES, 100),
                                number_or(options, OPTION_SEED, 1));
    default:
        return run_session(match, options, seed);
    }
}

static bool open_position(const struct options *options, struct match *match)
{
    uint64_t seed = 0;
    const char *after = options->texts[OPTION_AFTER];
    return open_game(options, options->game, match, &seed) &&
           (!after || match_play_list(match, after));
}

static bool run(const struct options *options)
{
    if (options->task == TASK_HELP) {
        print_usage();
        return true;
    }
    if (options->task == TASK_VERSION) {
        printf("boardkit %s\n", bk_version());
        return true;
    }
    if (options->task == TASK_LEVELS) {
        return print_levels();
    }
    if (options->task == TASK_BRAIN) {
        return run_brain();
    }
    for (int32_t i = 0; i < options->library_count; i++) {
        if (!load_rules(options->libraries[i])) {
            return false;
        }
    }
    if (options->texts[OPTION_KIT] && !load_kit(options->texts[OPTION_KIT])) {
        return false;
    }
    if (options->task == TASK_BALANCE) {
        return print_balance(options, open_position);
    }
    struct match match = {0};
    uint64_t seed = 0;
    if (!options->game) {
        offer_games(options, &match, &seed);
    } else if (!open_game(options, options->game, &match, &seed)) {
        return false;
    }
    if (!match_game(&match)) {
        return true;
    }
    const char *after = options->texts[OPTION_AFTER];
    bool done = (!after || match_play_list(&match, after)) && do_task(options, &match, seed);
    match_close(&match);
    return done;
}

int main(int count, char **arguments)
{
    struct options options;
    system_prepare();
    if (!read_options(count, arguments, &options)) {
        return EXIT_USAGE;
    }
    bool done = run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        done = complain("cannot write the output");
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

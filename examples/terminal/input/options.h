/* The command line. */
#ifndef TERMINAL_OPTIONS_H
#define TERMINAL_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum task {
    TASK_PLAY,
    TASK_SERIES,
    TASK_REPLAY,
    TASK_SHOW,
    TASK_HINT,
    TASK_SOLVE,
    TASK_GRAPH,
    TASK_PERFT,
    TASK_SIMULATE,
    TASK_BALANCE,
    TASK_REVIEW,
    TASK_TRAIN,
    TASK_TEST_RULES,
    TASK_LEVELS,
    TASK_BRAIN,
    TASK_HELP,
    TASK_VERSION,
    TASK_COUNT
};

enum option {
    OPTION_FIRST,
    OPTION_SECOND,
    OPTION_FIRST_NAME,
    OPTION_SECOND_NAME,
    OPTION_SEED,
    OPTION_SET,
    OPTION_LEVEL,
    OPTION_AFTER,
    OPTION_DELAY,
    OPTION_TARGET,
    OPTION_GAMES,
    OPTION_THREADS,
    OPTION_BOT,
    OPTION_TOP,
    OPTION_NODES,
    OPTION_MS,
    OPTION_SYMMETRY,
    OPTION_LIMIT,
    OPTION_DEPTH,
    OPTION_WEIGHTS,
    OPTION_RULES,
    OPTION_KIT,
    OPTION_BOOSTER,
    OPTION_BOOSTER_AFTER,
    OPTION_SEEN_BY,
    OPTION_VARY,
    OPTION_SECONDS,
    OPTION_PROOF,
    OPTION_RUNGS,
    OPTION_RANDOM_MOVES,
    OPTION_JSON,
    OPTION_COUNT
};

enum { MOST_HINTS = 50, MOST_LIBRARIES = 64 };

struct options {
    enum task task;
    const char *game;                /* a setup or a path; NULL offers the games */
    const char *texts[OPTION_COUNT]; /* NULL where an option was not given */
    uint64_t numbers[OPTION_COUNT];
    const char *libraries[MOST_LIBRARIES]; /* of each --rules */
    int32_t library_count;
};

/* Complains and returns false if the arguments make no sense. */
bool read_options(int count, char **arguments, struct options *options);

uint64_t number_or(const struct options *options, enum option option, uint64_t fallback);

/* The milliseconds between a film's frames, or between the moves of two bots. */
int32_t frame_delay(const struct options *options);

#endif

#include "input/options.h"

#include "system/system.h"
#include "system/text.h"

#include <string.h>

static const char *const task_names[TASK_COUNT] = {
    "play",    "series", "replay", "show",       "hint",   "solve", "graph", "perft",  "simulate",
    "balance", "review", "train",  "test-rules", "levels", "brain", "help",  "version"};

#define FOR(task) (1U << TASK_##task)
#define FOR_PLAYERS (FOR(PLAY) | FOR(SERIES) | FOR(GRAPH) | FOR(SIMULATE))
#define FOR_STUDIES (FOR(BALANCE) | FOR(REVIEW))
#define FOR_ANY_GAME (FOR(LEVELS) - 1)

static const struct rule {
    const char *name;
    uint32_t tasks;
    enum { TEXT, NUMBER, FLAG } kind;
    uint64_t low, high;
} rules[OPTION_COUNT] = {
    [OPTION_FIRST] = {"--first", FOR_PLAYERS, TEXT, 0, 0},
    [OPTION_SECOND] = {"--second", FOR_PLAYERS, TEXT, 0, 0},
    [OPTION_FIRST_NAME] = {"--first-name", FOR(SERIES), TEXT, 0, 0},
    [OPTION_SECOND_NAME] = {"--second-name", FOR(SERIES), TEXT, 0, 0},
    [OPTION_SEED] = {"--seed", FOR_ANY_GAME, NUMBER, 0, UINT64_MAX},
    [OPTION_SET] = {"--set", FOR_ANY_GAME, TEXT, 0, 0},
    [OPTION_LEVEL] = {"--level", FOR_ANY_GAME & ~FOR(SERIES), NUMBER, 0, INT32_MAX},
    [OPTION_AFTER] = {"--after", FOR_ANY_GAME & ~(FOR(SERIES) | FOR(TRAIN) | FOR(TEST_RULES)), TEXT,
                      0, 0},
    [OPTION_DELAY] = {"--delay", FOR(PLAY) | FOR(SERIES) | FOR(REPLAY), NUMBER, 0, 60000},
    [OPTION_TARGET] = {"--target", FOR(SERIES), NUMBER, 1, INT32_MAX},
    [OPTION_GAMES] = {"--games", FOR(SERIES) | FOR(SIMULATE) | FOR(TEST_RULES) | FOR_STUDIES,
                      NUMBER, 1, INT64_MAX},
    [OPTION_THREADS] = {"--threads", FOR(SOLVE) | FOR(SIMULATE) | FOR(TRAIN) | FOR_STUDIES, NUMBER,
                        1, INT32_MAX},
    [OPTION_BOT] = {"--bot", FOR(HINT) | FOR(BALANCE), TEXT, 0, 0},
    [OPTION_TOP] = {"--top", FOR(HINT), NUMBER, 1, MOST_HINTS},
    [OPTION_NODES] = {"--nodes", FOR(SOLVE) | FOR_STUDIES, NUMBER, 1, INT64_MAX},
    [OPTION_MS] = {"--ms", FOR(SOLVE), NUMBER, 1, INT32_MAX},
    [OPTION_SYMMETRY] = {"--symmetry", FOR(GRAPH), FLAG, 0, 0},
    [OPTION_LIMIT] = {"--limit", FOR(GRAPH), NUMBER, 1, INT64_MAX},
    [OPTION_DEPTH] = {"--depth", FOR(PERFT), NUMBER, 1, 1024},
    [OPTION_WEIGHTS] = {"--weights", FOR(TRAIN), TEXT, 0, 0},
    [OPTION_RULES] = {"--rules", FOR(COUNT) - 1, TEXT, 0, 0},
    [OPTION_KIT] = {"--kit", FOR_ANY_GAME, TEXT, 0, 0},
    [OPTION_BOOSTER] = {"--booster", FOR(SIMULATE), TEXT, 0, 0},
    [OPTION_BOOSTER_AFTER] = {"--booster-after", FOR(SIMULATE), NUMBER, 0, INT32_MAX},
    [OPTION_SEEN_BY] = {"--seen-by", FOR(SHOW) | FOR(REPLAY), TEXT, 0, 0},
    [OPTION_VARY] = {"--vary", FOR(BALANCE), TEXT, 0, 0},
    [OPTION_SECONDS] = {"--seconds", FOR_STUDIES | FOR(TRAIN), NUMBER, 1, INT32_MAX},
    [OPTION_PROOF] = {"--proof", FOR_STUDIES, NUMBER, 0, INT64_MAX},
    [OPTION_RUNGS] = {"--rungs", FOR(BALANCE), NUMBER, 1, INT32_MAX},
    [OPTION_RANDOM_MOVES] = {"--random-moves", FOR(BALANCE), NUMBER, 0, INT32_MAX},
    [OPTION_JSON] = {"--json", FOR_STUDIES, FLAG, 0, 0},
};

/* Reads `--name value` or `--name=value`. Returns how many arguments it took, or 0. */
static int read_option(const char *argument, const char *next, struct options *options)
{
    size_t length = strcspn(argument, "=");
    int32_t index = 0;
    while (index < OPTION_COUNT && (strlen(rules[index].name) != length ||
                                    strncmp(rules[index].name, argument, length) != 0)) {
        index++;
    }
    if (index == OPTION_COUNT) {
        return complain("there is no option '%s'; see boardkit --help", shown(argument));
    }
    const struct rule *rule = &rules[index];
    bool joined = argument[length] == '=';
    if (options->texts[index]) {
        return complain("%s is given twice", rule->name);
    }
    if (rule->kind == FLAG) {
        options->texts[index] = "on";
        return joined ? complain("%s takes no value", rule->name) : 1;
    }
    const char *value = joined ? argument + length + 1 : next;
    if (!value) {
        return complain("%s needs a value", rule->name);
    }
    if (rule->kind == NUMBER &&
        !read_number(rule->name, value, rule->low, rule->high, &options->numbers[index])) {
        return 0;
    }
    if (index != OPTION_RULES) {
        options->texts[index] = value;
    } else if (options->library_count < MOST_LIBRARIES) {
        options->libraries[options->library_count++] = value;
    } else {
        return complain("--rules can be given %d times at most", MOST_LIBRARIES);
    }
    return joined ? 1 : 2;
}

static bool read_task(const char *argument, struct options *options)
{
    for (int32_t task = 0; task < TASK_COUNT; task++) {
        if (strcmp(argument, task_names[task]) == 0) {
            options->task = (enum task)task;
            return true;
        }
    }
    return false;
}

static bool fits_task(struct options *options)
{
    const char *task = task_names[options->task];
    for (int32_t index = 0; index < OPTION_COUNT; index++) {
        if (options->texts[index] && !(rules[index].tasks >> options->task & 1)) {
            return complain("%s is not an option of '%s'; see boardkit --help", rules[index].name,
                            task);
        }
    }
    if (options->texts[OPTION_BOOSTER_AFTER] && !options->texts[OPTION_BOOSTER]) {
        return complain("--booster-after needs --booster");
    }
    if (!options->game && options->texts[OPTION_LEVEL]) {
        options->game = "match3";
    }
    if (options->game && options->task == TASK_LEVELS) {
        return complain("'levels' takes no game; play one with --level N");
    }
    if (options->game && options->task == TASK_BRAIN) {
        return complain("'brain' takes no game; its manager gives the board and the rule");
    }
    if (!options->game && options->task != TASK_PLAY && options->task < TASK_LEVELS) {
        return complain("'%s' needs a game: a setup such as gomoku, or a file", task);
    }
    return true;
}

bool read_options(int count, char **arguments, struct options *options)
{
    *options = (struct options){.task = TASK_PLAY};
    bool has_task = false;
    for (int i = 1, taken = 1; i < count; i += taken) {
        const char *argument = arguments[i];
        taken = 1;
        if (is_word(argument, "--help") || is_word(argument, "-h")) {
            options->task = TASK_HELP;
            return true;
        }
        if (is_word(argument, "--version")) {
            options->task = TASK_VERSION;
            return true;
        }
        if (argument[0] == '-') {
            taken = read_option(argument, arguments[i + 1], options);
            if (taken == 0) {
                return false;
            }
        } else if (options->game) {
            return complain("one game at a time, not '%s' and '%s'; see boardkit --help",
                            shown(options->game), shown(argument));
        } else if (!has_task && read_task(argument, options)) {
            has_task = true;
        } else {
            options->game = argument;
        }
    }
    return fits_task(options);
}

uint64_t number_or(const struct options *options, enum option option, uint64_t fallback)
{
    return options->texts[option] ? options->numbers[option] : fallback;
}

int32_t frame_delay(const struct options *options)
{
    return (int32_t)number_or(options, OPTION_DELAY, output_is_terminal() ? 500 : 0);
}

#include "commands/studies.h"

#include "system/system.h"
#include "system/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLICE_MS = 250, MOST_THREADS = 1024, LONGEST_LABEL = 40, BAR_LENGTH = 25, ALL_DONE = 1000 };

/* The library's options, to be freed. */
static char *keys_of(const struct options *options)
{
    static const struct {
        enum option option;
        const char *key;
    } passed[] = {{OPTION_GAMES, "games"},
                  {OPTION_SECONDS, "seconds"},
                  {OPTION_NODES, "nodes"},
                  {OPTION_PROOF, "proof"},
                  {OPTION_RUNGS, "rungs"},
                  {OPTION_SEED, "seed"},
                  {OPTION_RANDOM_MOVES, "random-moves"}};
    int32_t cores = processor_count() < MOST_THREADS ? processor_count() : MOST_THREADS;
    char *keys = formatted("threads=%" PRIu64, number_or(options, OPTION_THREADS, (uint64_t)cores));
    for (int32_t i = 0; i < LENGTH(passed); i++) {
        if (options->texts[passed[i].option]) {
            char *longer = formatted("%s,%s=%" PRIu64, keys, passed[i].key,
                                     options->numbers[passed[i].option]);
            free(keys);
            keys = longer;
        }
    }
    return keys;
}

/* Gives the length of the line. */
static int draw_progress(int32_t progress)
{
    fputs("\r[", stderr);
    for (int32_t i = 0; i < BAR_LENGTH; i++) {
        fputc(i < progress * BAR_LENGTH / ALL_DONE ? '#' : '-', stderr);
    }
    int length = 1 + BAR_LENGTH + fprintf(stderr, "] %2d%%", 100 * progress / ALL_DONE);
    fflush(stderr);
    return length;
}

static bool print_answer(bk_study *study, const struct options *options)
{
    bk_error error;
    int32_t result = 0;
    int drawn = 0;
    fflush(stdout);
    while ((result = bk_study_think(study, SLICE_MS, &error)) > 0) {
        drawn = errors_go_to_terminal() ? draw_progress(bk_study_progress(study)) : 0;
    }
    if (drawn > 0) {
        fprintf(stderr, "\r%*s\r", drawn, "");
    }
    if (result < 0) {
        return complain_of(NULL, &error);
    }
    int32_t (*write)(const bk_study *, char *, int32_t) =
        options->texts[OPTION_JSON] ? bk_study_json : bk_study_text;
    int32_t size = write(study, NULL, 0) + 1;
    char *text = allocate(size);
    write(study, text, size);
    fputs(text, stdout);
    free(text);
    return true;
}

/* `change` is such as `size=7`, or NULL. */
static bool add_game(bk_study *study, struct options options, const char *change,
                     bool (*open_game)(const struct options *, struct match *))
{
    const char *set = options.texts[OPTION_SET];
    char *keys =
        formatted("%s%s%s", set ? set : "", set && change ? "," : "", change ? change : "");
    options.texts[OPTION_SET] = keys;
    struct match match = {0};
    bool is_added = open_game(&options, &match);
    if (is_added) {
        const bk_game *game = match_game(&match);
        const char *name = strlen(options.game) <= LONGEST_LABEL ? options.game : "The game";
        bk_error error;
        is_added = bk_study_add_game(study, game, change ? change : name, &error) == BK_OK ||
                   complain_of(NULL, &error);
    }
    match_close(&match);
    free(keys);
    return is_added;
}

static bool add_variants(bk_study *study, const struct options *options,
                         bool (*open_game)(const struct options *, struct match *))
{
    const char *vary = options->texts[OPTION_VARY];
    int key_length = (int)strcspn(vary, "=,");
    if (key_length == 0 || vary[key_length] != '=') {
        return complain("--vary needs a key and its values, such as size=5,7,9, not '%s'",
                        shown(vary));
    }
    bool is_added = true;
    for (const char *value = vary + key_length; *value && is_added;) {
        int length = (int)strcspn(++value, ",");
        char *change = formatted("%.*s=%.*s", key_length, vary, length, value);
        is_added = add_game(study, *options, change, open_game);
        free(change);
        value += length;
    }
    return is_added;
}

bool print_balance(const struct options *options,
                   bool (*open_game)(const struct options *options, struct match *match))
{
    const char *bot = options->texts[OPTION_BOT];
    char *keys = keys_of(options);
    bk_error error;
    bk_study *study = bk_study_new_balance(bot ? bot : "mcts", keys, &error);
    free(keys);
    if (!study) {
        return complain_of(NULL, &error);
    }
    bool is_printed = (options->texts[OPTION_VARY] ? add_variants(study, options, open_game)
                                                   : add_game(study, *options, NULL, open_game)) &&
                      print_answer(study, options);
    bk_study_free(study);
    return is_printed;
}

bool print_review(const bk_game *game, const struct options *options)
{
    char *keys = keys_of(options);
    bk_error error;
    bk_study *study = bk_study_new_review(game, keys, &error);
    free(keys);
    bool is_printed = study ? print_answer(study, options) : complain_of(NULL, &error);
    bk_study_free(study);
    return is_printed;
}

#include "commands/training.h"

#include "system/files.h"
#include "system/system.h"
#include "system/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { SLICE_MS = 250, USUAL_SECONDS = 60, MOST_THREADS = 1024, LINE_WIDTH = 78, TEXT_SIZE = 400 };

static volatile sig_atomic_t is_stopped;

/* A second Ctrl-C ends the program at once. */
static void stop(int number)
{
    is_stopped = 1;
    signal(number, SIG_DFL);
}

static bk_trainer *open_trainer(const bk_game *game, const struct options *options,
                                const char *path)
{
    char *bytes = NULL;
    int32_t length = 0;
    const char *fault = file_has_contents(path) ? read_file(path, &bytes, &length) : NULL;
    if (fault) {
        complain("cannot read %s: %s", shown(path), fault);
        return NULL;
    }
    int32_t cores = processor_count() < MOST_THREADS ? processor_count() : MOST_THREADS;
    char *keys = formatted("seconds=%" PRIu64 ",threads=%" PRIu64 ",seed=%" PRIu64,
                           number_or(options, OPTION_SECONDS, USUAL_SECONDS),
                           number_or(options, OPTION_THREADS, (uint64_t)cores),
                           number_or(options, OPTION_SEED, 1));
    bk_error error;
    bk_trainer *trainer = bk_trainer_new(game, bytes, length, keys, &error);
    if (!trainer) {
        bool is_about_file = bytes && error.status != BK_ERROR_SETUP;
        complain_of(is_about_file ? path : NULL, &error);
        if (is_about_file) {
            complain("to leave that file alone, name another with --weights");
        }
    } else if (bytes) {
        printf("Going on from %s.\n", shown(path));
        fflush(stdout);
    }
    free(keys);
    free(bytes);
    return trainer;
}

static bool save_weights(const bk_trainer *trainer, const char *path)
{
    int32_t length = bk_trainer_weights(trainer, NULL, 0);
    char *bytes = allocate(length);
    bk_trainer_weights(trainer, bytes, length);
    const char *fault = replace_file(path, bytes, length);
    free(bytes);
    return !fault || complain("cannot write %s: %s", shown(path), fault);
}

static void draw_progress(const bk_trainer *trainer, const bk_training_progress *progress)
{
    char doing[TEXT_SIZE];
    bk_trainer_describe(trainer, doing, sizeof doing);
    char *line = formatted("%2d%%, %" PRId64 " positions: %s", (int)(100 * progress->done),
                           progress->positions, doing);
    printf("\r%-*.*s", LINE_WIDTH, LINE_WIDTH, line);
    fflush(stdout);
    free(line);
}

/* Gives the verdict, or a status. `*is_saved` is false if the file could not be written. */
static int32_t train(bk_trainer *trainer, const char *path, bool *is_saved, bk_error *error)
{
    int32_t verdict = BK_TRAINING_UNDER_WAY;
    for (int32_t saved = -1; verdict == BK_TRAINING_UNDER_WAY && !is_stopped && *is_saved;) {
        verdict = bk_trainer_think(trainer, SLICE_MS, error);
        bk_training_progress progress = {0};
        bk_trainer_progress(trainer, &progress, sizeof progress);
        /* The first weights are saved too, so that a bad path shows at once. */
        if (verdict >= 0 && (progress.kept > saved || is_stopped) &&
            bk_trainer_weights(trainer, NULL, 0) > 0) {
            *is_saved = save_weights(trainer, path);
            saved = progress.kept;
        }
        if (output_is_terminal()) {
            draw_progress(trainer, &progress);
        }
    }
    if (output_is_terminal()) {
        printf("\r%*s\r", LINE_WIDTH, "");
    }
    return verdict;
}

static bool print_result(const bk_trainer *trainer, int32_t verdict, const char *path)
{
    char text[TEXT_SIZE];
    bk_trainer_describe(trainer, text, sizeof text);
    if (verdict != BK_TRAINING_UNDER_WAY) {
        printf("%s\nThe weights are in %s.\n", text, shown(path));
    } else if (file_has_contents(path)) {
        printf("Stopped before the last match. The best weights so far are in %s,\n"
               "and the same command goes on from them.\n",
               shown(path));
    } else {
        return complain("stopped before anything was learned");
    }
    if (verdict == BK_TRAINING_GAINED) {
        printf("The bot that uses them is 'hard(weights=%s)'.\n", shown(path));
    }
    return true;
}

/* After the game as it was named, so that `taiji(size=7)` gets taiji-size-7.weights. */
static char *usual_path(const bk_game *game, const struct options *options)
{
    enum { LONGEST_STEM = 100 };
    const char *keys = options->texts[OPTION_SET];
    const char *name = options->game ? options->game : bk_game_kind(game);
    for (const char *at = name; *at && *at != '('; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    char *stem = formatted("%s %s", name, keys ? keys : "");
    int length = 0;
    bool is_after_gap = false;
    for (const char *at = stem; *at && length < LONGEST_STEM; at++) {
        bool is_kept = isalnum((unsigned char)*at) || *at == '.';
        if (is_kept && is_after_gap && length > 0) {
            stem[length++] = '-';
        }
        if (is_kept) {
            stem[length++] = *at;
        }
        is_after_gap = !is_kept;
    }
    char *path = formatted("%.*s.weights", length, stem);
    free(stem);
    return path;
}

bool run_training(const bk_game *game, const struct options *options)
{
    const char *given = options->texts[OPTION_WEIGHTS];
    char *path = given ? formatted("%s", given) : usual_path(game, options);
    signal(SIGINT, stop);
    bk_trainer *trainer = open_trainer(game, options, path);
    bool is_done = trainer != NULL;
    if (trainer) {
        bk_error error;
        int32_t verdict = train(trainer, path, &is_done, &error);
        is_done = verdict < 0 ? complain_of(NULL, &error)
                              : is_done && print_result(trainer, verdict, path);
    }
    bk_trainer_free(trainer);
    free(path);
    return is_done;
}

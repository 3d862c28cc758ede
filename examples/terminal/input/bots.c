#include "input/bots.h"

#include "system/files.h"
#include "system/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Files of weights, one after another. */
struct weights {
    char *bytes;
    int32_t length;
};

/* Cuts the key `weights` out of a setup, and gives its value to be freed; or NULL. */
static char *cut_path(char *setup)
{
    for (char *mark = strchr(setup, '('); mark; mark = strchr(mark + 1, ',')) {
        char *key = mark + 1 + strspn(mark + 1, " ");
        char *sign = starts_with(key, "weights") ? key + strlen("weights") : NULL;
        sign = sign ? sign + strspn(sign, " ") : NULL;
        if (!sign || *sign != '=') {
            continue;
        }
        char *value = sign + 1 + strspn(sign + 1, " ");
        char *end = strchr(value, ',') ? strchr(value, ',') : strrchr(value, ')');
        if (!end) {
            return NULL;
        }
        char *path = formatted("%.*s", (int)(end - value), value);
        /* One comma goes with it, if it has any. */
        const char *rest = end + (*end == ',');
        memmove(mark + (*mark == '(' || *end == ','), rest, strlen(rest) + 1);
        return path;
    }
    return NULL;
}

/* Adds the file that a setup names, if any, and leaves the setup as the library takes it. */
static bool take_weights(char *setup, struct weights *all, bool *has_any, bk_error *error)
{
    char *path = cut_path(setup);
    char *bytes = NULL;
    int32_t length = 0;
    const char *fault = path ? read_file(path, &bytes, &length) : NULL;
    *has_any = path != NULL;
    if (fault) {
        *error = (bk_error){.status = BK_ERROR_NOT_FOUND};
        snprintf(error->message, sizeof error->message, "cannot read %.160s: %s", path, fault);
    } else if (path) {
        char *longer = allocate((int64_t)all->length + length + 1);
        memcpy(longer, all->bytes ? all->bytes : "", (size_t)all->length);
        memcpy(longer + all->length, bytes, (size_t)length);
        free(all->bytes);
        *all = (struct weights){longer, all->length + length};
    }
    free(bytes);
    free(path);
    return !fault;
}

bk_bot *open_bot(const char *setup, const bk_game *game, bk_error *error)
{
    char *plain = formatted("%s", setup);
    struct weights weights = {0};
    bool has_any = false;
    bk_bot *bot = take_weights(plain, &weights, &has_any, error) ? bk_bot_new(plain, error) : NULL;
    if (bot && has_any &&
        (bk_bot_set_weights(bot, weights.bytes, weights.length, error) < 0 ||
         bk_bot_check(bot, game, error) < 0)) {
        bk_bot_free(bot);
        bot = NULL;
    }
    free(weights.bytes);
    free(plain);
    return bot;
}

/* Frees the text. */
static char *extended(char *text, const char *joint, const char *more)
{
    char *longer = formatted("%s%s%s", text ? text : "", text ? joint : "", more);
    free(text);
    return longer;
}

bk_report *simulate_bots(const bk_game *game, const char *first, const char *second,
                         const char *options, bk_error *error)
{
    char *plain_first = formatted("%s", first);
    char *listed = second ? formatted("%s", second) : NULL;
    char *plain_second = NULL;
    char *places = NULL;
    struct weights weights = {0};
    bool is_read = true;
    char *setup = plain_first;
    for (int place = 0; setup && is_read; place++) {
        char *next = place == 0 ? listed : strchr(setup, ';');
        if (place > 0 && next) {
            *next++ = '\0';
        }
        bool has_any = false;
        is_read = place >= BK_MOST_PLAYERS || take_weights(setup, &weights, &has_any, error);
        places = has_any ? extended(places, " ", (char[]){(char)('0' + place), '\0'}) : places;
        plain_second = place > 0 ? extended(plain_second, ";", setup) : NULL;
        setup = next;
    }
    bk_report *report = NULL;
    if (is_read && places) {
        char *keys = formatted("%s,trained=%s", options, places);
        report = bk_simulate_with_weights(game, plain_first, plain_second, weights.bytes,
                                          weights.length, keys, error);
        free(keys);
    } else if (is_read) {
        report = bk_simulate(game, first, second, options, error);
    }
    free(weights.bytes);
    free(places);
    free(plain_second);
    free(listed);
    free(plain_first);
    return report;
}

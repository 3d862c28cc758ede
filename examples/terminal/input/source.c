#include "input/source.h"

#include "draw/board.h"
#include "draw/status.h"
#include "input/catalog.h"
#include "system/files.h"
#include "system/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static char *kit;
static int32_t kit_length;

static bool lacks_rules(const bk_error *error)
{
    return strstr(error->message, "not been loaded") != NULL;
}

bool load_kit(const char *path)
{
    const char *fault = read_file(path, &kit, &kit_length);
    return !fault || complain("cannot read the kit %s: %s", shown(path), fault);
}

/* A kit means nothing to a game from --rules, and only the catalog knows those. */
static bk_game *open_game(const char *bytes, int32_t length, const char *keys, bk_error *error)
{
    if (kit) {
        bk_game *game = bk_game_load_with_kit(bytes, length, keys, kit, kit_length, error);
        if (game || !lacks_rules(error)) {
            return game;
        }
    }
    return bk_catalog_open_game(catalog(), bytes, length, keys, error);
}

static bool has_seed(const bk_game *game)
{
    return bk_game_setting(game, "seed", NULL, 0) >= 0;
}

static bool wants_seed(const bk_game *game, const struct source *source)
{
    if (source->seeding == SEED_NEVER || !has_seed(game)) {
        return false;
    }
    return source->seeding == SEED_ALWAYS || bk_game_setting_given(game, "seed") == 0;
}

static bool open_bytes(struct match *match, struct source *source, const char *bytes,
                       int32_t length, bk_error *error)
{
    const char *keys = source->overrides ? source->overrides : "";
    bk_game *game = open_game(bytes, length, keys, error);
    if (!game && error->status == BK_ERROR_WRONG_GAME && !*keys) {
        match->series = bk_catalog_open_series(catalog(), bytes, length, NULL, error);
        return match->series != NULL;
    }
    if (game && wants_seed(game, source)) {
        char *seeded = formatted("%s%sseed=%" PRIu64, keys, *keys ? "," : "", source->seed);
        bk_game_free(game);
        game = open_game(bytes, length, seeded, error);
        free(seeded);
    }
    char seed[24];
    if (source->seeding != SEED_NEVER && bk_game_setting(game, "seed", seed, sizeof seed) > 0) {
        source->seed = strtoull(seed, NULL, 10);
    }
    match->game = game;
    return game != NULL;
}

/* In the setup of a built-in game, dots and slashes come only after the bracket. */
static bool looks_like_path(const char *name)
{
    const char *last = name + strlen(name) - (*name != '\0');
    return strcspn(name, "./\\") < strcspn(name, "(") || (strchr(name, '.') && *last != ')');
}

/* Whether it could be a game such as acme.hex just as well as a file. */
static bool looks_like_dotted_name(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-.");
    const char *dot = strchr(name, '.');
    return (name[length] == '\0' || name[length] == '(') && dot && dot > name &&
           !is_word(dot, ".txt");
}

bool match_open(struct match *match, struct source *source)
{
    *match = (struct match){0};
    const char *name = source->name;
    bool is_path = looks_like_path(name) && !loaded_rules(name);
    bk_error error;
    if (!is_path && open_bytes(match, source, name, (int32_t)strlen(name), &error)) {
        return true;
    }
    char *bytes = NULL;
    int32_t length = 0;
    const char *fault = read_file(name, &bytes, &length);
    if (fault && is_path && looks_like_dotted_name(name)) {
        return complain("cannot read %s: %s; and no --rules FILE has given a game of that name",
                        shown(name), fault);
    }
    if (fault) {
        return is_path ? complain("cannot read %s: %s", shown(name), fault)
                       : complain_of(NULL, &error);
    }
    bool opened = open_bytes(match, source, bytes, length, &error);
    free(bytes);
    if (!opened) {
        complain_of(name, &error);
        if (lacks_rules(&error)) {
            complain("--rules FILE loads a game from a shared library");
        }
    }
    char note[LINE_SIZE];
    if (bk_game_setting(match->game, "x-unplayed", note, sizeof note) > 0) {
        complain("%s stops before its last move: %s", shown(name), shown(note));
    }
    if (bk_game_setting(match->game, "x-records", note, sizeof note) > 0 &&
        bk_game_setting_given(match->game, "record") == 0 &&
        bk_game_setting_given(match->game, "format") == 0) {
        complain("%s holds %s games; --set record=N opens another than the first", shown(name),
                 shown(note));
    }
    return opened;
}

/* The game's own keys as a one-line setup, to be freed. */
static char *setup_of(const bk_game *game)
{
    char *keys = formatted("%s", "");
    char key[64];
    char value[LINE_SIZE];
    for (int32_t i = 0; bk_game_setting_key(game, i, key, sizeof key) > 0; i++) {
        if (!is_word(key, "game") && !starts_with(key, "x-") &&
            bk_game_setting(game, key, value, sizeof value) > 0) {
            char *longer = formatted("%s%s%s=%s", keys, *keys ? "," : "", key, value);
            free(keys);
            keys = longer;
        }
    }
    char *setup = formatted("%s(%s)", bk_game_kind(game), keys);
    free(keys);
    return setup;
}

bool match_make_series(struct match *match, int32_t target)
{
    if (match->series) {
        return target == 0 || complain("a saved series keeps its own target");
    }
    if (bk_game_player_count(match->game) != 2) {
        return complain("a series needs a game for two players");
    }
    if (bk_game_entry_count(match->game) > 0) {
        return complain("a series starts from a setup, not from a game in progress");
    }
    char *setup = setup_of(match->game);
    char *options = target > 0 ? formatted("target=%d", target) : NULL;
    bk_error error;
    bk_series *series =
        bk_catalog_open_series(catalog(), setup, (int32_t)strlen(setup), options, &error);
    free(options);
    free(setup);
    if (!series) {
        return complain_of(NULL, &error);
    }
    match_close(match);
    match->series = series;
    return true;
}

bk_status match_play_text(struct match *match, const char *entry)
{
    return match->series ? bk_series_enter(match->series, entry)
                         : bk_game_enter(match->game, entry);
}

const char *refusal(const bk_game *game, const char *entry, bk_status status)
{
    char reason[LINE_SIZE];
    bk_move move = 0;
    if ((status == BK_ERROR_ILLEGAL || status == BK_ERROR_FORBIDDEN) &&
        bk_game_parse_move(game, entry, &move) == BK_OK &&
        bk_game_why_illegal(game, move, reason, sizeof reason) > 0) {
        return shown(reason);
    }
    if (status == BK_ERROR_ILLEGAL && starts_with(entry, "throw ") &&
        has_setting(game, "throws", "entered")) {
        return is_throw_due(game) ? "that result cannot come up now" : "no throw is due";
    }
    if (status == BK_ERROR_THROW_DUE) {
        return "first type 'throw' and the result of the throw";
    }
    if (status == BK_ERROR_WRONG_GAME && starts_with(entry, "draw")) {
        return "a draw takes more than one player";
    }
    if (status == BK_ERROR_SETUP && starts_with(entry, "weights")) {
        return "a level with refill=off has no new pieces";
    }
    return bk_status_message(status);
}

bool match_can_be_played(const struct match *match)
{
    int32_t viewer = bk_game_viewer(match_game(match));
    return viewer < 0 || complain("this save holds only what %s has seen, so play cannot go on; "
                                  "'show' and 'hint' take it",
                                  player_name(match_game(match), viewer));
}

bool match_play_list(struct match *match, const char *entries)
{
    /* A series lends its game only to be read, so the list is tried on a copy. */
    bk_game *copy = match->series ? bk_game_clone(match_game(match)) : NULL;
    bk_error error;
    int32_t count = bk_game_play_moves(match->series ? copy : match->game, entries, &error);
    bk_status status = BK_OK;
    for (int32_t left = copy ? count : 0; left > 0 && status == BK_OK; left--) {
        struct label entry = {""};
        bk_game_entry_text(copy, bk_game_cursor(copy) - left, entry.text, sizeof entry.text);
        status = bk_series_enter(match->series, entry.text);
    }
    bk_game_free(copy);
    if (count < 0) {
        return complain_of(NULL, &error);
    }
    return status == BK_OK || complain("cannot play the moves: %s", bk_status_message(status));
}

bool is_save(const char *path)
{
    char *bytes = NULL;
    int32_t length = 0;
    struct match match = {0};
    struct source source = {.seeding = SEED_NEVER};
    bk_error error;
    bool found = !read_file(path, &bytes, &length) &&
                 open_bytes(&match, &source, bytes, length, &error) &&
                 bk_game_setting_given(match_game(&match), "format") == 1;
    match_close(&match);
    free(bytes);
    return found;
}

static int32_t write_save(const struct match *match, const char *path, char *text, int32_t capacity,
                          bk_error *error)
{
    const char *ending = strrchr(path, '.');
    if (ending && (is_word(ending, ".psq") || is_word(ending, ".sgf"))) {
        return bk_game_save_as(match_game(match), ending + 1, text, capacity, error);
    }
    return match->series ? bk_series_save(match->series, text, capacity)
                         : bk_game_save(match->game, text, capacity);
}

bool match_save(const struct match *match, const char *path)
{
    bk_error error = {0};
    int32_t length = write_save(match, path, NULL, 0, &error);
    char *text = allocate(length + 1);
    if (length >= 0) {
        length = write_save(match, path, text, length + 1, &error);
    }
    const char *cause = error.status < 0 ? error.message : bk_status_message(length);
    const char *fault = length < 0 ? cause : replace_file(path, text, length);
    free(text);
    return !fault || complain("cannot save %s: %s", shown(path), fault);
}

const bk_game *match_game(const struct match *match)
{
    return match->series ? bk_series_game(match->series) : match->game;
}

void match_close(struct match *match)
{
    bk_game_free(match->game);
    bk_series_free(match->series);
    *match = (struct match){0};
}

#include "draw/turns.h"

#include "draw/look.h"
#include "draw/status.h"
#include "draw/things.h"
#include "draw/view.h"
#include "input/catalog.h"
#include "system/system.h"
#include "system/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool begins_turn(const bk_game *game, int32_t index)
{
    return bk_game_turn_text(game, index, NULL, 0) != 0;
}

static int32_t last_turn_start(const bk_game *game)
{
    int32_t index = bk_game_cursor(game) - 1;
    while (index > 0 && !begins_turn(game, index)) {
        index--;
    }
    return index;
}

/* With dice or secrets, looking ahead would tell what nobody knows yet. */
struct label turn_label(const bk_game *game, bk_move move)
{
    struct label label = move_label(game, move);
    const bk_ruleset *rules = loaded_rules(bk_game_kind(game));
    if (!rules || rules->dice || bk_game_has_secrets(game) || bk_game_mid_turn(game)) {
        return label;
    }
    bk_game *trial = bk_game_clone(game);
    bool goes_on = bk_game_play(trial, move) == BK_OK && bk_game_mid_turn(trial) == 1;
    if (goes_on) {
        while (goes_on && bk_game_legal_moves(trial, &move, 1) == 1) {
            goes_on = bk_game_play(trial, move) == BK_OK && bk_game_mid_turn(trial) == 1;
        }
        char turn[sizeof label.text - 3];
        int32_t length = bk_game_turn_text(trial, bk_game_cursor(game), turn, sizeof turn);
        if (length > 0 && length < LENGTH(turn)) {
            snprintf(label.text, sizeof label.text, "%s%s", turn, goes_on ? "..." : "");
        }
    }
    bk_game_free(trial);
    return label;
}

static bool does_harm(int32_t kind)
{
    return kind == BK_EVENT_REMOVE || kind == BK_EVENT_ICE || kind == BK_EVENT_JELLY ||
           kind == BK_EVENT_LAYER || kind == BK_EVENT_EXIT;
}

static void print_growth(const bk_game *game, const bk_event *event)
{
    struct kinds kinds;
    read_kinds(game, &kinds);
    const bk_kind *thing = thing_in(&kinds, event->after);
    const bk_kind *kind = thing ? thing : special_in(&kinds, event->after);
    struct label cell = cell_label(event->cell, bk_game_cols(game));
    if (kind) {
        printf(". %c%s %s %s", toupper((unsigned char)kind->name[0]), kind->name + 1,
               has_trait(kind, BK_TRAIT_GROWS) ? "grows over" : "appears on", cell.text);
    }
}

static void print_cascade(const bk_game *game, const bk_event *events, int32_t count)
{
    int64_t points = 0;
    int32_t waves = 0;
    bool shuffled = false;
    for (int32_t i = 0; i < count; i++) {
        points += events[i].kind == BK_EVENT_SCORE ? events[i].value : 0;
        waves = does_harm(events[i].kind) ? events[i].wave : waves;
        shuffled = shuffled || events[i].kind == BK_EVENT_SHUFFLE;
    }
    if (waves > 0) {
        printf(": %" PRId64 " points in %d wave%s", points, waves, plural(waves));
    }
    for (int32_t i = 0; i < count; i++) {
        if (events[i].kind == BK_EVENT_GROW) {
            print_growth(game, &events[i]);
        }
    }
    fputs(shuffled ? ". The board is shuffled" : "", stdout);
}

static void print_dice(const bk_event *events, int32_t count)
{
    const char *lead = ". Dice:";
    for (int32_t i = 0; i < count; i++) {
        if (events[i].kind == BK_EVENT_DICE) {
            printf("%s %d", lead, events[i].value);
            lead = ",";
        }
    }
}

static void print_events(const bk_game *game)
{
    int32_t count = bk_game_events(game, NULL, 0, sizeof(bk_event));
    bk_event *events = allocate(count * (int64_t)sizeof *events);
    bk_game_events(game, events, count, sizeof *events);
    if (is_kind(game, "match3")) {
        print_cascade(game, events, count);
    }
    if (tells_dice(game)) {
        print_dice(events, count);
    }
    free(events);
}

static bool has_only_moves(const bk_game *game, int32_t first)
{
    bk_move move = 0;
    for (int32_t index = first; move >= 0 && index < bk_game_cursor(game); index++) {
        bk_game_entry_move(game, index, &move);
    }
    return move >= 0;
}

static void print_turn_text(const bk_game *game, int32_t first)
{
    int32_t length = bk_game_turn_text(game, first, NULL, 0);
    char *text = allocate(length + 1);
    bk_game_turn_text(game, first, text, length > 0 ? length + 1 : 0);
    print_shown(text);
    free(text);
}

/* The rules do not say which moves are secret, so a viewer learns of others' only from the view. */
void print_last_turn(const bk_game *game, const bk_series *series, int32_t player, int32_t viewer)
{
    bk_game *view = is_ended_from_outside(game) ? NULL : view_of(game, viewer);
    if (!view) {
        return;
    }
    int32_t first = last_turn_start(game);
    bool is_solo = bk_game_player_count(game) == 1;
    if (hides_from(game, viewer) && !has_only_moves(game, first)) {
        fputs("Chance has had its turn", stdout);
    } else if (hides_from(game, viewer) && player != viewer) {
        print_player(game, series, player);
        fputs(" has moved", stdout);
    } else {
        if (!is_solo) {
            print_player(game, series, player);
        }
        fputs(is_solo ? "Played " : " plays ", stdout);
        print_turn_text(game, first);
    }
    print_events(view);
    puts(".");
    bk_game_free(view);
}

void play_film(const bk_game *game, const bk_series *series, int32_t viewer, int32_t first,
               int32_t delay)
{
    int32_t end = bk_game_cursor(game);
    int32_t frames = 0;
    for (int32_t index = first; index < end; index++) {
        frames += index == first || begins_turn(game, index);
    }
    bk_game *film = bk_game_clone(game);
    bk_status status = film ? bk_game_seek(film, first) : BK_ERROR_MEMORY;
    for (int32_t frame = 0; status == BK_OK; frame++) {
        print_state(film, series, viewer);
        if (frame == frames) {
            break;
        }
        pause_for(delay);
        int32_t player = bk_game_player(film);
        status = bk_game_redo(film);
        if (status == BK_OK && bk_game_cursor(film) > end) {
            status = bk_game_seek(film, end);
        }
        if (status == BK_OK) {
            printf("\n%d/%d:%s", frame + 1, frames, is_ended_from_outside(film) ? "" : " ");
            print_last_turn(film, series, player, viewer);
        }
    }
    if (status != BK_OK) {
        complain("cannot replay: %s", bk_status_message(status));
    }
    bk_game_free(film);
}

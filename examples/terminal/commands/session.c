#include "commands/session.h"

#include "commands/commands.h"
#include "draw/board.h"
#include "draw/look.h"
#include "draw/status.h"
#include "draw/turns.h"
#include "draw/view.h"
#include "input/bots.h"
#include "system/system.h"
#include "system/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int32_t side_of(const struct session *session, int32_t player)
{
    return session->match.series ? bk_series_side(session->match.series, player) : player;
}

int32_t games_finished(const bk_series *series)
{
    return bk_series_points(series, 0) + bk_series_points(series, 1) + bk_series_draws(series);
}

static bool series_is_over(const struct session *session)
{
    return session->match.series && bk_series_outcome(session->match.series) != BK_ONGOING;
}

static bool only_bots(const struct session *session)
{
    for (int32_t side = 0; side < bk_game_player_count(match_game(&session->match)); side++) {
        if (!session->bots[side]) {
            return false;
        }
    }
    return true;
}

/* The side that is to choose a move, or -1. */
static int32_t side_to_move(const struct session *session)
{
    const bk_game *game = match_game(&session->match);
    bool goes_on = bk_game_outcome(game) == BK_ONGOING && !series_is_over(session);
    return goes_on && !is_throw_due(game) ? side_of(session, bk_game_player(game)) : -1;
}

bool session_bot_is_next(const struct session *session)
{
    int32_t side = side_to_move(session);
    return side >= 0 && session->bots[side];
}

void session_choose_looker(struct session *session)
{
    const bk_game *game = match_game(&session->match);
    session->looker = SEES_ALL;
    for (int32_t side = 0; side < bk_game_player_count(game); side++) {
        session->looked[side] = bk_game_cursor(game);
        if (!session->bots[side]) {
            session->looker = session->looker == SEES_ALL ? side : SEES_NOTHING;
        }
    }
}

/* A series only ever swaps its two sides, so side_of() works both ways. */
int32_t session_viewer(const struct session *session)
{
    return session->looker < 0 ? session->looker : side_of(session, session->looker);
}

/* The side that has to be at the screen for the next prompt. */
static int32_t next_looker(const struct session *session)
{
    int32_t side = side_to_move(session);
    if (side >= 0 || session->looker != SEES_NOTHING) {
        return side >= 0 ? side : session->looker;
    }
    side = 0;
    while (side + 1 < bk_game_player_count(match_game(&session->match)) && session->bots[side]) {
        side++;
    }
    return side;
}

/* The next person is shown all that has happened since their last prompt. */
static void hand_over(struct session *session, int32_t side)
{
    const bk_game *game = match_game(&session->match);
    char line[LINE_SIZE];
    if (session->looker != SEES_NOTHING) {
        clear_screen();
    }
    fputs("Hand the screen to ", stdout);
    print_player(game, session->match.series, side_of(session, side));
    if (!ask(", who then presses Enter. ", line) || is_word(line, "quit")) {
        session->done = true;
        return;
    }
    session->looker = side;
    play_film(game, session->match.series, session_viewer(session), session->looked[side], 0);
    if (session->match.series) {
        print_scoreboard(session->match.series);
    }
}

/* A bot repeats itself unless its seed changes, so each side and each game gets its own. */
static bk_bot *new_bot(const struct session *session, int32_t side, bk_error *error)
{
    const char *setup = session->bots[side];
    uint64_t round = session->match.series ? (uint64_t)games_finished(session->match.series) : 0;
    uint64_t seed = session->seed * 1000003 + 2 * round + (uint64_t)side + 1;
    int name_length = (int)strcspn(setup, "(");
    const char *keys = setup[name_length] ? setup + name_length + 1 : ")";
    char *seeded = formatted("%.*s(seed=%" PRIu64 "%s%s", name_length, setup, seed,
                             strchr(keys, '=') ? "," : "", keys);
    const bk_game *game = match_game(&session->match);
    bk_bot *bot = open_bot(seeded, game, error);
    free(seeded);
    /* A key given twice is refused, so a setup with its own seed keeps it. */
    return bot ? bot : open_bot(setup, game, error);
}

bool session_seat(struct session *session, int32_t side, const char *who)
{
    const bk_game *game = match_game(&session->match);
    if (side >= bk_game_player_count(game)) {
        return complain("this game has no second player");
    }
    bool person = is_word(who, "person") || is_word(who, "human");
    if (!person) {
        bk_error error;
        bk_bot *bot = open_bot(who, game, &error);
        if (!bot) {
            return complain("%s; a side can also be 'person'", shown(error.message));
        }
        bk_status status = bk_bot_start(bot, game, 1);
        bk_bot_free(bot);
        if (status == BK_ERROR_WRONG_GAME) {
            return complain("%s does not play %s", shown(who), bk_game_kind(game));
        }
    }
    free(session->bots[side]);
    session->bots[side] = person ? NULL : formatted("%s", who);
    return true;
}

/* All of them are seated, or none. */
static bool seat_listed(struct session *session, const char *list)
{
    int32_t others = bk_game_player_count(match_game(&session->match)) - 1;
    int32_t count = 1;
    for (const char *at = list; *at; at++) {
        count += *at == ';';
    }
    if (count != others) {
        return complain("%d are listed for the %d player%s after the first", count, others,
                        plural(others));
    }
    struct session trial = {.match = session->match};
    bool are_seated = true;
    for (int32_t side = 1; side <= others && are_seated; side++) {
        list += side > 1; /* past the semicolon */
        list += strspn(list, " \t");
        size_t length = strcspn(list, ";");
        char *who = formatted("%.*s", (int)length, list);
        list += length;
        while (length > 0 && strchr(" \t", who[length - 1])) {
            who[--length] = '\0';
        }
        are_seated = session_seat(&trial, side, who);
        free(who);
    }
    for (int32_t side = 1; side <= others; side++) {
        free(are_seated ? session->bots[side] : trial.bots[side]);
        session->bots[side] = are_seated ? trial.bots[side] : session->bots[side];
    }
    return are_seated;
}

bool session_seat_others(struct session *session, const char *who)
{
    if (strchr(who, ';')) {
        return seat_listed(session, who);
    }
    if (!session_seat(session, 1, who)) {
        return false;
    }
    /* The seats that this game lacks are filled too, for any game that is loaded later. */
    for (int32_t side = 2; side < BK_MOST_PLAYERS; side++) {
        free(session->bots[side]);
        session->bots[side] = session->bots[1] ? formatted("%s", who) : NULL;
    }
    return true;
}

static bool set_name(struct session *session, int32_t side, const char *name)
{
    bk_status status = bk_series_set_name(session->match.series, side, name);
    if (status == BK_ERROR_IN_PROGRESS) {
        return complain("names can change only before the first move of a series");
    }
    return status == BK_OK ||
           complain("a name is 1 to 255 bytes of UTF-8 with no control character, not '%s'",
                    shown(name));
}

bool session_ask_name(struct session *session, int32_t side)
{
    char name[LINE_SIZE];
    while (ask(side == 0 ? "Name of the first side: " : "Name of the second side: ", name)) {
        if (set_name(session, side, name)) {
            return true;
        }
    }
    session->done = true;
    return false;
}

static const char *seat_name(const struct session *session, int32_t side)
{
    return session->bots[side] ? shown(session->bots[side]) : "person";
}

void session_introduce(const struct session *session)
{
    const bk_game *game = match_game(&session->match);
    char name[LINE_SIZE];
    if (bk_game_setting(game, "name", name, sizeof name) > 0) {
        puts(shown(name));
    }
    print_about(game);
    int32_t players = bk_game_player_count(game);
    for (int32_t player = 0; players > 1 && player < players; player++) {
        printf("%s: %s. ", player_name(game, player), seat_name(session, side_of(session, player)));
    }
    if (hides_from(game, session_viewer(session))) {
        puts("The seed is secret.");
    } else {
        printf("Seed %" PRIu64 ".\n", session->seed);
    }
}

void session_print(struct session *session)
{
    const bk_game *game = match_game(&session->match);
    /* The history is shorter after an undo, and in a new game. */
    for (int32_t side = 0; side < BK_MOST_PLAYERS; side++) {
        if (session->looked[side] > bk_game_cursor(game)) {
            session->looked[side] = bk_game_cursor(game);
        }
    }
    print_state(game, session->match.series, session_viewer(session));
    if (session->match.series) {
        print_scoreboard(session->match.series);
    }
    if (only_bots(session)) {
        return;
    }
    if (series_is_over(session)) {
        puts("Type 'new' for another series, or 'quit'.");
    } else if (bk_game_outcome(game) != BK_ONGOING) {
        puts(session->match.series ? "Type 'next' for the next game, or 'end'."
             : bk_game_has_secrets(game)
                 ? "Type 'new' to play again, or 'replay', 'review' or 'quit'."
                 : "Type 'new' to play again, or 'undo', 'replay', 'review' or 'quit'.");
    }
}

static void print_first_steps(const bk_game *game)
{
    if (bk_game_has_secrets(game) || is_throw_due(game)) {
        puts("Type 'moves' for the legal moves, or 'help'.");
    } else if (bk_game_outcome(game) == BK_ONGOING) {
        struct label example = example_move(game);
        const char *aside = "";
        if (is_kind(game, "taiji")) {
            aside = " (the light half first)";
        } else if (is_kind(game, "match3") && has_setting(game, "input", "tap")) {
            aside = " (a tap on a group)";
        } else if (is_kind(game, "match3") && has_setting(game, "tap-specials", "on")) {
            aside = " (one cell taps a special piece)";
        }
        printf("Type a move such as %s%s, or 'help'.\n", example.text, aside);
    }
}

static void play_bot_turn(struct session *session)
{
    const bk_game *game = match_game(&session->match);
    int32_t player = bk_game_player(game);
    int32_t side = side_of(session, player);
    pause_for(only_bots(session) ? session->delay : 0);

    bk_error error;
    bk_move move = 0;
    bk_bot *bot = new_bot(session, side, &error);
    bk_status status = BK_OK;
    do {
        status = bot ? bk_bot_choose(bot, game, &move) : error.status;
        if (status == BK_OK) {
            status = session->match.series ? bk_series_play(session->match.series, move)
                                           : bk_game_play(session->match.game, move);
        }
    } while (status == BK_OK && bk_game_mid_turn(game) == 1 && side_to_move(session) == side);
    bk_bot_free(bot);
    if (status != BK_OK) {
        /* The game is still there to be saved or played on. */
        complain("%s cannot move: %s; a person takes over", seat_name(session, side),
                 bk_status_message(status));
        session_seat(session, side, "person");
        session->failed = true;
        return;
    }
    print_last_turn(game, session->match.series, player, session_viewer(session));
    session_print(session);
}

/* Two good bots may draw for ever, so their series has a last game even with a target. */
static void go_on_between_bots(struct session *session, const struct options *options)
{
    bk_series *series = session->match.series;
    if (!series || series_is_over(session)) {
        session->done = true;
        return;
    }
    uint64_t target = (uint64_t)bk_series_target(series);
    uint64_t most = number_or(options, OPTION_GAMES, 10 * (target > 0 ? target : 1));
    if ((uint64_t)games_finished(series) < most && bk_series_next_game(series) == BK_OK) {
        session_print(session);
    } else {
        bk_series_end(series);
        putchar('\n');
        print_scoreboard(series);
        session->done = true;
    }
}

static bool take_seats(struct session *session, const struct options *options)
{
    const char *first = options->texts[OPTION_FIRST];
    const char *second = options->texts[OPTION_SECOND];
    if (!first && !second && session->match.game && bk_game_player_count(session->match.game) > 1) {
        second = "medium";
    }
    if ((first && !session_seat(session, 0, first)) ||
        (second && !session_seat_others(session, second))) {
        return false;
    }
    return !options->texts[OPTION_GAMES] || only_bots(session) ||
           complain("--games is for a series between two bots; people use --target or 'end'");
}

static bool name_sides(struct session *session, const struct options *options)
{
    const char *names[] = {options->texts[OPTION_FIRST_NAME], options->texts[OPTION_SECOND_NAME]};
    for (int32_t side = 0; side < 2; side++) {
        if (names[side] && !set_name(session, side, names[side])) {
            return false;
        }
    }
    for (int32_t side = 0; side < 2; side++) {
        if (bk_series_name(session->match.series, side, NULL, 0) > 0) {
            continue;
        }
        if (!session->bots[side] && !session_ask_name(session, side)) {
            return complain("a series needs two names");
        }
        if (session->bots[side]) {
            char name[64];
            bool twins = session->bots[!side] && strcmp(session->bots[0], session->bots[1]) == 0;
            snprintf(name, sizeof name, twins ? "%.60s %d" : "%.60s", seat_name(session, side),
                     side + 1);
            bk_series_set_name(session->match.series, side, name);
        }
    }
    return true;
}

static void take_command(struct session *session)
{
    char line[LINE_SIZE];
    if (session->looker >= 0) {
        session->looked[session->looker] = bk_game_cursor(match_game(&session->match));
    }
    if (ask("> ", line)) {
        obey(session, line);
    } else {
        session->done = true;
    }
}

static void take_turns(struct session *session, const struct options *options)
{
    session_choose_looker(session);
    session_introduce(session);
    if (!only_bots(session)) {
        print_first_steps(match_game(&session->match));
    }
    session_print(session);
    /* Whoever hands the last side to a bot in mid-game still gets the prompt back. */
    bool watching = only_bots(session);
    while (!session->done && !ferror(stdout)) {
        const bk_game *game = match_game(&session->match);
        if (session_bot_is_next(session)) {
            play_bot_turn(session);
        } else if (watching && only_bots(session) && !is_throw_due(game)) {
            go_on_between_bots(session, options);
        } else if (bk_game_has_secrets(game) && next_looker(session) != session->looker) {
            hand_over(session, next_looker(session));
        } else {
            take_command(session);
        }
    }
}

bool run_session(struct match *match, const struct options *options, uint64_t seed)
{
    struct session session = {.match = *match, .seed = seed, .delay = frame_delay(options)};
    bool ready = match_can_be_played(match) && take_seats(&session, options) &&
                 (!session.match.series || name_sides(&session, options));
    if (ready) {
        take_turns(&session, options);
    }
    for (int32_t side = 0; side < BK_MOST_PLAYERS; side++) {
        free(session.bots[side]);
    }
    *match = session.match;
    return ready && !session.failed;
}

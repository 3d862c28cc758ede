#include "commands/commands.h"

#include "commands/analysis.h"
#include "commands/help.h"
#include "commands/refusals.h"
#include "commands/studies.h"
#include "draw/board.h"
#include "draw/status.h"
#include "draw/turns.h"
#include "draw/view.h"
#include "system/files.h"
#include "system/system.h"
#include "system/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SOLVING_MS = 5000 };

static const bk_game *game_of(const struct session *session)
{
    return match_game(&session->match);
}

/* To be freed; or NULL. */
static bk_game *view_in(const struct session *session)
{
    return view_of(game_of(session), session_viewer(session));
}

/* Draws the new state, or says why there is none. */
static void conclude(struct session *session, const char *what, bk_status status)
{
    if (status == BK_OK) {
        session_print(session);
    } else {
        printf("Cannot %s: %s.\n", what, bk_status_message(status));
    }
}

static void play_entry(struct session *session, const char *entry)
{
    const bk_game *game = game_of(session);
    int32_t player = bk_game_player(game);
    bk_status status = match_play_text(&session->match, entry);
    if (status == BK_OK) {
        print_last_turn(game, session->match.series, player, session_viewer(session));
        session_print(session);
        return;
    }
    bk_game *view = view_in(session);
    if (view) {
        explain_refusal(view, entry, status);
    }
    bk_game_free(view);
}

/* Whoever went back would know what has come to light since. */
static bool may_go_back(const struct session *session, const char *what)
{
    const bk_game *game = game_of(session);
    bool may = bk_game_cursor(game) == 0 || !hides_from(game, session_viewer(session));
    if (!may) {
        printf("Cannot %s: this game has secrets, and what was seen cannot be unseen.\n", what);
    }
    return may;
}

static bk_status step_back(struct match *match)
{
    return match->series ? bk_series_undo(match->series) : bk_game_undo(match->game);
}

static bk_status step_forward(struct match *match)
{
    return match->series ? bk_series_redo(match->series) : bk_game_redo(match->game);
}

/* Stopping on a bot's turn would only make it play the same move again. */
static void undo(struct session *session)
{
    if (is_ended_from_outside(game_of(session))) {
        conclude(session, "undo", step_back(&session->match));
        return;
    }
    if (!may_go_back(session, "undo")) {
        return;
    }
    int32_t steps = 0;
    bk_status status = BK_OK;
    do {
        status = step_back(&session->match);
        steps += status == BK_OK;
    } while (status == BK_OK && session_bot_is_next(session));
    for (; status != BK_OK && steps > 0; steps--) {
        step_forward(&session->match);
    }
    conclude(session, "undo", status);
}

static void redo(struct session *session)
{
    bk_status status = step_forward(&session->match);
    bool more = status == BK_OK;
    while (more && session_bot_is_next(session)) {
        more = step_forward(&session->match) == BK_OK;
    }
    conclude(session, "redo", status);
}

static void restart(struct session *session)
{
    struct match *match = &session->match;
    if (may_go_back(session, "restart")) {
        conclude(session, "restart",
                 match->series ? bk_series_restart_game(match->series)
                               : bk_game_restart(match->game));
    }
}

static void start_afresh(struct session *session)
{
    struct match *match = &session->match;
    uint64_t seed = fresh_seed();
    bk_status status = match->series ? bk_series_next_series(match->series)
                                     : bk_game_restart_with_seed(match->game, seed);
    if (status == BK_OK) {
        session->seed = seed;
        session_introduce(session);
    }
    conclude(session, "start afresh", status);
}

static void draw(struct session *session)
{
    session_print(session);
}

static void list_moves(struct session *session)
{
    bk_game *view = view_in(session);
    if (view) {
        print_legal_moves(view);
    }
    bk_game_free(view);
}

static void give_hints(const struct session *session, int32_t count)
{
    bk_game *view = view_in(session);
    if (view) {
        print_hints(view, "hard", count);
    }
    bk_game_free(view);
}

static void hint(struct session *session)
{
    give_hints(session, USUAL_HINTS);
}

static void hint_many(struct session *session, const char *number)
{
    uint64_t count = 0;
    if (read_number("hint", number, 1, MOST_HINTS, &count)) {
        give_hints(session, (int32_t)count);
    }
}

static void solve(struct session *session)
{
    print_solution(game_of(session), 0, SOLVING_MS, 1);
}

/* A better move for another player would show what they hold. */
static void review(struct session *session)
{
    const bk_game *game = game_of(session);
    if (bk_game_outcome(game) == BK_ONGOING && hides_from(game, session_viewer(session))) {
        puts("Cannot review: this game has secrets, and is not over.");
    } else {
        print_review(game, &(struct options){.task = TASK_REVIEW});
    }
}

static void replay(struct session *session)
{
    play_film(game_of(session), session->match.series, session_viewer(session), 0, session->delay);
}

static bool may_replace(const char *path)
{
    if (!file_has_contents(path) || is_save(path)) {
        return true;
    }
    char *question = formatted("%s is not a save. Replace it? (y/n) ", shown(path));
    char answer[LINE_SIZE];
    bool agrees = ask(question, answer) && (is_word(answer, "y") || is_word(answer, "yes"));
    free(question);
    return agrees;
}

static void save(struct session *session, const char *path)
{
    if (!may_replace(path)) {
        session->failed = true;
        printf("Not saved: %s is left as it was.\n", shown(path));
        return;
    }
    session->failed = !match_save(&session->match, path);
    if (!session->failed) {
        printf("Saved %s.\n", shown(path));
    }
}

/* A seed that deals secrets is neither one that has been printed, nor printed later. */
static bool open_next(const struct session *session, struct source *source, struct match *match)
{
    source->seed = bk_game_has_secrets(game_of(session)) ? fresh_seed() : session->seed;
    if (!match_open(match, source)) {
        return false;
    }
    if (source->seed == session->seed && bk_game_has_secrets(match_game(match))) {
        match_close(match);
        source->seed = fresh_seed();
        return match_open(match, source);
    }
    return true;
}

static void load(struct session *session, const char *name)
{
    struct source source = {.name = name, .seeding = SEED_UNLESS_GIVEN};
    struct match match;
    if (!open_next(session, &source, &match) || !match_can_be_played(&match)) {
        match_close(&match);
        return;
    }
    /* A bot that sat down to another kind of game would play this one away unasked. */
    bool other_players =
        bk_game_player_count(match_game(&match)) != bk_game_player_count(game_of(session));
    match_close(&session->match);
    session->match = match;
    session->seed = source.seed;
    if (other_players) {
        session_seat(session, 0, "person");
    }
    for (int32_t side = 0; side < 2 && match.series && !session->done; side++) {
        if (bk_series_name(match.series, side, NULL, 0) == 0) {
            session_ask_name(session, side);
        }
    }
    session_choose_looker(session);
    session_introduce(session);
    session_print(session);
}

static void go_to_level(struct session *session, const char *number)
{
    uint64_t level = 0;
    if (read_number("level", number, 1, (uint64_t)bk_match3_level_count(), &level)) {
        char setup[32];
        snprintf(setup, sizeof setup, "match3(level=%d)", (int)level);
        load(session, setup);
    }
}

static void seat_first(struct session *session, const char *who)
{
    if (session_seat(session, 0, who)) {
        session_introduce(session);
    }
}

static void seat_second(struct session *session, const char *who)
{
    if (session_seat_others(session, who)) {
        session_introduce(session);
    }
}

static void seat_one(struct session *session, const char *argument)
{
    size_t length = strcspn(argument, " \t");
    const char *who = argument + length + strspn(argument + length, " \t");
    char *number = formatted("%.*s", (int)length, argument);
    uint64_t seat = 0;
    if (!*who) {
        puts("'seat' needs a player's number, and 'person' or a bot.");
    } else if (read_number("seat", number, 1, (uint64_t)bk_game_player_count(game_of(session)),
                           &seat) &&
               session_seat(session, (int32_t)seat - 1, who)) {
        session_introduce(session);
    }
    free(number);
}

static void next_game(struct session *session)
{
    conclude(session, "start the next game", bk_series_next_game(session->match.series));
}

static void end_series(struct session *session)
{
    conclude(session, "end the series", bk_series_end(session->match.series));
}

static void reset(struct session *session)
{
    conclude(session, "reset", bk_series_reset(session->match.series));
}

static void rename_sides(struct session *session)
{
    if (games_finished(session->match.series) > 0 || bk_game_cursor(game_of(session)) > 0) {
        puts("Names can change only before the first move of a series. 'new' starts another.");
    } else if (session_ask_name(session, 0) && session_ask_name(session, 1)) {
        session_print(session);
    }
}

static void help(struct session *session)
{
    print_commands(is_kind(game_of(session), "match3"), session->match.series != NULL);
}

static void quit(struct session *session)
{
    session->done = true;
}

static const struct command {
    const char *name;
    void (*alone)(struct session *session);
    void (*with)(struct session *session, const char *argument);
    const char *needs;
    bool series_only;
} commands[] = {
    {"undo", .alone = undo},
    {"redo", .alone = redo},
    {"restart", .alone = restart},
    {"new", .alone = start_afresh},
    {"board", .alone = draw},
    {"moves", .alone = list_moves},
    {"hint", .alone = hint, .with = hint_many},
    {"solve", .alone = solve},
    {"review", .alone = review},
    {"replay", .alone = replay},
    {"save", .with = save, .needs = "a file name"},
    {"load", .with = load, .needs = "a file name"},
    {"level", .with = go_to_level, .needs = "a number"},
    {"first", .with = seat_first, .needs = "'person' or a bot"},
    {"second", .with = seat_second, .needs = "'person' or a bot"},
    {"seat", .with = seat_one, .needs = "a player's number, and 'person' or a bot"},
    {"next", .alone = next_game, .series_only = true},
    {"end", .alone = end_series, .series_only = true},
    {"reset", .alone = reset, .series_only = true},
    {"names", .alone = rename_sides, .series_only = true},
    {"help", .alone = help},
    {"?", .alone = help},
    {"quit", .alone = quit},
    {"exit", .alone = quit},
};

/* Terminals put quotes round a file that is dragged in. */
static const char *unquoted(char *text)
{
    size_t length = strlen(text);
    if (length > 2 && (text[0] == '"' || text[0] == '\'') && text[length - 1] == text[0]) {
        text[length - 1] = '\0';
        return text + 1;
    }
    return text;
}

/* A game may have a move such as "end". The command is then still there as "END". */
static bool spells_legal_move(const bk_game *game, const char *line)
{
    bk_move move = 0;
    if (bk_game_parse_move(game, line, &move) != BK_OK || bk_game_check_move(game, move) != BK_OK) {
        return false;
    }
    struct label written = move_label(game, move);
    return strcmp(written.text, line) == 0;
}

void obey(struct session *session, char *line)
{
    size_t length = strcspn(line, " \t");
    char *argument = line + length + strspn(line + length, " \t");
    if (length == 0) {
        return;
    }
    if (spells_legal_move(game_of(session), line)) {
        play_entry(session, line);
        return;
    }
    for (const struct command *command = commands; command < commands + LENGTH(commands);
         command++) {
        if (strlen(command->name) != length || !starts_with(line, command->name)) {
            continue;
        }
        if (command->series_only && !session->match.series) {
            printf("'%s' is for a series: boardkit series GAME.\n", command->name);
        } else if (!*argument && command->alone) {
            command->alone(session);
        } else if (!*argument) {
            printf("'%s' needs %s.\n", command->name, command->needs);
        } else if (command->with) {
            command->with(session, unquoted(argument));
        } else {
            break; /* It may be a booster, as in "moves +5". */
        }
        return;
    }
    play_entry(session, line);
}

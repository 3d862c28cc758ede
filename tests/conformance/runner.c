/* Answers the steps of the conformance script with the C API. */
#include <boardkit/boardkit.h>

#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROOM = 4096, TEXT_ROOM = 1 << 18, MOST_WORDS = 5, NOT_THIS_STEP = INT32_MIN };

static bk_game *game;
static bk_series *series;
static bk_motion *motion;
static bk_error error;
static char text[TEXT_ROOM];
static int32_t numbers[ROOM];

/* The step: its verb, and then its arguments or NULL. */
static const char *word[MOST_WORDS];

static bool is(const char *verb)
{
    return strcmp(word[0], verb) == 0;
}

static int32_t number(int index)
{
    return (int32_t)strtol(word[index], NULL, 10);
}

/* Steps that read see the series' game, once there is a series. */
static const bk_game *view(void)
{
    return series ? bk_series_game(series) : game;
}

static const char *between(int32_t index, const char *separator)
{
    return index > 0 ? separator : "";
}

static const char *move_text(bk_move move)
{
    return bk_game_format_move(view(), move, text, TEXT_ROOM) < 0 ? "-1" : text;
}

static long millionths(double share)
{
    return (long)floor(share * 1e6);
}

static int32_t show_text(int32_t length)
{
    printf("%s", length < 0 ? "" : text);
    return length;
}

static int32_t show_numbers(int32_t count)
{
    for (int32_t index = 0; index < count; index++) {
        printf("%s%d", between(index, " "), numbers[index]);
    }
    return count;
}

static bk_status begin(bk_game *started)
{
    if (!started) {
        return error.status;
    }
    bk_game_free(game);
    bk_series_free(series);
    game = started;
    series = NULL;
    return BK_OK;
}

static bk_status begin_series(bk_series *started)
{
    if (!started) {
        return error.status;
    }
    bk_series_free(series);
    series = started;
    return BK_OK;
}

static bk_status play(bk_move move)
{
    return series ? bk_series_play(series, move) : bk_game_play(game, move);
}

static int32_t save(void)
{
    return bk_game_save_as(view(), word[1], text, TEXT_ROOM, &error);
}

static bk_status reload(void)
{
    int32_t length = save();
    return length < 0 ? length : begin(bk_game_load(text, length, &error));
}

static bk_status end_game(int32_t ending)
{
    return bk_game_end(game, ending, word[1] ? number(1) : bk_game_player(game));
}

static bk_status check(void)
{
    bk_move move;
    bk_status status = bk_game_parse_move(view(), word[1], &move);
    return status < 0 ? status : bk_game_check_move(view(), move);
}

static bk_status play_out(void)
{
    bk_bot *bot = bk_bot_new(word[1], &error);
    bk_status status = error.status;
    for (bk_move move; status == BK_OK && bk_game_outcome(view()) == BK_ONGOING;) {
        status = bk_bot_choose(bot, view(), &move);
        status = status < 0 ? status : play(move);
    }
    bk_bot_free(bot);
    return status;
}

static bk_status new_series(void)
{
    (void)snprintf(text, TEXT_ROOM, "target=%s", word[2]);
    return begin_series(bk_series_new(word[1], text, &error));
}

static bk_status reload_series(void)
{
    return begin_series(bk_series_load(text, bk_series_save(series, text, TEXT_ROOM), &error));
}

static bk_status new_motion(void)
{
    bk_motion_free(motion);
    motion = bk_motion_new(view(), word[1], &error);
    return error.status;
}

/* The steps whose only answer is that they went well. */
static bk_status change(void)
{
    /* clang-format off */
    return is("new") ? begin(bk_game_new(word[1], &error))
        : is("load") ? begin(bk_game_load_with(word[1], (int32_t)strlen(word[1]), word[2], &error))
        : is("reload") ? reload()
        : is("clone") ? begin(bk_game_clone(game))
        : is("play") ? (series ? bk_series_enter(series, word[1]) : bk_game_play_text(game, word[1]))
        : is("enter") ? bk_series_enter(series, word[1])
        : is("seen_by") ? begin(bk_game_seen_by(game, number(1), &error))
        : is("clone_with") ? begin(bk_game_clone_with_seed(game, strtoull(word[1], NULL, 10)))
        : is("resign") ? end_game(BK_ENDING_RESIGN)
        : is("time_out") ? end_game(BK_ENDING_TIMEOUT)
        : is("agree_draw") ? end_game(BK_ENDING_AGREED)
        : is("play_number") ? play(number(1))
        : is("play_moves") ? bk_game_play_moves(game, word[1], &error)
        : is("check") ? check()
        : is("undo") ? (series ? bk_series_undo(series) : bk_game_undo(game))
        : is("redo") ? (series ? bk_series_redo(series) : bk_game_redo(game))
        : is("seek") ? bk_game_seek(game, number(1))
        : is("restart") ? bk_game_restart(game)
        : is("reseed") ? bk_game_restart_with_seed(game, strtoull(word[1], NULL, 10))
        : is("hit") ? bk_match3_hit(game, number(1))
        : is("shuffle") ? bk_match3_shuffle(game)
        : is("add_moves") ? bk_match3_add_moves(game, number(1))
        : is("lengthen_fuses") ? bk_match3_lengthen_fuses(game, number(1))
        : is("put") ? bk_match3_put(game, number(1), word[2])
        : is("play_out") ? play_out()
        : is("motion") ? new_motion()
        : is("follow") ? bk_motion_follow(motion, view())
        : is("refuse") ? bk_motion_refuse(motion, view(), number(1), word[2] ? number(2) : -1)
        : is("new_series") ? new_series()
        : is("reload_series") ? reload_series()
        : is("name") ? bk_series_set_name(series, number(1), word[2])
        : is("next_game") ? bk_series_next_game(series)
        : is("restart_game") ? bk_series_restart_game(series)
        : is("end_series") ? bk_series_end(series)
        : is("next_series") ? bk_series_next_series(series)
        : is("reset_series") ? bk_series_reset(series)
        : NOT_THIS_STEP;
    /* clang-format on */
}

static int32_t show_count(int64_t count)
{
    return count < 0 ? (int32_t)count : printf("%" PRId64, count);
}

static int32_t shape(void)
{
    return printf("%s %d %d %d", bk_game_kind(view()), bk_game_rows(view()), bk_game_cols(view()),
                  bk_game_player_count(view()));
}

static int32_t standing(void)
{
    printf("{outcome:%d} %d", bk_game_outcome(view()), bk_game_player(view()));
    for (int32_t player = 0; player < bk_game_player_count(view()); player++) {
        printf(" %" PRId64, bk_game_score(view(), player));
    }
    return BK_OK;
}

static int32_t ending(void)
{
    printf("{ending:%d} ", bk_game_ending(view(), numbers));
    return show_numbers(1 + bk_game_payoffs(view(), numbers + 1, ROOM - 1));
}

static int32_t parts(void)
{
    bk_game_cells(view(), numbers, ROOM);
    int32_t of = numbers[number(1)];
    return printf("%d {special:%d} %d %d %d {thing:%d} %d %d", bk_cell_color(of),
                  bk_cell_special(of), bk_cell_ice(of), bk_cell_jelly(of), bk_cell_carpet(of),
                  bk_cell_thing(of), bk_cell_amount(of), bk_cell_only(of));
}

static int32_t legal(void)
{
    int32_t count = bk_game_legal_moves(view(), numbers, ROOM);
    for (int32_t index = 0; index < count; index++) {
        printf("%s%s", between(index, " "), move_text(numbers[index]));
    }
    return count;
}

static int32_t parse(void)
{
    bk_status status = bk_game_parse_move(view(), word[1], &numbers[0]);
    return status < 0 ? status
                      : show_numbers(1 + bk_game_move_cells(view(), numbers[0], numbers + 1, 2));
}

static int32_t touch(void)
{
    bk_move move;
    bk_status status = bk_game_move_from_cells(view(), number(1), word[2] ? number(2) : -1, &move);
    return printf("%s", status < 0 ? "none" : move_text(move));
}

static int32_t events(void)
{
    static bk_event list[ROOM];
    int32_t count = bk_game_events(view(), list, ROOM, sizeof *list);
    for (int32_t index = 0; index < count; index++) {
        bk_event e = list[index];
        printf("%s{event:%d} %d %d %d %d %d %d %d %d %d", between(index, "; "), e.kind, e.wave,
               e.cell, e.before, e.after, e.source, e.source_before, e.source_after, e.value,
               e.detail);
    }
    return count;
}

static int32_t history(void)
{
    printf("%d", bk_game_cursor(view()));
    for (int32_t index = 0; index < bk_game_entry_count(view()); index++) {
        bk_game_entry_text(view(), index, text, TEXT_ROOM);
        printf("; %s", text);
    }
    return BK_OK;
}

static int32_t setting(void)
{
    int32_t length = show_text(bk_game_setting(view(), word[1], text, TEXT_ROOM));
    return length < 0 ? length : printf(" %d", bk_game_setting_given(view(), word[1]));
}

static int32_t forbidden(void)
{
    static bk_forbidden_cell list[ROOM];
    int32_t count = bk_mnk_forbidden(view(), list, ROOM, sizeof *list);
    for (int32_t index = 0; index < count; index++) {
        printf("%s%d {forbidden:%d}", between(index, "; "), list[index].cell, list[index].reason);
    }
    return count;
}

static int32_t groups(void)
{
    static bk_group list[ROOM];
    int32_t count = bk_taiji_groups(view(), list, ROOM, sizeof *list);
    int32_t cells = bk_taiji_labels(view(), numbers, ROOM);
    for (int32_t index = 0; index < count; index++) {
        printf("%s%d %d", between(index, "; "), list[index].player, list[index].counted);
        for (int32_t cell = 0; cell < cells; cell++) {
            if (numbers[cell] == index) {
                printf(" %d", cell);
            }
        }
    }
    return count;
}

static int32_t goals(void)
{
    static bk_goal list[ROOM];
    int32_t count = bk_match3_goals(view(), list, ROOM, sizeof *list);
    for (int32_t index = 0; index < count; index++) {
        printf("%s{goal:%d} %d %" PRId64 " %" PRId64, between(index, "; "), list[index].kind,
               list[index].color, list[index].target, list[index].progress);
    }
    return count;
}

static int32_t stars(void)
{
    int64_t two;
    int64_t three;
    int32_t by = bk_match3_star_thresholds(view(), &two, &three);
    return by < 0 ? by
                  : printf("%d %d %d {stars_by:%d} %" PRId64 " %" PRId64,
                           bk_match3_moves_played(view()), bk_match3_moves_left(view()),
                           bk_match3_stars(view()), by, two, three);
}

static int32_t terrain(void)
{
    static bk_terrain list[ROOM];
    int32_t count = bk_match3_terrain(view(), list, ROOM, sizeof *list);
    bk_terrain at = list[number(1)];
    return count < 0 ? count
                     : printf("{way:%d} %d %d %d %d %d %d", at.flow, at.walls, at.next,
                              at.is_portal, at.is_source, at.is_exit, at.belt);
}

static int32_t warnings(void)
{
    static bk_warning list[ROOM];
    int32_t count = bk_level_warnings(view(), list, ROOM, sizeof *list);
    for (int32_t index = 0; index < count; index++) {
        printf("%s{warning:%d} %d", between(index, "; "), list[index].code, list[index].cell);
    }
    return count;
}

static int32_t timing(void)
{
    numbers[0] = bk_motion_length(motion);
    return show_numbers(1 + bk_motion_event_times(motion, numbers + 1, ROOM - 1));
}

static void show_sprites(int32_t ms)
{
    static bk_sprite list[ROOM];
    int32_t count = bk_motion_sprites(motion, ms, list, ROOM, sizeof *list);
    for (const bk_sprite *s = list; s < list + count; s++) {
        printf("; %d %d %d %d %d %d {depth:%d} {stage:%d} %d", s->id, s->contents, s->before,
               s->cell, s->rows, s->cols, s->depth, s->stage, s->cause);
        printf(" %ld %ld %ld %ld %ld %ld %ld %ld", millionths(s->x), millionths(s->y),
               millionths(s->progress), millionths(s->scale), millionths(s->clip_left),
               millionths(s->clip_top), millionths(s->clip_right), millionths(s->clip_bottom));
    }
}

static void show_effects(int32_t ms)
{
    static bk_effect list[ROOM];
    int32_t count = bk_motion_effects(motion, ms, list, ROOM, sizeof *list);
    for (const bk_effect *e = list; e < list + count; e++) {
        printf("; %d {effect:%d} %d %d %d %d %d %d %ld %ld %ld %ld", e->id, e->kind, e->event,
               e->cell, e->source, e->contents, e->value, e->detail, millionths(e->x),
               millionths(e->y), millionths(e->progress), millionths(e->reach));
    }
}

static void show_tally(int32_t ms)
{
    int64_t scores[BK_MOST_PLAYERS];
    int32_t count = bk_motion_scores(motion, ms, scores, BK_MOST_PLAYERS);
    for (int32_t index = 0; index < count; index++) {
        printf("%s%" PRId64, between(index, " "), scores[index]);
    }
    static bk_goal list[ROOM];
    count = bk_motion_goals(motion, ms, list, ROOM, sizeof *list);
    for (const bk_goal *goal = list; goal < list + count; goal++) {
        printf("; %d %" PRId64 " %" PRId64, goal->color, goal->target, goal->progress);
    }
}

static int32_t scenes(void)
{
    for (int32_t index = 0; index < number(1); index++) {
        int32_t ms = bk_motion_length(motion) * (index + 1) / number(1);
        printf("%s", between(index, "\n"));
        show_tally(ms);
        show_sprites(ms);
        show_effects(ms);
    }
    return BK_OK;
}

static int32_t preview(void)
{
    bk_move move;
    bk_status status = bk_game_parse_move(view(), word[1], &move);
    return status < 0 ? status : show_numbers(bk_match3_preview(view(), move, numbers, ROOM));
}

static int32_t set_key(void)
{
    int32_t length = (int32_t)strlen(word[1]);
    return show_text(bk_level_set(word[1], length, word[2], word[3], text, TEXT_ROOM, &error));
}

static int32_t choose(bk_bot *bot)
{
    bk_move move;
    bk_status status = bk_bot_choose(bot, view(), &move);
    return status < 0 ? status : printf("%s", move_text(move));
}

static int32_t think(bk_bot *bot)
{
    bk_status status = bk_bot_start(bot, view(), word[2] ? number(2) : 1);
    while (bk_bot_think(bot, 37, 0) > 0) {
    }
    bk_move move;
    if (status < 0 || !word[2]) {
        return bk_bot_best(bot, &move) < 0 ? status : printf("%s", move_text(move));
    }
    static bk_hint list[ROOM];
    int32_t count = bk_bot_hints(bot, list, ROOM, sizeof *list);
    for (int32_t index = 0; index < count; index++) {
        printf("%s%s {outcome:%d} %ld", between(index, "; "), move_text(list[index].move),
               list[index].outcome, millionths(list[index].value));
    }
    return count;
}

static int32_t with_bot(int32_t (*use)(bk_bot *))
{
    bk_bot *bot = bk_bot_new(word[1], &error);
    int32_t result = bot ? use(bot) : error.status;
    bk_bot_free(bot);
    return result;
}

static int32_t solve(void)
{
    int32_t outcome;
    int32_t distance;
    bk_move move;
    (void)snprintf(text, TEXT_ROOM, "nodes=%s", word[1]);
    bk_status status = bk_solve_distance(view(), text, &outcome, &move, &distance, &error);
    return status < 0 ? status : printf("{outcome:%d} %d %s", outcome, distance, move_text(move));
}

static int32_t simulate(void)
{
    (void)snprintf(text, TEXT_ROOM, "games=%s,seed=%s", word[1], word[2]);
    bk_report *report = bk_simulate(view(), word[3], word[4], text, &error);
    if (!report) {
        return error.status;
    }
    for (int32_t outcome = BK_FIRST_WINS; outcome <= BK_LOST; outcome++) {
        printf("%" PRId64 " ", bk_report_games(report, outcome));
    }
    double low;
    double high;
    bk_report_win_rate(report, 0, NULL, &low, &high);
    printf("%" PRId64 " %ld %ld", bk_report_moves(report), millionths(low), millionths(high));
    bk_report_free(report);
    return BK_OK;
}

static int32_t scoreboard(void)
{
    printf("{outcome:%d} %d %d %d", bk_series_outcome(series), bk_series_target(series),
           bk_series_draws(series), bk_series_side(series, 0));
    for (int32_t side = 0; side < 2; side++) {
        bk_series_name(series, side, text, TEXT_ROOM);
        printf("; %s %d %d", text, bk_series_points(series, side), bk_series_wins(series, side));
    }
    return BK_OK;
}

/* The steps that print an answer, unless they fail. */
static int32_t show(void)
{
    /* clang-format off */
    return is("shape") ? shape()
        : is("standing") ? standing()
        : is("ending") ? ending()
        : is("viewer") ? printf("%d", bk_game_viewer(view()) < 0 ? -1 : bk_game_viewer(view()))
        : is("position") ? show_text(bk_game_position(view(), text, TEXT_ROOM))
        : is("cells") ? show_numbers(bk_game_cells(view(), numbers, ROOM))
        : is("parts") ? parts()
        : is("legal") ? legal()
        : is("parse") ? parse()
        : is("touch") ? touch()
        : is("events") ? events()
        : is("history") ? history()
        : is("setting") ? setting()
        : is("save") ? show_text(save())
        : is("line") ? show_numbers(bk_mnk_winning_line(view(), numbers, ROOM))
        : is("forbidden") ? forbidden()
        : is("groups") ? groups()
        : is("goals") ? goals()
        : is("stars") ? stars()
        : is("terrain") ? terrain()
        : is("warnings") ? warnings()
        : is("timing") ? timing()
        : is("scenes") ? scenes()
        : is("preview") ? preview()
        : is("set_key") ? set_key()
        : is("choose") ? with_bot(choose)
        : is("think") || is("hints") ? with_bot(think)
        : is("solve") ? solve()
        : is("perft") ? show_count(bk_perft(view(), number(1)))
        : is("simulate") ? simulate()
        : is("save_series") ? show_text(bk_series_save(series, text, TEXT_ROOM))
        : is("scoreboard") ? scoreboard()
        : NOT_THIS_STEP;
    /* clang-format on */
}

static void answer(void)
{
    error = (bk_error){0};
    int32_t result = change();
    if (result >= 0) {
        printf("ok");
    } else if (result == NOT_THIS_STEP) {
        result = show();
    }
    if (result < 0) {
        printf("error {status:%d}", result);
    }
    if (error.line > 0) {
        printf(" %d", error.line);
    }
    putchar('\x1e');
}

int main(void)
{
    static char script[TEXT_ROOM];
    size_t length = fread(script, 1, sizeof script - 1, stdin);
    int count = 0;
    for (char *start = script, *end = script; end < script + length; end++) {
        char mark = *end;
        if ((mark == '\x1f' || mark == '\x1e') && count < MOST_WORDS) {
            *end = '\0';
            word[count++] = start;
            start = end + 1;
        }
        if (mark == '\x1e') {
            answer();
            memset(word, 0, sizeof word);
            count = 0;
        }
    }
    bk_game_free(game);
    bk_series_free(series);
    bk_motion_free(motion);
    return 0;
}

/* A list of moves as people write it. */
#include "boardkit/record.h"

#include "base/text/scan.h"
#include "board/notation.h"
#include "boardkit/history.h"
#include "games/legality.h"
#include "play/game.h"

#include <string.h>

/* Room for the longest entry, typed with spaces to spare. */
enum { TYPED_LIMIT = 2 * BK_ENTRY_LIMIT };

typedef struct entry {
    char text[TYPED_LIMIT];
    size_t length;
    bk_step step;
} entry;

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

static void take_text(entry *item, const char *at, size_t length)
{
    item->length = length;
    memcpy(item->text, at, length);
    item->text[length] = '\0';
}

/* Where no move has a dash of its own, one may stand between two. Before a digit it is a minus. */
static int32_t gap_length(const bk_rules *rules, const char *at)
{
    int32_t dash = bk_dash_length(at);
    if (dash > 0 && rules->pair_moves == 0 && !rules->is_foreign && !bk_is_digit(at[dash])) {
        return dash;
    }
    return *at == ',' || *at == ';' ? 1 : bk_space_length(at);
}

static const char *skip_gaps(const bk_rules *rules, const char *at)
{
    while (gap_length(rules, at) > 0) {
        at += gap_length(rules, at);
    }
    return at;
}

/* `2.`, `2...` or `2)`. A host's own move may be written `2.5`, so there a space must follow. */
static const char *skip_move_number(const bk_rules *rules, const char *at)
{
    const char *mark = at + count_digits(at);
    const char *end = mark + strspn(mark, ".)");
    bool is_number = mark > at && end > mark && (!rules->is_foreign || bk_space_length(end) > 0);
    return is_number ? skip_gaps(rules, end) : at;
}

static bool may_end_at(const bk_rules *rules, const char *at)
{
    bool is_link = rules->course.is_mid_turn && bk_dash_length(at) > 0;
    return !*at || gap_length(rules, at) > 0 ||
           (bk_is_digit(at[-1]) && (bk_is_letter(*at) || is_link));
}

static size_t word_length(const bk_rules *rules, const char *at)
{
    size_t length = 0;
    while (length < TYPED_LIMIT - 1 && at[length] && gap_length(rules, at + length) == 0) {
        length++;
    }
    return length;
}

static bk_status read_column(const bk_rules *rules, const bk_game *game, const char *at,
                             size_t digits, entry *item)
{
    take_text(item, at, rules->cols <= 9 ? 1 : digits);
    const char *cursor = item->text;
    uint64_t column = 0;
    if (!bk_scan_number(&cursor, &column) || column < 1 || column > (uint64_t)rules->cols) {
        return BK_ERROR_OFF_BOARD;
    }
    bk_move move = 0;
    bk_status status = bk_game_move_from_cells(game, (int32_t)column - 1, -1, &move);
    item->step.value = (uint64_t)move;
    return status < 0 ? status : bk_game_check_move(game, move);
}

/* An entry may hold spaces, as `hit c3` does, so it is the longest text that can be read. */
static bk_status read_longest(const bk_rules *rules, const bk_game *game, const char *at,
                              size_t most, entry *item)
{
    bk_status status = BK_ERROR_SYNTAX;
    for (size_t length = most; length > 0 && status == BK_ERROR_SYNTAX; length--) {
        if (may_end_at(rules, at + length)) {
            take_text(item, at, (size_t)(bk_trim_end(at, at + length, "") - at));
            status = bk_step_parse(rules, game->state, item->text, &item->step);
        }
    }
    return status;
}

/* The length of a move if the text starts with it as the game writes it, in either case; or 0. */
static size_t length_as_written(const bk_rules *rules, bk_move move, const char *at)
{
    char text[BK_ENTRY_LIMIT];
    bk_writer writer = bk_writer_on(text, sizeof text);
    rules->notation.write_move(rules, move, &writer);
    size_t length = (size_t)bk_writer_finish(&writer);
    for (size_t i = 0; i < length; i++) {
        if (bk_lower(at[i]) != bk_lower(text[i])) {
            return 0;
        }
    }
    return length > 0 && may_end_at(rules, at + length) ? length : 0;
}

/* Any move counts, as the one before it has not been played yet. */
static bool starts_with_move(const bk_rules *rules, const char *at)
{
    for (bk_move move = 0; *at && move < rules->move_space; move++) {
        int32_t cells[2];
        if (bk_move_cells(rules, move, cells) >= 0 && length_as_written(rules, move, at) > 0) {
            return true;
        }
    }
    return false;
}

/*
 * The length of the longest legal move that starts the text, if another move follows it; or 0. A
 * host's reader expects one move, and if it were shown the next ones too it might pass over them.
 * Other words are left to that reader, which may know `roll again` beside `roll`.
 */
static size_t written_length(const bk_rules *rules, const bk_game *game, const char *at,
                             size_t most)
{
    bk_move moves[BK_LIST_LIMIT];
    size_t longest = 0;
    for (int32_t i = rules->notation.write_move ? rules->moves(rules, game->state, moves) : 0;
         i-- > 0;) {
        size_t length = length_as_written(rules, moves[i], at);
        longest = length > longest ? length : longest;
    }
    const char *next = skip_gaps(rules, at + longest);
    bool is_followed = longest > 0 && next < at + most &&
                       (skip_move_number(rules, next) > next || starts_with_move(rules, next));
    return is_followed ? longest : 0;
}

/* Up to the next comma, semicolon or line end, unless that is among the tags of a cell. */
static size_t item_length(const char *at)
{
    size_t length = 0;
    for (bool in_tags = false; length < TYPED_LIMIT - 1 && at[length]; length++) {
        in_tags = at[length] == '[' || (in_tags && at[length] != ']');
        if (!in_tags && strchr(",;\n", at[length])) {
            break;
        }
    }
    return length;
}

/* In `a3-c5-e7` or `a3xc5xe7`, what follows the first jump starts where that has ended. */
static bk_status read_link(const bk_rules *rules, const bk_game *game, const char *at, entry *item)
{
    const bk_history *history = &game->history;
    const bk_step *last = history->cursor > 0 ? &history->steps[history->cursor - 1] : NULL;
    const char *end = at + bk_dash_length(at) + (bk_lower(*at) == 'x');
    int32_t cells[2];
    if (!last || last->kind != BK_STEP_MOVE || end == at || !rules->course.is_mid_turn ||
        bk_move_cells(rules, (bk_move)last->value, cells) != 2 ||
        bk_scan_cell(&end, rules->rows, rules->cols, &cells[0]) < 0 || end - at >= TYPED_LIMIT) {
        return BK_ERROR_SYNTAX;
    }
    take_text(item, at, (size_t)(end - at));
    bk_move move = bk_move_from_cells(rules, game->state, cells[1], cells[0]);
    item->step.value = (uint64_t)BK_MAX(move, 0);
    return move < 0                             ? move
           : bk_is_mid_turn(rules, game->state) ? bk_move_check(rules, game->state, move)
                                                : BK_ERROR_ILLEGAL;
}

static bk_status read_written(const bk_rules *rules, const bk_game *game, const char *at,
                              entry *item)
{
    size_t word = word_length(rules, at);
    if (rules->notation.landing && count_digits(at) >= word) {
        return read_column(rules, game, at, word, item);
    }
    size_t most = item_length(at);
    size_t written = written_length(rules, game, at, most);
    most = written > 0 ? written : most;
    bk_status status = read_longest(rules, game, at, most, item);
    if (status == BK_ERROR_SYNTAX) {
        /* Only now can a comma be within a move, as in c3,d3. */
        while (most < TYPED_LIMIT - 1 && at[most]) {
            most++;
        }
        status = read_longest(rules, game, at, most, item);
    }
    if (status == BK_ERROR_SYNTAX) {
        take_text(item, at, word);
    }
    return status;
}

static bool must_pass(const bk_rules *rules, const bk_game *game, bk_move *pass)
{
    char text[BK_ENTRY_LIMIT];
    return rules->other_moves > 0 && rules->moves(rules, game->state, NULL) == 1 &&
           rules->moves(rules, game->state, pass) == 1 &&
           bk_game_format_move(game, *pass, text, sizeof text) > 0 && bk_is_listed(text, "pass");
}

/* A pass that is forced may be left out, and is then an entry that takes up no text. */
static bk_status read_entry(const bk_rules *rules, const bk_game *game, const char *at, entry *item)
{
    bk_status status = read_link(rules, game, at, item);
    status = status == BK_ERROR_SYNTAX ? read_written(rules, game, at, item) : status;
    bk_move pass = 0;
    if (status < 0 && status != BK_ERROR_SYNTAX && must_pass(rules, game, &pass)) {
        *item = (entry){.text = "pass", .step = bk_step_of(BK_STEP_MOVE, (uint64_t)pass)};
        return BK_OK;
    }
    return status;
}

bool bk_list_next_entry(const bk_rules *rules, const bk_game *game, const char **at,
                        bk_written_step *written)
{
    *at = skip_move_number(rules, skip_gaps(rules, *at));
    if (!**at) {
        return false;
    }
    entry item = {.step.kind = BK_STEP_MOVE};
    written->status = read_entry(rules, game, *at, &item);
    written->step = item.step;
    memcpy(written->text, item.text, sizeof written->text);
    *at += item.length;
    return true;
}

void bk_game_refuse_move(const bk_game *game, int32_t number, const char *text, bk_move move,
                         bk_status status, bk_error *error)
{
    char words[sizeof(bk_error)] = "";
    const char *lead = "";
    if (status == BK_ERROR_SYNTAX) {
        bool has_example = bk_game_legal_moves(game, &move, 1) > 0 &&
                           bk_game_format_move(game, move, words, sizeof words) > 0;
        lead = has_example ? "it is not a move such as " : "it is not a move";
    } else if (bk_game_check_move(game, move) != status ||
               bk_game_why_illegal(game, move, words, sizeof words) <= 0) {
        lead = bk_status_message(status);
        *words = '\0';
    }
    bk_fail(error, status, "move %d: cannot play '%s': %s%s", number, text, lead, words);
}

typedef struct playing {
    bk_game *game;
    const char *text;
    bk_error *error;
    bool is_one_turn;
    bk_author author;
} playing;

static int32_t play_all(const bk_rules *rules, void *data)
{
    const playing *own = data;
    bk_game *game = own->game;
    const char *text = own->text;
    int32_t count = 0;
    for (const char *at = text; *(at = skip_move_number(rules, skip_gaps(rules, at))); count++) {
        entry item = {.step.kind = BK_STEP_MOVE};
        bk_status status = read_entry(rules, game, at, &item);
        bool is_past_turn = own->is_one_turn && count > 0 && !bk_is_mid_turn(rules, game->state);
        if (status == BK_OK && (is_past_turn || !bk_may_write(own->author, item.step))) {
            status = BK_ERROR_SYNTAX;
        }
        if (status == BK_OK) {
            status = bk_game_record(game, item.step, BK_WITH_EVENTS);
        }
        if (status < 0) {
            bk_error cause;
            bk_move move = item.step.kind == BK_STEP_MOVE ? (bk_move)item.step.value : -1;
            bk_game_refuse_move(game, count + 1, item.text, move, status, &cause);
            bk_document document = {.error = own->error};
            bk_entry whole = {.value = text, .line = strchr(text, '\n') != NULL, .column = 1};
            return bk_document_fail_at(&document, &whole, at, status, "%s", cause.message);
        }
        at += item.length;
    }
    return count;
}

/* Plays those of the last `count` entries that are one turn again, to have all their events. */
static bk_status retell_last_turn(bk_game *game, int32_t count)
{
    int32_t end = game->history.cursor;
    int32_t first = end - 1;
    while (first > end - count && game->history.steps[first].continues) {
        first--;
    }
    bk_status status = first < end - 1 ? bk_game_seek(game, first) : BK_OK;
    return status == BK_OK && first < end - 1 ? bk_game_redo(game) : status;
}

static int32_t play_list(playing own)
{
    bk_game *game = own.game;
    bk_error *error = own.error;
    bk_error_clear(error);
    if (!game || !own.text) {
        return bk_fail_plainly(error, BK_ERROR_ARGUMENT);
    }
    if (strlen(own.text) > BK_TEXT_LIMIT) {
        return bk_fail(error, BK_ERROR_LIMIT, "the text is longer than %d MiB",
                       BK_TEXT_LIMIT >> 20);
    }
    bk_game *trial = own.game = bk_game_clone(game);
    if (!trial) {
        return bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    int32_t count = bk_with_rules(trial->rules, play_all, &own, error);
    bk_status status = count > 1 ? retell_last_turn(trial, count) : BK_OK;
    count = status < 0 ? bk_fail_plainly(error, status) : count;
    if (count > 0) {
        bk_history history = game->history;
        bk_sink events = game->events;
        memcpy(game->state, trial->state, game->outline.state_size);
        game->history = trial->history;
        game->events = trial->events;
        trial->history = history;
        trial->events = events;
    }
    bk_game_free(trial);
    return count;
}

int32_t bk_game_play_moves(bk_game *game, const char *text, bk_error *error)
{
    return play_list((playing){game, text, error, false, BK_BY_HOST});
}

bk_status bk_game_play_turn(bk_game *game, const char *text, bk_author author)
{
    int32_t count = play_list((playing){game, text, NULL, true, author});
    return count == 0 ? BK_ERROR_SYNTAX : BK_MIN(count, BK_OK);
}

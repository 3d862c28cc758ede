#include "brain.h"

#include "brain_field.h"
#include "brain_thought.h"
#include "system.h"
#include "text.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct brain {
    struct field field; /* with no rows before START */
    struct limits limits;
    struct thinker thinker;
    int64_t rule;
    double began;        /* the clock when the command came */
    const char *bad_key; /* of an INFO whose value was no number, until that has been said */
    bool skips_to_done;  /* the lines of a command that has been answered with UNKNOWN */
    bool done;
};

static bool refuse(const char *format, ...) PRINTF_LIKE;

/* Gives false, for the caller to pass on. */
static bool refuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("ERROR ", stdout);
    vfprintf(stdout, format, arguments);
    putchar('\n');
    va_end(arguments);
    return false;
}

/* The next line that is not empty. To read past its CR or LF could wait for ever. */
static bool read_line(char line[LINE_SIZE])
{
    size_t length = 0;
    int byte = getchar();
    while (isspace(byte)) {
        byte = getchar();
    }
    for (; byte != EOF && byte != '\r' && byte != '\n'; byte = getchar()) {
        /* A NUL, or a line that is cut, must not leave a good command behind. */
        if (length < LINE_SIZE - 1) {
            line[length++] = (char)(byte == '\0' ? '?' : byte);
        } else {
            line[length - 1] = '?';
        }
    }
    while (length > 0 && isspace((unsigned char)line[length - 1])) {
        length--;
    }
    line[length] = '\0';
    return length > 0;
}

/* Ends the first word of a line, and gives the rest. */
static char *cut_word(char *line)
{
    char *end = line + strcspn(line, " \t");
    char *rest = end + strspn(end, " \t");
    *end = '\0';
    return rest;
}

/* Whether the text is just so many numbers, with commas between them. */
static bool read_numbers(const char *text, int64_t *numbers, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtoll(text, &end, 10);
        const char *next = end + strspn(end, " \t");
        if (end == text || *next != (i + 1 < count ? ',' : '\0')) {
            return false;
        }
        text = next + 1;
    }
    return true;
}

/* The cell at x and y, or -1. */
static int32_t cell_at(const struct field *field, const int64_t place[2])
{
    bool is_inside =
        place[0] >= 0 && place[0] < field->cols && place[1] >= 0 && place[1] < field->rows;
    return is_inside ? (int32_t)(place[1] * field->cols + place[0]) : -1;
}

static bool read_cell(const struct field *field, const char *text, int32_t *cell)
{
    int64_t place[2];
    if (!read_numbers(text, place, 2)) {
        return refuse("a cell is written as x,y");
    }
    *cell = cell_at(field, place);
    return *cell >= 0 || refuse("%" PRId64 ",%" PRId64 " is off the board", place[0], place[1]);
}

static void start_on(struct brain *brain, int64_t cols, int64_t rows)
{
    if (cols < LEAST_SIDE || cols > MOST_SIDE || rows < LEAST_SIDE || rows > MOST_SIDE) {
        refuse("a side of the board must be a number from %d to %d", LEAST_SIDE, MOST_SIDE);
        return;
    }
    brain->field = (struct field){.rows = (int32_t)rows, .cols = (int32_t)cols};
    brain->limits.left_ms = brain->limits.match_ms;
    brain->thinker.seed = fresh_seed();
    puts("OK");
}

static void start(struct brain *brain, const char *text)
{
    int64_t size = 0;
    size = read_numbers(text, &size, 1) ? size : 0;
    start_on(brain, size, size);
}

static void start_rectangle(struct brain *brain, const char *text)
{
    int64_t sides[2];
    if (read_numbers(text, sides, 2)) {
        start_on(brain, sides[0], sides[1]);
    } else {
        refuse("RECTSTART takes width,height");
    }
}

static void restart(struct brain *brain)
{
    start_on(brain, brain->field.cols, brain->field.rows);
}

/* A manager reads nothing after an INFO, so what is wrong with one is said before a move. */
static bool can_play(struct brain *brain)
{
    if (brain->bad_key) {
        printf("MESSAGE INFO %s was ignored: it takes a number\n", brain->bad_key);
        brain->bad_key = NULL;
    }
    if (brain->rule & ~(int64_t)(RULE_EXACT | RULE_RENJU)) {
        return refuse("rule %" PRId64 " is not played: use 0, 1 or 4", brain->rule);
    }
    return brain->limits.bytes == 0 || brain->limits.bytes >= LEAST_MIB << 20 ||
           refuse("max_memory must be at least %d", LEAST_MIB << 20);
}

/* The field becomes the brain's own only with a move, so that an ERROR changes nothing. */
static void move_on(struct brain *brain, const struct field *field)
{
    if (!can_play(brain)) {
        return;
    }
    bk_error error;
    bk_move move = 0;
    bk_game *game = field_open_game(field, brain->rule, &error);
    if (!game) {
        refuse("%s", error.message);
        return;
    }
    bk_status status = think_within(&brain->thinker, &brain->limits, game, brain->began, &move);
    bk_game_free(game);
    if (status < 0) {
        refuse("%s", bk_status_message(status));
        return;
    }
    printf("%d,%d\n", move % field->cols, move / field->cols);
    brain->field = *field;
    field_put(&brain->field, move, STONE_OWN);
    /* Not every manager sends time_left. */
    if (brain->limits.left_ms < UNLIMITED_MS) {
        brain->limits.left_ms -= (int64_t)(clock_ms() - brain->began) + 1;
    }
}

static void begin(struct brain *brain)
{
    struct field field = brain->field;
    if (field_count(&field, STONE_NONE) == field.rows * field.cols) {
        move_on(brain, &field);
    } else {
        refuse("BEGIN is for an empty board");
    }
}

static void turn(struct brain *brain, const char *text)
{
    struct field field = brain->field;
    int32_t cell = 0;
    if (read_cell(&field, text, &cell) &&
        (field.stones[cell] == STONE_NONE || refuse("that cell is occupied"))) {
        field_put(&field, cell, STONE_THEIRS);
        move_on(brain, &field);
    }
}

static void take_back(struct brain *brain, const char *text)
{
    int32_t cell = 0;
    if (read_cell(&brain->field, text, &cell) &&
        (brain->field.stones[cell] != STONE_NONE || refuse("that cell is empty"))) {
        brain->field.stones[cell] = STONE_NONE;
        puts("OK");
    }
}

/* Gives what is wrong with the line, or NULL. */
static const char *add_stone(struct field *field, const char *line)
{
    int64_t numbers[3];
    if (!read_numbers(line, numbers, 3) || numbers[2] < STONE_OWN || numbers[2] > STONE_BLOCKED) {
        return "is not written as x,y and then 1, 2 or 3";
    }
    int32_t cell = cell_at(field, numbers);
    if (cell < 0) {
        return "is off the board";
    }
    if (field->stones[cell] != STONE_NONE) {
        return "is on a cell that is occupied";
    }
    field_put(field, cell, (enum stone)numbers[2]);
    return NULL;
}

/* Whatever is wrong, the one answer comes after DONE. */
static void set_board(struct brain *brain)
{
    struct field field = {.rows = brain->field.rows, .cols = brain->field.cols};
    const char *fault = NULL;
    int32_t number = 0;
    char line[LINE_SIZE];
    for (;;) {
        brain->done = !read_line(line) || is_word(line, "end");
        if (brain->done) {
            return;
        }
        if (is_word(line, "done")) {
            break;
        }
        if (!fault) {
            fault = add_stone(&field, line);
            number++;
        }
    }
    if (field.rows == 0) {
        refuse("START must come first");
    } else if (fault) {
        refuse("stone %d %s", number, fault);
    } else {
        move_on(brain, &field);
    }
}

static int64_t as_time(int64_t ms)
{
    return ms < 0 ? 0 : ms < UNLIMITED_MS ? ms : UNLIMITED_MS;
}

static void take_info(struct brain *brain, char *key)
{
    enum { TURN, MATCH, LEFT, MEMORY, RULE };
    static const char *const keys[] = {"timeout_turn", "timeout_match", "time_left", "max_memory",
                                       "rule"};
    const char *text = cut_word(key);
    int32_t index = 0;
    while (index < LENGTH(keys) && !is_word(key, keys[index])) {
        index++;
    }
    if (index == LENGTH(keys)) {
        return;
    }
    struct limits *limits = &brain->limits;
    int64_t value = 0;
    if (!read_numbers(text, &value, 1)) {
        brain->bad_key = keys[index];
    } else if (index == TURN) {
        limits->turn_ms = as_time(value);
    } else if (index == MATCH) {
        /* Sent again in mid-game, it must not give back the time that was spent. */
        int64_t match = value > 0 ? as_time(value) : UNLIMITED_MS;
        bool is_new = limits->match_ms != match;
        bool was_told = limits->match_ms == UNLIMITED_MS && limits->left_ms < match;
        limits->left_ms = is_new && !was_told ? match : limits->left_ms;
        limits->match_ms = match;
    } else if (index == LEFT) {
        limits->left_ms = as_time(value);
    } else if (index == MEMORY) {
        limits->bytes = value > 0 ? value : 0;
    } else {
        brain->rule = value;
    }
}

static void introduce(struct brain *brain)
{
    (void)brain;
    printf("name=\"boardkit\", version=\"%s\"\n", bk_version());
}

static void end(struct brain *brain)
{
    brain->done = true;
}

static const struct command {
    const char *name;
    void (*alone)(struct brain *brain);
    void (*with)(struct brain *brain, const char *text);
    bool needs_board;
} commands[] = {
    {"start", .with = start},
    {"rectstart", .with = start_rectangle},
    {"restart", .alone = restart, .needs_board = true},
    {"begin", .alone = begin, .needs_board = true},
    {"turn", .with = turn, .needs_board = true},
    {"takeback", .with = take_back, .needs_board = true},
    {"board", .alone = set_board},
    {"about", .alone = introduce},
    {"end", .alone = end},
};

static void obey(struct brain *brain, char *line)
{
    if (brain->skips_to_done && (isdigit((unsigned char)*line) || is_word(line, "done"))) {
        brain->skips_to_done = !is_word(line, "done");
        return;
    }
    char *text = cut_word(line);
    brain->skips_to_done = is_word(line, "swap2board");
    if (is_word(line, "info")) {
        take_info(brain, text);
        return;
    }
    const struct command *command = commands;
    while (command < commands + LENGTH(commands) && !is_word(line, command->name)) {
        command++;
    }
    if (command == commands + LENGTH(commands)) {
        line[40] = '\0';
        printf("UNKNOWN there is no command '%s'\n", shown(line));
    } else if (command->needs_board && brain->field.rows == 0) {
        refuse("START must come first");
    } else if (command->with) {
        command->with(brain, text);
    } else if (*text) {
        refuse("%s takes nothing after it", line);
    } else {
        command->alone(brain);
    }
}

bool run_brain(void)
{
    struct brain brain = {.limits = {UNLIMITED_MS, UNLIMITED_MS, UNLIMITED_MS, 0}};
    char line[LINE_SIZE];
    bool is_heard = true;
    while (!brain.done && is_heard && read_line(line)) {
        brain.began = clock_ms();
        obey(&brain, line + (starts_with(line, "\xef\xbb\xbf") ? 3 : 0));
        is_heard = fflush(stdout) == 0;
    }
    bk_bot_free(brain.thinker.bot);
    return is_heard;
}

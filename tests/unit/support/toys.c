#include "toys.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RULESET(game, prefix)                                                                      \
    .size = sizeof(bk_ruleset), .version = 1, .name = "toy." #game,                                \
    .configure = prefix##_configure, .start = prefix##_start, .player = player,                    \
    .moves = prefix##_moves, .apply = prefix##_apply, .outcome = outcome, .keys = prefix##_keys

/* Every state ends in these bytes. */
typedef struct tail {
    uint8_t player, outcome, count[2];
} tail;

static tail *tail_of(const bk_setup *setup, const void *state)
{
    return (tail *)((char *)state + setup->state_size - sizeof(tail));
}

static int32_t count_of(const bk_setup *setup, const void *state)
{
    return tail_of(setup, state)->count[0] + 256 * tail_of(setup, state)->count[1];
}

static int32_t add_to_count(const bk_setup *setup, void *state, int32_t more)
{
    int32_t count = count_of(setup, state) + more;
    tail_of(setup, state)->count[0] = (uint8_t)count;
    tail_of(setup, state)->count[1] = (uint8_t)(count >> 8);
    return count;
}

static int32_t player(const bk_setup *setup, const void *state)
{
    return tail_of(setup, state)->player;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    return tail_of(setup, state)->outcome;
}

static void end_turn(const bk_setup *setup, void *state, bool wins)
{
    tail *own = tail_of(setup, state);
    own->outcome = (uint8_t)(wins ? BK_WINS(own->player) : own->outcome);
    own->player = (uint8_t)((own->player + 1) % setup->players);
}

static int32_t list_first(int32_t count, bk_move *moves)
{
    for (int32_t i = 0; i < count; i++) {
        moves[i] = i;
    }
    return count;
}

static const bk_key nim_keys[] = {{"heap", 21, 1, 9000, NULL}, {"players", 2, 1, 8, NULL}, {0}};

static const char *nim_configure(bk_setup *setup)
{
    setup->players = setup->keys[1];
    setup->other_moves = 3;
    setup->state_size = setup->players + (int32_t)sizeof(tail);
    return setup->keys[0] < setup->players ? "there must be a counter for each player" : NULL;
}

static void nim_start(const bk_setup *setup, void *state)
{
    add_to_count(setup, state, setup->keys[0]);
}

static int32_t nim_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    return list_first(count_of(setup, state) < 3 ? count_of(setup, state) : 3, moves);
}

static void nim_apply(const bk_setup *setup, void *state, bk_move move)
{
    uint8_t *taken = (uint8_t *)state + player(setup, state);
    *taken = (uint8_t)(*taken + move + 1);
    end_turn(setup, state, add_to_count(setup, state, -move - 1) == 0);
}

static int32_t nim_score(const bk_setup *setup, const void *state, int32_t whose)
{
    (void)setup;
    return -((const uint8_t *)state)[whose];
}

static int32_t nim_describe(const bk_setup *setup, const void *state, char *text, int32_t capacity)
{
    return snprintf(text, (size_t)capacity, "%d left", (int)count_of(setup, state));
}

static const char *nim_why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    (void)setup, (void)state;
    return move == 2 ? "fewer than three are left" : NULL;
}

const bk_ruleset toy_nim = {RULESET(nim, nim), .score = nim_score, .describe = nim_describe,
                            .why_illegal = nim_why_illegal, .move_names = "one two three"};

static const bk_key line_keys[] = {
    {"size", 3, 3, 32, NULL}, {"players", 2, 2, 8, NULL}, {"corner", 0, 0, 0, "plain again"}, {0}};

static const char *line_configure(bk_setup *setup)
{
    setup->rows = setup->cols = setup->keys[0];
    setup->players = setup->keys[1];
    setup->board_moves = BK_MOVES_CELL;
    setup->state_size = setup->rows * setup->cols + (int32_t)sizeof(tail);
    return NULL;
}

static void line_start(const bk_setup *setup, void *state)
{
    add_to_count(setup, state, setup->rows * setup->cols);
}

/* Backwards, so that the library has to sort them. */
static int32_t line_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    int32_t count = 0;
    for (int32_t cell = setup->rows * setup->cols; cell-- > 0;) {
        if (((const uint8_t *)state)[cell] == BK_EMPTY) {
            moves[count++] = cell;
        }
    }
    return count;
}

static int32_t run_from(const uint8_t *cells, int32_t size, int32_t cell, int32_t down,
                        int32_t across)
{
    int32_t run = 0;
    for (int32_t row = cell / size + down, col = cell % size + across;
         row >= 0 && row < size && col >= 0 && col < size && cells[row * size + col] == cells[cell];
         row += down, col += across) {
        run++;
    }
    return run;
}

static void line_apply(const bk_setup *setup, void *state, bk_move move)
{
    static const int32_t ways[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int32_t size = setup->rows;
    ((uint8_t *)state)[move] = (uint8_t)(1 + player(setup, state));
    bool wins = false;
    for (int32_t i = 0; i < 4; i++) {
        wins |= run_from(state, size, move, ways[i][0], ways[i][1]) +
                    run_from(state, size, move, -ways[i][0], -ways[i][1]) >=
                2;
    }
    tail_of(setup, state)->outcome = add_to_count(setup, state, -1) == 0 ? BK_DRAW : BK_ONGOING;
    bool is_corner = move / size % (size - 1) == 0 && move % size % (size - 1) == 0;
    if (wins || !is_corner || !setup->keys[2]) {
        end_turn(setup, state, wins);
    }
}

static int32_t line_evaluate(const bk_setup *setup, const void *state)
{
    int32_t middle = ((const uint8_t *)state)[setup->rows * setup->cols / 2];
    return middle == BK_EMPTY ? 0 : middle == 1 + player(setup, state) ? 300 : -300;
}

static bk_move line_random_move(const bk_setup *setup, const void *state, uint64_t random)
{
    bk_move moves[32 * 32];
    int32_t count = line_moves(setup, state, moves);
    return count > 0 ? moves[random % (uint64_t)count] : -1;
}

static uint64_t line_hash(const bk_setup *setup, const void *state)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < setup->state_size; i++) {
        hash = hash * 1000003 + ((const uint8_t *)state)[i];
    }
    return hash;
}

const bk_ruleset toy_line = {RULESET(line, line)};
const bk_ruleset toy_judged = {RULESET(judged, line), .evaluate = line_evaluate,
                               .random_move = line_random_move, .hash = line_hash};

static const bk_key slide_keys[] = {{"tiles", 0, 0, 0, "mixed swapped near"}, {0}};

static const char *slide_configure(bk_setup *setup)
{
    setup->rows = 2;
    setup->cols = 3;
    setup->players = 1;
    setup->board_moves = BK_MOVES_PAIR;
    setup->state_size = 6 + sizeof(tail);
    return NULL;
}

static void slide_start(const bk_setup *setup, void *state)
{
    static const uint8_t tiles[][6] = {{4, 1, 2, 0, 5, 3}, {2, 1, 3, 4, 5, 0}, {1, 2, 3, 4, 0, 5}};
    memcpy(state, tiles[setup->keys[0]], 6);
}

static int32_t beside(bk_move move)
{
    int32_t cell = move / 4;
    const int32_t cells[] = {cell % 3 < 2 ? cell + 1 : -1, cell < 3 ? cell + 3 : -1,
                             cell % 3 > 0 ? cell - 1 : -1, cell - 3};
    return cells[move % 4];
}

static int32_t slide_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    int32_t count = 0;
    for (bk_move move = 0; move < 4 * setup->rows * setup->cols; move++) {
        if (beside(move) >= 0 && ((const uint8_t *)state)[beside(move)] == BK_EMPTY) {
            moves[count++] = move;
        }
    }
    return count;
}

static void slide_apply(const bk_setup *setup, void *state, bk_move move)
{
    uint8_t *cells = state;
    cells[beside(move)] = cells[move / 4];
    cells[move / 4] = BK_EMPTY;
    end_turn(setup, state, memcmp(cells, "\1\2\3\4\5", 6) == 0);
}

const bk_ruleset toy_slide = {RULESET(slide, slide), .symbols = ".12345"};

static const bk_key pawns_keys[] = {{"size", 3, 3, 13, NULL}, {0}};

static const char *pawns_configure(bk_setup *setup)
{
    setup->rows = setup->cols = setup->keys[0];
    setup->board_moves = BK_MOVES_FROM_TO;
    setup->state_size = setup->rows * setup->cols + (int32_t)sizeof(tail);
    return NULL;
}

static void pawns_start(const bk_setup *setup, void *state)
{
    size_t size = (size_t)setup->cols;
    memset(state, 1, size);
    memset((char *)state + size * (size - 1), 2, size);
}

static int32_t pawns_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    const uint8_t *cells = state;
    int32_t size = setup->cols;
    int32_t own = 1 + player(setup, state);
    int32_t count = 0;
    for (int32_t from = 0; size > 0 && from < size * size; from++) {
        for (int32_t aside = -1; aside <= 1 && cells[from] == own; aside++) {
            int32_t to = from + (own == 1 ? size : -size) + aside;
            if (to >= 0 && to < size * size && abs(to % size - from % size) <= 1 &&
                cells[to] == (aside == 0 ? BK_EMPTY : 3 - own)) {
                moves[count++] = from * size * size + to;
            }
        }
    }
    return count;
}

static void pawns_apply(const bk_setup *setup, void *state, bk_move move)
{
    uint8_t *cells = state;
    int32_t area = setup->rows * setup->cols;
    int32_t mover = player(setup, state);
    cells[move % area] = cells[move / area];
    cells[move / area] = BK_EMPTY;
    end_turn(setup, state, false);
    bk_move replies[3 * 13];
    if (move % area / setup->cols % (setup->rows - 1) == 0 || !pawns_moves(setup, state, replies)) {
        tail_of(setup, state)->outcome = (uint8_t)BK_WINS(mover);
    }
}

/* Symbols that differ only in case. */
const bk_ruleset toy_pawns = {RULESET(pawns, pawns), .symbols = ".Pp"};

const int32_t toy_dash_weights[4] = {1, 0, 2, 5};

enum { WALK, DASH, IS_DASHING = BK_MOST_PLAYERS };

static const bk_key race_keys[] = {
    {"goal", 9, 1, 30, NULL}, {"players", 2, 1, 8, NULL}, {"rounds", 30, 1, 99, NULL}, {0}};

static const char *race_configure(bk_setup *setup)
{
    setup->rows = setup->players = setup->keys[1];
    setup->cols = setup->keys[0] + 2;
    setup->other_moves = 2;
    setup->state_size = IS_DASHING + 1 + sizeof(tail);
    return NULL;
}

static void race_start(const bk_setup *setup, void *state)
{
    add_to_count(setup, state, setup->keys[2] * setup->players);
}

static int32_t race_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    (void)state;
    return list_first(setup->other_moves, moves);
}

static void race_advance(const bk_setup *setup, uint8_t *places, int32_t steps)
{
    uint8_t *own = &places[player(setup, places)];
    int32_t place = *own + steps;
    *own = (uint8_t)(place < 0 ? 0 : place > setup->keys[0] ? setup->keys[0] : place);
    places[IS_DASHING] = false;
    if (add_to_count(setup, places, -1) == 0) {
        tail_of(setup, places)->outcome = setup->players == 1 ? BK_LOST : BK_DRAW;
    }
    end_turn(setup, places, *own == setup->keys[0]);
}

static void race_apply(const bk_setup *setup, void *state, bk_move move)
{
    if (move == DASH) {
        ((uint8_t *)state)[IS_DASHING] = true;
    } else {
        race_advance(setup, state, 1);
    }
}

static int32_t race_dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    (void)setup;
    memcpy(weights, toy_dash_weights, sizeof toy_dash_weights);
    return ((const uint8_t *)state)[IS_DASHING] ? 4 : 0;
}

static void race_roll(const bk_setup *setup, void *state, int32_t result)
{
    static const int32_t steps[] = {-1, 30, 0, 3};
    race_advance(setup, state, steps[result]);
}

static void race_cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    for (int32_t row = 0; row < setup->rows; row++, contents += setup->cols) {
        contents[((const uint8_t *)state)[row]] = 1 + row;
        contents[setup->cols - 1] = BK_HOLE;
    }
}

static int32_t race_score(const bk_setup *setup, const void *state, int32_t whose)
{
    return ((const uint8_t *)state)[whose] - setup->keys[0];
}

const bk_ruleset toy_race = {RULESET(race, race), .cells = race_cells, .score = race_score,
                             .dice = race_dice,   .roll = race_roll,   .move_names = "walk dash"};

static const bk_key words_keys[] = {{"moves", 8, 2, BK_MOST_LISTED, NULL},
                                    {"length", 4, 1, 10000, NULL},
                                    {"bytes", 8, 8, 65536, NULL},
                                    {0}};

static const char *words_configure(bk_setup *setup)
{
    setup->other_moves = setup->keys[0];
    setup->state_size = setup->keys[2];
    return NULL;
}

static void words_start(const bk_setup *setup, void *state)
{
    add_to_count(setup, state, setup->keys[1]);
}

static int32_t words_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    return race_moves(setup, state, moves);
}

static void words_apply(const bk_setup *setup, void *state, bk_move move)
{
    *(uint8_t *)state = (uint8_t)(*(uint8_t *)state * 3 + move);
    end_turn(setup, state, false);
    if (add_to_count(setup, state, -1) == 0) {
        tail_of(setup, state)->outcome = (uint8_t)BK_WINS(move % 2);
    }
}

static const char *const words[] = {"end",      "clear",       "go north", "Go North",
                                    "cursor 0", "caf\xc3\xa9", "(a1)",     "[x]: 1/2"};

static int32_t words_write(const bk_setup *setup, bk_move move, char *text, int32_t capacity)
{
    (void)setup;
    return move < 8 ? snprintf(text, (size_t)capacity, "%s", words[move])
                    : snprintf(text, (size_t)capacity, "%d", (int)move);
}

static bk_move words_read(const bk_setup *setup, const char *text)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    bk_move move = !*end && number >= 0 && number < setup->other_moves ? (bk_move)number : -1;
    for (int32_t i = 0; i < 8 && i < setup->other_moves; i++) {
        move = strcmp(text, words[i]) == 0 ? i : move;
    }
    return move;
}

const bk_ruleset toy_words = {RULESET(words, words), .write_move = words_write};
const bk_ruleset toy_spelt = {RULESET(spelt, words), .write_move = words_write,
                              .read_move = words_read};

/* Bluff. A cell is 0 while its die is unknown, and else one more than the die with its picks. */

static const bk_key bluff_keys[] = {{"players", 2, 1, 8, NULL}, {"bust", 5, 0, 7, NULL}, {0}};

static const char *bluff_configure(bk_setup *setup)
{
    setup->players = setup->cols = setup->keys[0];
    setup->rows = 1;
    setup->state_size = 2 * setup->players + (int32_t)sizeof(tail);
    setup->other_moves = 3;
    return NULL;
}

static void bluff_start(const bk_setup *setup, void *state)
{
    (void)setup, (void)state;
}

static uint8_t *dice_of(const bk_setup *setup, const void *state)
{
    return (uint8_t *)state + setup->players;
}

static int32_t bluff_dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    weights[0] = weights[1] = weights[2] = weights[3] = 1;
    return memchr(dice_of(setup, state), 0, (size_t)setup->players) ? 4 : 0;
}

static void bluff_roll(const bk_setup *setup, void *state, int32_t result)
{
    for (int32_t seat = 0; seat < setup->players; seat++) {
        if (dice_of(setup, state)[seat] == 0) {
            ((uint8_t *)state)[seat] = dice_of(setup, state)[seat] = (uint8_t)(1 + result);
            return;
        }
    }
}

static const char *bluff_position(const bk_setup *setup, void *state, const int32_t *cells,
                                  const char *text)
{
    for (int32_t seat = 0; seat < setup->players; seat++) {
        if (cells[seat] < 1 || cells[seat] > 4 || *text) {
            return "each player needs a die from 0 to 3";
        }
        bluff_roll(setup, state, cells[seat] - 1);
    }
    return NULL;
}

static int32_t bluff_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    return list_first(dice_of(setup, state)[player(setup, state)] == 4 ? 2 : 3, moves);
}

static int32_t bluff_mid_turn(const bk_setup *setup, const void *state)
{
    return count_of(setup, state) % 2;
}

static void bluff_apply(const bk_setup *setup, void *state, bk_move move)
{
    uint8_t *sum = (uint8_t *)state + player(setup, state);
    *sum = (uint8_t)(*sum + move > 8 ? 8 : *sum + move);
    int32_t made = add_to_count(setup, state, 1);
    tail_of(setup, state)->player = (uint8_t)(made / 2 % setup->players);
    tail_of(setup, state)->outcome = made >= 2 * setup->players ? BK_OVER : BK_ONGOING;
}

static int32_t bluff_payoff(const bk_setup *setup, const void *state, int32_t whose)
{
    int32_t sum = ((const uint8_t *)state)[whose] - 1;
    return (sum > setup->keys[1] ? 0 : sum) + 1 -
           dice_of(setup, state)[(whose + 1) % setup->players];
}

static int32_t bluff_forfeit(const bk_setup *setup, const void *state, int32_t quitter,
                             int32_t whose)
{
    return whose == quitter ? -4 - count_of(setup, state) : 0;
}

/* A die that has been thrown is 9 to those who cannot see it. */
static void bluff_view(const bk_setup *setup, void *state, int32_t viewer)
{
    for (int32_t seat = 0; seat < setup->players; seat++) {
        if (seat != viewer && dice_of(setup, state)[seat] > 0) {
            ((uint8_t *)state)[seat] = 0;
            dice_of(setup, state)[seat] = 9;
        }
    }
}

static void bluff_resample(const bk_setup *setup, void *state, int32_t viewer, uint64_t random)
{
    for (int32_t seat = 0; seat < setup->players; seat++, random >>= 8) {
        if (seat != viewer && dice_of(setup, state)[seat] > 0) {
            bool has_picked = count_of(setup, state) > 2 * seat;
            dice_of(setup, state)[seat] = (uint8_t)(1 + random % 4);
            ((uint8_t *)state)[seat] = (uint8_t)(1 + random % 4 + has_picked * (random >> 2 & 1));
        }
    }
}

static const char *bluff_why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    (void)setup, (void)move;
    return *(const uint8_t *)state % 2 ? "the first sum is even" : "the first sum is odd";
}

static const char bluff_look[] = "grid = points\n"
                                 "piece-1 = nothing shape:tile color:102030\n"
                                 "zone-0 = Die kind:hand moves:0\n"
                                 "zone-1 = Moves kind:counter";

static int32_t bluff_zone(const bk_setup *setup, const void *state, int32_t zone, int32_t whose,
                          int32_t *items)
{
    int32_t value = zone == 0 ? dice_of(setup, state)[whose] : count_of(setup, state);
    items[0] = zone == 0 && value == 9 ? BK_FACE_DOWN : value;
    return zone == 1 || value > 0;
}

const bk_ruleset toy_bluff = {
    RULESET(bluff, bluff),      .symbols = ".01234567",           .dice = bluff_dice,
    .roll = bluff_roll,         .payoff = bluff_payoff,           .forfeit = bluff_forfeit,
    .view = bluff_view,         .resample = bluff_resample,       .position = bluff_position,
    .mid_turn = bluff_mid_turn, .why_illegal = bluff_why_illegal, .look = bluff_look,
    .zone = bluff_zone};

/* Chase. The state starts with the place of each token. */

static const bk_key chase_keys[] = {{"size", 6, 3, 12, NULL}, {"repetitions", 3, 0, 9, NULL}, {0}};

static const char *chase_configure(bk_setup *setup)
{
    setup->rows = 1;
    setup->cols = setup->keys[0];
    setup->state_size = 2 + (int32_t)sizeof(tail);
    setup->other_moves = 2;
    setup->repetitions = setup->keys[1];
    setup->longest_game = 40;
    return NULL;
}

static void chase_start(const bk_setup *setup, void *state)
{
    ((uint8_t *)state)[1] = (uint8_t)(setup->cols / 2);
}

static void chase_cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    const uint8_t *places = state;
    int32_t mover = player(setup, state);
    contents[places[mover]] = 1 + mover;
    contents[places[1 - mover]] = 2 - mover;
}

static int32_t chase_moves(const bk_setup *setup, const void *state, bk_move *moves)
{
    (void)setup, (void)state;
    return list_first(2, moves);
}

static int32_t chase_events(const bk_setup *setup, const void *state, bk_move move,
                            bk_change *changes)
{
    int32_t from = ((const uint8_t *)state)[player(setup, state)];
    *changes =
        (bk_change){BK_EVENT_MOVE, (from + setup->cols + 2 * move - 1) % setup->cols, from, 0};
    return 1;
}

static void chase_apply(const bk_setup *setup, void *state, bk_move move)
{
    uint8_t *places = state;
    bk_change step;
    chase_events(setup, state, move, &step);
    places[player(setup, state)] = (uint8_t)step.cell;
    end_turn(setup, state, places[0] == places[1]);
}

const bk_ruleset toy_chase = {RULESET(chase, chase), .cells = chase_cells, .events = chase_events};

bk_catalog *new_toy_catalog(void)
{
    const bk_ruleset *toys[] = {&toy_nim,   &toy_line,  &toy_judged, &toy_slide,
                                &toy_pawns, &toy_race,  &toy_words,  &toy_spelt,
                                &toy_bluff, &toy_chase, NULL};
    bk_catalog *catalog = bk_catalog_new();
    for (const bk_ruleset **toy = toys; *toy; toy++) {
        if (bk_catalog_add(catalog, *toy, NULL) < 0) {
            bk_catalog_free(catalog);
            return NULL;
        }
    }
    return catalog;
}

bk_game *open_toy(const char *text, bk_error *error)
{
    bk_catalog *catalog = new_toy_catalog();
    bk_game *game = bk_catalog_open_game(catalog, text, (int32_t)strlen(text), NULL, error);
    bk_catalog_free(catalog);
    return game;
}

/* bk_game_test_rules(): random games, in which every step is made again and compared. */
#include "base/memory.h"
#include "games/legality.h"
#include "games/look/look.h"
#include "play/game.h"

#include <string.h>

enum { GUARD_SIZE = 256, GUARD_BYTE = 0xa5, STACK_TO_SOIL = 48 << 10, SHOWN_MOVES = 6 };

/* A game counts once more for so many moves, since random play may never end it. */
enum { LONG_GAME = 250 };

/* So many wrong guesses, none of which changes with its random number, are no accident. */
enum { STUBBORN_GUESSES = 50 };

typedef struct tester {
    int64_t games;
    const bk_atomic *interrupted;
    const bk_rules *rules;
    bk_random random;
    bk_error *error;
    bk_state *state, *before, *again, *view; /* each is followed by a guard */
    bk_move legal[BK_LIST_LIMIT], relisted[BK_LIST_LIMIT], trace[BK_LIST_LIMIT];
    char first_moves[SHOWN_MOVES][BK_MOVE_TEXT_LIMIT];
    int32_t played;
    bk_sink events;
    bk_zone_plan zones[BK_ZONE_LIMIT];
    int32_t zone_count;
    int64_t wrong_guesses; /* resampled states that were not the real one */
    bool guesses_vary;
} tester;

/* Leaves a pattern where the next call will keep its variables, so that unset ones show. */
static BK_NOINLINE void soil_stack(unsigned char pattern)
{
    volatile uint64_t words[STACK_TO_SOIL / sizeof(uint64_t)];
    for (int32_t i = 0; i < BK_LENGTH(words); i++) {
        words[i] = pattern * 0x0101010101010101U;
    }
}

static bk_status report(const tester *self, const char *mistake, int32_t byte)
{
    char moves[100];
    bk_writer writer = bk_writer_on(moves, sizeof moves);
    if (byte >= 0) {
        bk_write(&writer, " (byte %d)", byte);
    }
    bk_write_text(&writer, self->played == 0 ? "; at the start" : "; after");
    for (int32_t i = 0; i < BK_MIN(self->played, SHOWN_MOVES); i++) {
        bk_write_text(&writer, i > 0 ? ", " : " ");
        bk_write_text(&writer, self->first_moves[i]);
    }
    if (self->played > SHOWN_MOVES) {
        bk_write(&writer, " and %d more", self->played - SHOWN_MOVES);
    }
    bk_writer_finish(&writer);
    /* Any other mistake that shows after a fault follows from it. */
    return bk_fail(self->error, BK_ERROR_RULES, "%s%s",
                   bk_is_faulty(self->rules) ? *self->rules->fault : mistake, moves);
}

/* The first byte of the game's own state in which two differ; or -1. */
static int32_t first_difference(const bk_rules *rules, const unsigned char *a,
                                const unsigned char *b)
{
    for (size_t i = rules->own_state_at; i < rules->state_size; i++) {
        if (a[i] != b[i]) {
            return (int32_t)(i - rules->own_state_at);
        }
    }
    return -1;
}

/* The library may keep notes of its own between the padding of a host's bytes and the guard. */
static bool has_overrun(const bk_rules *rules, const unsigned char *state)
{
    size_t end =
        rules->is_foreign ? rules->own_state_at + rules->own_state_size : rules->state_size;
    bool has_payoffs_due = rules->course.payoffs && rules->outcome(rules, state) == BK_ONGOING;
    size_t zeros_end =
        (end + 7) / 8 * 8 + (has_payoffs_due ? BK_MOST_PLAYERS * sizeof(int32_t) : 0);
    for (size_t i = end; i < rules->state_size + GUARD_SIZE; i++) {
        if (i < zeros_end ? state[i] != 0 : i >= rules->state_size && state[i] != GUARD_BYTE) {
            return true;
        }
    }
    return false;
}

/* The start for a move of -1. */
static void make_step(tester *self, bk_state *state, bk_move move, uint64_t seed,
                      unsigned char pattern)
{
    const bk_rules *rules = self->rules;
    memcpy(state, self->before, rules->state_size);
    soil_stack(pattern);
    if (move < 0) {
        rules->start(rules, state, seed);
    } else {
        self->events.count = 0;
        rules->apply(rules, state, move, state == self->state ? &self->events : NULL);
    }
}

static bk_status test_step(tester *self, bk_move move, uint64_t seed)
{
    const bk_rules *rules = self->rules;
    make_step(self, self->state, move, seed, 0);
    if (has_overrun(rules, self->state) || bk_is_faulty(rules)) {
        return report(self, "the rules write past the end of the state: state_size is too small",
                      -1);
    }
    if (self->events.failed) {
        return bk_fail_plainly(self->error, BK_ERROR_MEMORY);
    }
    make_step(self, self->again, move, seed, 0);
    int32_t byte = first_difference(rules, self->state, self->again);
    if (byte >= 0) {
        return report(self,
                      "the same moves gave two different states: one holds a pointer or bytes that "
                      "were never set, or the rules keep something outside it",
                      byte);
    }
    make_step(self, self->again, move, seed, 0x5a);
    byte = first_difference(rules, self->state, self->again);
    if (byte >= 0) {
        return report(self,
                      "the state has bytes that were never set, as from a variable that is not "
                      "initialised or the padding of a copied struct",
                      byte);
    }
    return memcmp(self->state, self->again, rules->state_size) == 0
               ? BK_OK
               : report(self, "the same state gave two different outcomes, turns or throws", -1);
}

static uint64_t look_at_zones(const tester *self, const bk_state *state, uint64_t sum)
{
    const bk_rules *rules = self->rules;
    int32_t items[BK_MOST_ITEMS];
    for (int32_t zone = 0; zone < self->zone_count; zone++) {
        int32_t first = self->zones[zone].zone.player;
        for (int32_t player = first; player < (first < 0 ? 0 : rules->players); player++) {
            for (int32_t i = rules->notation.zone(rules, state, zone, player, items); i-- > 0;) {
                sum = bk_random_at(sum, (uint64_t)items[i]);
            }
        }
    }
    return sum;
}

/* A sum of all that the rules say about a state. For a view, `legal` is NULL. */
static uint64_t look_at(const tester *self, const bk_state *state, bk_move *legal, int32_t *count)
{
    const bk_rules *rules = self->rules;
    int32_t cells[BK_CELL_LIMIT];
    rules->cells(rules, state, cells);
    *count = legal ? rules->moves(rules, state, legal) : 0;
    uint64_t sum = look_at_zones(self, state, rules->hash(rules, state));
    for (int32_t cell = 0; cell < rules->rows * rules->cols; cell++) {
        sum = bk_random_at(sum, (uint64_t)cells[cell]);
    }
    for (int32_t i = 0; i < *count; i++) {
        sum = bk_random_at(sum, (uint64_t)legal[i]);
    }
    for (int32_t player = 0; player < rules->players; player++) {
        sum = bk_random_at(sum, (uint64_t)rules->score(rules, state, player));
    }
    if (rules->notation.describe && !bk_is_faulty(rules)) {
        rules->notation.describe(rules, state, &(bk_writer){0});
    }
    return rules->advice.evaluate && *count > 0
               ? bk_random_at(sum, (uint64_t)rules->advice.evaluate(rules, state))
               : sum;
}

/* Gives the number of legal moves, or a status. */
static int32_t test_readers(tester *self)
{
    int32_t count = 0;
    memcpy(self->before, self->state, self->rules->state_size);
    bool is_steady = look_at(self, self->state, self->legal, &count) ==
                     look_at(self, self->state, self->relisted, &count);
    if (memcmp(self->before, self->state, self->rules->state_size) != 0) {
        return report(self, "a function that may only read the state has changed it", -1);
    }
    return is_steady && !bk_is_faulty(self->rules)
               ? count
               : report(self,
                        "the same state gave two different lists of "
                        "moves, cells, scores, hashes or evaluations",
                        -1);
}

/* Makes `again` a state that fits the player's view, which is in `view`. */
static bk_status test_resampling(tester *self, int32_t player)
{
    const bk_rules *rules = self->rules;
    uint64_t seed = bk_random_next(&self->random);
    rules->secrecy->conceal(rules, memcpy(self->view, self->state, rules->state_size), player);
    rules->redraw(rules, memcpy(self->again, self->view, rules->state_size), seed);
    soil_stack(0x5a);
    rules->redraw(rules, memcpy(self->before, self->view, rules->state_size), seed);
    if (has_overrun(rules, self->view) || has_overrun(rules, self->again)) {
        return report(self, "view() or resample() writes past the end of the state", -1);
    }
    int32_t byte = first_difference(rules, self->before, self->again);
    if (byte >= 0) {
        return report(self, "resample() gave two states for one view and one random number", byte);
    }
    rules->redraw(rules, memcpy(self->before, self->view, rules->state_size), bk_mix(seed));
    self->guesses_vary |= first_difference(rules, self->before, self->again) >= 0;
    self->wrong_guesses += first_difference(rules, self->state, self->again) >= 0;
    if (!self->guesses_vary && self->wrong_guesses == STUBBORN_GUESSES) {
        return report(self, "resample() makes no use of its random number to fill in a view", -1);
    }
    look_at(self, self->view, NULL, &(int32_t){0});
    rules->secrecy->conceal(rules, self->before, player);
    byte = first_difference(rules, self->before, self->view);
    if (byte < 0 && !bk_is_faulty(rules)) {
        return BK_OK;
    }
    bk_error said;
    bk_fail(&said, BK_ERROR_RULES, "resample() gave a state whose view differs, for player %d",
            player);
    return report(self, said.message, byte);
}

/* `count` moves are legal in the real state. */
static bk_status test_secrets(tester *self, int32_t count)
{
    const bk_rules *rules = self->rules;
    for (int32_t player = 0; player < rules->players; player++) {
        bk_status status = test_resampling(self, player);
        if (status < 0) {
            return status;
        }
        if (count > 0 && !rules->secrecy->has_same_turn(rules, self->again)) {
            return report(self,
                          "resample() gave a state that is over, or has another player to move, or "
                          "differs in mid_turn()",
                          -1);
        }
        if (player == rules->player(rules, self->state) &&
            (rules->moves(rules, self->again, self->relisted) != count ||
             memcmp(self->legal, self->relisted, (size_t)count * sizeof(bk_move)) != 0)) {
            return report(self, "the legal moves depend on what the mover cannot see", -1);
        }
    }
    memcpy(self->before, self->state, rules->state_size);
    return BK_OK;
}

static bk_status test_text(tester *self, bk_move move)
{
    char text[BK_MOVE_TEXT_LIMIT];
    bk_writer writer = bk_writer_on(text, sizeof text);
    bk_step step = bk_step_of(BK_STEP_MOVE, (uint64_t)move);
    bk_step read = bk_step_of(BK_STEP_SEED, 0);
    bk_step_write(step, self->rules, &writer);
    bk_writer_finish(&writer);
    bk_status status = bk_is_faulty(self->rules)
                           ? BK_ERROR_RULES
                           : bk_step_parse(self->rules, self->state, text, &read);
    if (status == BK_OK && read.kind == step.kind && read.value == step.value) {
        return BK_OK;
    }
    bk_error said;
    bk_fail(&said, status, "move %d is written as '%s', which does not read back as that move",
            move, text);
    return report(self, said.message, -1);
}

/* The text is kept for the report, since after a fault the rules can no longer be asked for it. */
static void note_move(tester *self, bk_move move)
{
    if (self->played < SHOWN_MOVES) {
        bk_writer writer = bk_writer_on(self->first_moves[self->played], BK_MOVE_TEXT_LIMIT);
        bk_step_write(bk_step_of(BK_STEP_MOVE, (uint64_t)move), self->rules, &writer);
        bk_writer_finish(&writer);
    }
    self->played++;
}

static bk_status test_game(tester *self)
{
    self->played = 0;
    int32_t status = test_step(self, -1, bk_random_next(&self->random));
    while (status == BK_OK) {
        int32_t count = test_readers(self);
        status = count >= 0 && self->rules->has_secrets ? test_secrets(self, count)
                                                        : BK_MIN(count, BK_OK);
        if (status < 0 || count == 0) {
            return status;
        }
        bk_move move = self->legal[bk_random_below(&self->random, count)];
        status = test_text(self, move);
        if (status == BK_OK) {
            note_move(self, move);
            status = test_step(self, move, 0);
        }
    }
    return status;
}

/*
 * A playout may pick its moves in a way of its own, so they are checked against the lists. Gives
 * its length, or a status.
 */
static int32_t test_playout(tester *self)
{
    const bk_rules *rules = self->rules;
    memcpy(self->again, self->state, rules->state_size);
    int32_t count = rules->playout(rules, self->again, &self->random, self->trace);
    memcpy(self->again, self->state, rules->state_size);
    for (int32_t i = 0; i < BK_MIN(count, BK_MIN(rules->move_space, BK_LIST_LIMIT)); i++) {
        if (bk_move_check(rules, self->again, self->trace[i]) < 0) {
            return report(
                self, "random_move() gave a move that moves() does not list, in a game played on",
                -1);
        }
        rules->apply(rules, self->again, self->trace[i], NULL);
    }
    return count;
}

/* A trace may hold only the first moves of a playout, so they start from all along a game. */
static bk_status test_playouts(tester *self)
{
    const bk_rules *rules = self->rules;
    self->played = 0;
    rules->start(rules, self->state, bk_random_next(&self->random));
    for (int32_t next = 0;
         rules->outcome(rules, self->state) == BK_ONGOING && !bk_is_faulty(rules);) {
        if (self->played == next) {
            int32_t length = test_playout(self);
            if (length < 0) {
                return length;
            }
            next += 1 + length / 2;
        }
        int32_t count = rules->moves(rules, self->state, self->legal);
        bk_move move = self->legal[bk_random_below(&self->random, count)];
        if (!bk_is_faulty(rules)) {
            note_move(self, move);
            rules->apply(rules, self->state, move, NULL);
        }
    }
    return bk_is_faulty(rules) ? report(self, NULL, -1) : BK_OK;
}

static int32_t test_games(const bk_rules *rules, void *data)
{
    tester *self = data;
    self->rules = rules;
    bk_document look;
    bk_look_open(&look, rules, NULL);
    self->zone_count = bk_look_zones(&look, rules, self->zones);
    bk_document_close(&look);
    size_t size = rules->state_size + GUARD_SIZE;
    char *states = look.status == BK_OK ? bk_alloc(4 * size) : NULL;
    bk_status status = states ? BK_OK : BK_ERROR_MEMORY;
    if (status < 0) {
        bk_fail_plainly(self->error, status);
    } else {
        memset(states, GUARD_BYTE, 4 * size);
        self->state = states;
        self->before = states + size;
        self->again = states + 2 * size;
        self->view = states + 3 * size;
    }
    for (int64_t i = 0; i < self->games && status == BK_OK; i++) {
        status = bk_atomic_load(self->interrupted)
                     ? bk_fail_plainly(self->error, BK_ERROR_INTERRUPTED)
                     : test_game(self);
        i += self->played / LONG_GAME;
        status = status < 0 ? status : test_playouts(self);
    }
    bk_free(states);
    return status;
}

bk_status bk_game_test_rules(const bk_game *game, const char *options, bk_error *error)
{
    if (!game) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the game is missing");
    }
    bk_document document;
    bk_document_read_options(&document, options, error);
    bk_document_allow(&document, "a test of rules", "games seed");
    int64_t games = bk_document_number(&document, "games", 1, INT32_MAX, 100);
    uint64_t seed = bk_document_seed(&document, "seed", 1);
    bk_document_close(&document);
    if (document.status < 0) {
        return document.status;
    }
    tester *self = bk_alloc_zeroed(sizeof *self + game->outline.size);
    if (!self) {
        return bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    self->games = games;
    self->interrupted = &game->interrupted;
    self->random.state = bk_mix(seed);
    self->error = error;
    /* A report names the fault itself, with the moves that led to it. */
    bk_status status =
        bk_with_rules(bk_guarded_copy(self + 1, game->rules), test_games, self, NULL);
    bk_free(self->events.events);
    bk_free(self);
    return status;
}

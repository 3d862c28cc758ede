/* The one seam: all that history, saves, bots and analysis know about a game. */
#ifndef BK_GAMES_RULES_H
#define BK_GAMES_RULES_H

#include "base/error.h"
#include "base/random.h"
#include "base/text/document.h"
#include "base/text/keys.h"
#include "boardkit/rules.h"
#include "boardkit/tabletop.h"
#include "games/advice.h"
#include "games/sink.h"

#include <string.h>

/* The most move numbers, and the most moves in one list. */
enum { BK_MOVE_SPACE_LIMIT = INT16_MAX, BK_LIST_LIMIT = 5 * BK_CELL_LIMIT };

/* The bytes of a host's own state, and of any state. */
enum { BK_OWN_STATE_LIMIT = 1 << 16, BK_STATE_LIMIT = BK_OWN_STATE_LIMIT + 1152 };

/* Room for the text of a move, and of any entry of the history. */
enum { BK_MOVE_TEXT_LIMIT = 64, BK_ENTRY_LIMIT = 96 };

#define BK_USUAL_SYMBOLS ".XOABCDEF"

typedef struct bk_level_table bk_level_table; /* both in level.h */
typedef struct bk_booster_table bk_booster_table;

/* A kind of game, as games/registry.c lists it. */
typedef struct bk_game_type {
    const char *kind;  /* what a save calls it */
    const char *names; /* the space-separated names that start it, the kind among them */
    const char *keys;  /* the space-separated keys that it takes */
    /*
     * Reads the keys, for the name at index `name` of `names`. Returns rules from bk_alloc(), for
     * which start() with their own seed succeeds; or NULL, with the fault in the document.
     */
    bk_rules *(*read)(bk_document *document, int32_t name);
} bk_game_type;

/* How moves and positions are put to a person, where cells do not say it all. Each may be NULL. */
typedef struct bk_notation {
    /* The number under which a move is listed, if it has two. */
    bk_move (*listed_as)(const bk_rules *rules, const bk_state *state, bk_move move);
    /* The cell that a stone dropped into a column reaches, or BK_ERROR_OCCUPIED. */
    int32_t (*landing)(const bk_rules *rules, const bk_state *state, int32_t column);
    /* Writes a move in the game's own way. False leaves it to be written as its cells. */
    bool (*write_move)(const bk_rules *rules, bk_move move, bk_writer *writer);
    /* The move that is written so, or -1. */
    bk_move (*read_move)(const bk_rules *rules, const bk_state *state, const char *text);
    /* The game's own words for why check() refuses a move, or NULL. */
    const char *(*why_illegal)(const bk_rules *rules, const bk_state *state, bk_move move);
    void (*describe)(const bk_rules *rules, const bk_state *state, bk_writer *writer);
    const char *look; /* as bk_ruleset has these two */
    int32_t (*zone)(const bk_rules *rules, const bk_state *state, int32_t zone, int32_t player,
                    int32_t *items);
} bk_notation;

/* What the players of a game with redraw() cannot see: its future, and perhaps secrets. */
typedef struct bk_secrecy {
    /* Leaves only what `player` may know. With secrets, only redraw() makes it fit to play on. */
    void (*conceal)(const bk_rules *rules, bk_state *state, int32_t player);
    /* A concealed state as keys that begin with `seen-`. Reading changes a first state into it. */
    void (*write)(const bk_rules *rules, const bk_state *state, bk_keys *keys);
    void (*read)(const bk_rules *rules, bk_state *state, int32_t player, bk_document *document);
    /* Only with secrets: the hash of what the mover may know, and events from two views alone. */
    uint64_t (*hash_of_view)(const bk_rules *rules, const bk_state *state);
    void (*compare)(const bk_rules *rules, const bk_state *before, const bk_state *after,
                    bk_sink *sink);
    /* Only with secrets: whether redraw() has left a game going on, at the same point of the same
     * turn. */
    bool (*has_same_turn)(const bk_rules *rules, const bk_state *state);
} bk_secrecy;

/* How play can go in a host's game, and in no other so far. Each may be NULL. */
typedef struct bk_course {
    /* The payoffs of a finished game. False if they are just those of its outcome. */
    bool (*payoffs)(const bk_rules *rules, const bk_state *state, int32_t *payoffs);
    /* Ends a game that goes on as BK_OVER, with the payoffs of a player's giving up. */
    void (*forfeit)(const bk_rules *rules, bk_state *state, int32_t quitter);
    /* BK_ENDING_REPETITION or BK_ENDING_LENGTH, for a draw that depends on the past; else 0. */
    int32_t (*ending)(const bk_rules *rules, const bk_state *state);
    bool (*is_mid_turn)(const bk_rules *rules, const bk_state *state);
    /* Why a game that goes on lists no move: BK_ERROR_THROW_DUE or BK_ERROR_HIDDEN; else BK_OK. */
    bk_status (*holdup)(const bk_rules *rules, const bk_state *state);
    /* As bk_game_dice() and bk_game_throw(). There is room for BK_MOST_LISTED weights. */
    int32_t (*dice)(const bk_rules *rules, const bk_state *state, int32_t *weights);
    bk_status (*enter_throw)(const bk_rules *rules, bk_state *state, uint64_t result,
                             bk_sink *sink);
    /*
     * With dice, apply() in two halves. The first returns true if it has stopped before a throw.
     * The state then serves only the second half, score() and cells().
     */
    bool (*apply_up_to_dice)(const bk_rules *rules, bk_state *state, bk_move move);
    void (*throw_dice)(const bk_rules *rules, bk_state *state);
} bk_course;

/*
 * A game with its setup fixed. A game puts this first in a struct of its own constants, `size`
 * bytes that hold no pointer to themselves or to the heap, so copying the bytes copies the rules.
 *
 * Nothing here allocates, except into a sink. Only check() and those that give a status expect bad
 * input. A list of moves needs room for `move_space`, or for BK_LIST_LIMIT if that is less.
 */
struct bk_rules {
    /* Both are for guard.h. Only a host's own rules can go wrong, and they then write *fault. */
    const char **fault;
    const char *own_fault;

    const char *kind;     /* what a save calls it */
    bk_alphabet alphabet; /* without its context: see bk_alphabet_of() */
    size_t context_at;    /* the offset of that within these rules, or 0 for none */
    size_t size;
    size_t state_size; /* a multiple of 8 */
    int32_t rows, cols, players;
    /*
     * The first `pair_moves` numbers are pairs: 4 for each cell, or with `leaps` one for any two
     * cells, or none. The last `other_moves` have no cell. Any between are single cells.
     */
    int32_t move_space, pair_moves, other_moves;
    bool leaps;
    bool has_chance;    /* moves have random results, or results that the mover cannot foresee */
    bool has_secrets;   /* players see different parts of a state */
    bool awaits_throws; /* see bk_game_dice(). Only a game handle's rules ever do */
    bool repeats;       /* a position that comes up too often is a draw */
    uint64_t seed;      /* of the setup, if the game has redraw() */
    /* No game has more moves; or 0 if that is unknown, or is for `level` to say. */
    int32_t longest_game;
    /* Where moves are slow: the most that an undo may have to replay; else 0. */
    int32_t replay_limit;
    /* A host's own rules, and the part of a state that is theirs. */
    bool is_foreign, needs_one_thread;
    size_t own_state_at, own_state_size;
    size_t position_at; /* from here on these rules hold a first position, which may be secret */

    /* Writes every key, so that read() gives these rules again whatever the defaults become. */
    void (*write)(const bk_rules *rules, bk_keys *keys);
    /* Fills every byte of the first state. Only a deal uses the seed, and only a deal can fail. */
    bk_status (*start)(const bk_rules *rules, bk_state *state, uint64_t seed);
    int32_t (*player)(const bk_rules *rules, const bk_state *state);
    int32_t (*outcome)(const bk_rules *rules, const bk_state *state);
    int64_t (*score)(const bk_rules *rules, const bk_state *state, int32_t player);
    void (*cells)(const bk_rules *rules, const bk_state *state, int32_t *contents);
    /* Equal for states that look the same to a player, on every platform. */
    uint64_t (*hash)(const bk_rules *rules, const bk_state *state);
    /* The legal moves, ascending; none once the game is over. With NULL, only counts them. */
    int32_t (*moves)(const bk_rules *rules, const bk_state *state, bk_move *moves);
    /* Why a move is illegal, given that the game goes on and its cells are within the board. */
    bk_status (*check)(const bk_rules *rules, const bk_state *state, bk_move move);
    /* Plays a legal move. `sink` may be NULL. */
    void (*apply)(const bk_rules *rules, bk_state *state, bk_move move, bk_sink *sink);
    /*
     * Plays uniformly random moves to the end, and returns how many. Afterwards the state need only
     * serve outcome(), score(), stars() and cells(). A solo game may stop early, leaving a whole
     * state to call it on again. `trace`, unless NULL, gets the moves, but in foreign rules or with
     * passes no more than `move_space` or BK_LIST_LIMIT of them.
     */
    int32_t (*playout)(const bk_rules *rules, bk_state *state, bk_random *random, bk_move *trace);
    /* Gives a game that goes on an outcome that its rules have not reached. */
    void (*end)(const bk_rules *rules, bk_state *state, int32_t outcome);
    /* Draws the future, and whatever is concealed, from `seed`. NULL if the game has no seed. */
    void (*redraw)(const bk_rules *rules, bk_state *state, uint64_t seed);

    /* The rest is optional. */
    bk_notation notation;
    bk_advice advice;
    bk_course course;
    const bk_secrecy *secrecy; /* with redraw() */
    const bk_level_table *level;
    const bk_booster_table *boosters;
};

static inline bk_alphabet bk_alphabet_of(const bk_rules *rules)
{
    bk_alphabet alphabet = rules->alphabet;
    alphabet.context = rules->context_at ? (const char *)rules + rules->context_at : NULL;
    return alphabet;
}

/* Faulty rules give harmless results that soon end any game, but a long loop may stop at once. */
static inline bool bk_is_faulty(const bk_rules *rules)
{
    return rules->fault && *rules->fault;
}

/* Two players, whose game is won, lost or drawn by their moves alone. */
static inline bool bk_is_duel(const bk_rules *rules)
{
    return rules->players == 2 && !rules->has_chance && !rules->course.payoffs;
}

static inline bk_status bk_holdup_of(const bk_rules *rules, const bk_state *state)
{
    return rules->course.holdup ? rules->course.holdup(rules, state) : BK_OK;
}

static inline bool bk_is_mid_turn(const bk_rules *rules, const bk_state *state)
{
    return rules->course.is_mid_turn && rules->course.is_mid_turn(rules, state);
}

/* Whether a draw is owed to how the position was reached, and so says nothing about it. */
static inline bool bk_is_drawn_by_its_past(const bk_rules *rules, const bk_state *state)
{
    return rules->course.ending && rules->course.ending(rules, state) != 0;
}

static inline int32_t bk_payoff_of_outcome(int32_t outcome, int32_t player)
{
    return outcome == BK_WINS(player) ? 1 : outcome == BK_DRAW || outcome == BK_ONGOING ? 0 : -1;
}

static inline void bk_payoffs_of(const bk_rules *rules, const bk_state *state, int32_t *payoffs)
{
    if (!rules->course.payoffs || !rules->course.payoffs(rules, state, payoffs)) {
        for (int32_t player = 0; player < rules->players; player++) {
            payoffs[player] = bk_payoff_of_outcome(rules->outcome(rules, state), player);
        }
    }
}

/* Plays a legal move on a copy of the state, and gives the outcome there. */
static inline int32_t bk_try_move(const bk_rules *rules, const bk_state *state, bk_move move,
                                  bk_state *after)
{
    rules->apply(rules, memcpy(after, state, rules->state_size), move, NULL);
    return rules->outcome(rules, after);
}

/*
 * The pass, which is a built-in game's only move without a cell; or -1. It is always legal, but
 * moves() lists it only when there is nothing else. Two in a row draw, so it never wins, and a
 * search needs it only where every listed move loses.
 */
static inline bk_move bk_pass_of(const bk_rules *rules)
{
    return rules->other_moves > 0 && !rules->is_foreign ? rules->move_space - 1 : -1;
}

/* A game with no board counts as one cell wherever cells stand for the cost of a move. */
static inline int32_t bk_cells_or_one(const bk_rules *rules)
{
    return BK_MAX(rules->rows * rules->cols, 1);
}

#endif

/**
 * @file
 * Games of your own: the table of rules, and the catalogue that holds such tables.
 */
#ifndef BOARDKIT_RULES_H
#define BOARDKIT_RULES_H

#include "cell.h"
#include "events.h"
#include "game.h"
#include "look.h"
#include "series.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup rules Your own game
 * @brief Write the rules of a game, and get history, saves, bots and analysis for it.
 *
 * Fill in a #bk_ruleset, add it to a catalogue, and open the game by its name. From then on it is
 * an ordinary #bk_game.
 *
 * A *state* is a block of plain bytes that holds all that changes in a game. The library owns it,
 * copies it and compares it, so it must hold no pointer. It is aligned for any 64-bit number. The
 * functions must depend on their arguments alone, and may be called from several threads at once.
 *
 * A result that breaks what is said here fails the call that was under way with #BK_ERROR_RULES,
 * and leaves the game as it was. bk_game_test_rules() says what was wrong.
 * @{
 */

/** Limits on a game of your own. */
enum {
    BK_MOST_PLAYERS = 8,    /**< Players. */
    BK_MOST_KEYS = 16,      /**< Keys of its setup. */
    BK_MOST_LISTED = 4096,  /**< Legal moves in one state, and results of one throw. */
    BK_MOST_CHANGES = 1024, /**< Events that the rules give for one move. */
    BK_MOST_ITEMS = 256     /**< Cards or dice in one zone. */
};

/** What a function may return, or write as its first cell, to fail on purpose. */
#define BK_RULES_FAILED INT32_MIN

/** The moves that are made on the board, and their numbers. */
enum {
    BK_MOVES_NONE = 0,   /**< There are none. */
    BK_MOVES_CELL = 1,   /**< One cell, `c3`. Its number is the cell's. */
    BK_MOVES_PAIR = 2,   /**< Two cells that share an edge, `c3-d3`: `4 * first + way`. */
    BK_MOVES_FROM_TO = 3 /**< From any cell to any other, `a2-c4`: `from * rows * cols + to`. */
};

/**
 * A key that a setup may give, as in `acme.hex(size=9)`. Saves keep its value. The names that files
 * use for themselves, such as `game`, `name`, `version` and `seed`, are refused.
 */
typedef struct bk_key {
    const char *name;  /**< Lower-case letters, digits and hyphens. NULL ends a list of keys. */
    int32_t usual;     /**< Its value if it is not given. */
    int32_t least;     /**< Its lowest value, 0 or more. */
    int32_t most;      /**< Its highest value. */
    const char *words; /**< Or NULL. Words with spaces between, `off on`, for 0, 1 and so on. */
} bk_key;

/**
 * One setup of a game. The library fills in the first two fields, bk_ruleset::configure fills in
 * the others that it needs, and every other function gets the result. Later releases may add
 * fields.
 */
typedef struct bk_setup {
    void *context;              /**< That of the ruleset. */
    int32_t keys[BK_MOST_KEYS]; /**< The values of the ruleset's keys, in their order. */
    int32_t state_size;         /**< The bytes of a state, from 1 to 65,536. It must be set. */
    int32_t players;            /**< From 1 to 8. It starts as 2. */
    int32_t rows;               /**< Up to 32; 0 for a game with no board. */
    int32_t cols;               /**< Up to 32; 0 for a game with no board. */
    int32_t board_moves;        /**< One of the `BK_MOVES_` numbers. */
    /**
     * How many other moves there are, such as a pass. Their numbers follow those of the moves on
     * the board. There may be 32,767 move numbers in all.
     */
    int32_t other_moves;
    /** A game that takes so many moves is a draw. It starts as 10,000; up to 100,000. */
    int32_t longest_game;
    /**
     * 0; or from 2 to 9, to draw when a position has come up that often within the last 128 moves.
     * Positions are alike if their bk_ruleset::hash is. It cannot go with bk_ruleset::view.
     */
    int32_t repetitions;
    uint64_t constants[64]; /**< For the game's own use, such as masks of this size of board. */
} bk_setup;

/** An event as the rules give it, from which the library makes a #bk_event. */
typedef struct bk_change {
    int32_t kind;     /**< `BK_EVENT_MOVE`, `SWAP`, `PLACE`, `TRANSFORM` or `REMOVE`. */
    int32_t cell;     /**< Where it happens. */
    int32_t source;   /**< For a move or a swap, the cell that a piece comes from. */
    int32_t contents; /**< What is placed, or what a piece turns into. */
} bk_change;

/**
 * The rules of a game. Only the fields down to `outcome` are needed: leave any other as 0.
 *
 * The library copies the table, but not what it points to. That must outlive every game, bot,
 * series, batch and graph that comes from it.
 */
typedef struct bk_ruleset {
    /** `sizeof(bk_ruleset)`, so that later releases can add fields. */
    int32_t size;
    /** From 1. Raise it when a change to the rules would make old saves play differently. */
    int32_t version;
    /** Lower-case letters, digits and hyphens, with a dot after the maker: `acme.reversi`. */
    const char *name;

    /** Fills in the setup. Returns NULL, or why these values of the keys are refused. */
    const char *(*configure)(bk_setup *setup);
    /** Makes the first state, out of one that is all zeros. */
    void (*start)(const bk_setup *setup, void *state);
    /** Whose turn it is, from 0. Turns need not alternate. It is not asked once the game is over.
     */
    int32_t (*player)(const bk_setup *setup, const void *state);
    /**
     * Lists the legal moves in any order, and returns how many. There must be one at least, if only
     * a pass, and there is room for #BK_MOST_LISTED. It is not asked once the game is over.
     */
    int32_t (*moves)(const bk_setup *setup, const void *state, bk_move *moves);
    /** Plays a legal move. */
    void (*apply)(const bk_setup *setup, void *state, bk_move move);
    /**
     * #BK_ONGOING, #BK_WINS(player) or #BK_DRAW. A solo game is won or #BK_LOST. With `payoff`, any
     * game may just be #BK_OVER.
     */
    int32_t (*outcome)(const bk_setup *setup, const void *state);

    /** Anything that the functions need, which they find in bk_setup::context. */
    void *context;
    /** The keys of a setup. */
    const bk_key *keys;

    /**
     * Writes the contents of the cells that are not empty, in reading order: an index of `symbols`,
     * or #BK_HOLE. By default, the first `rows * cols` bytes of the state are the cells.
     */
    void (*cells)(const bk_setup *setup, const void *state, int32_t *contents);
    /**
     * A character for each kind of contents, from 0: printable ASCII, but no space, quotation mark
     * or any of `# , ; / _`. The default is `.XOABCDEF`.
     */
    const char *symbols;
    /** A player's score, which may be negative. By default it is 0. */
    int32_t (*score)(const bk_setup *setup, const void *state, int32_t player);
    /** Says what the cells and scores do not show, in a line of up to 1,023 bytes, as `snprintf`
     * would. */
    int32_t (*describe)(const bk_setup *setup, const void *state, char *text, int32_t capacity);
    /** Why one of the moves is not legal in a game that goes on; or NULL to give no reason. */
    const char *(*why_illegal)(const bk_setup *setup, const void *state, bk_move move);

    /** A word for each other move, with spaces between: `roll hold`. By default, 0, 1, 2... */
    const char *move_names;
    /**
     * Writes any move in the game's own way, as `snprintf` would. The text has 1 to 63 letters,
     * digits, spaces and marks, but none of `, ; # = " '`.
     */
    int32_t (*write_move)(const bk_setup *setup, bk_move move, char *text, int32_t capacity);
    /** The move that a text names, or -1. By default, it is the one that is written so. */
    bk_move (*read_move)(const bk_setup *setup, const char *text);

    /**
     * If dice are to be thrown now, writes a weight for each possible result, and returns how many
     * there are. Otherwise it returns 0. The library asks after `start`, `apply` and `roll`, before
     * anything else. There is room for #BK_MOST_LISTED weights. Each is 0 or more, and they add up
     * to between 1 and `INT32_MAX`.
     */
    int32_t (*dice)(const bk_setup *setup, const void *state, int32_t *weights);
    /** Takes the result that the library has drawn, as an index of those weights. */
    void (*roll)(const bk_setup *setup, void *state, int32_t result);

    /**
     * How good a game that goes on looks for the player whose turn it is, from -10,000 to 10,000,
     * where 1,000 is a clear lead. With it, bots judge positions instead of playing them out.
     */
    int32_t (*evaluate)(const bk_setup *setup, const void *state);
    /**
     * Speeds up random play: gives a legal move without listing them. Each must be equally likely.
     * All 64 bits of `random` are random.
     */
    bk_move (*random_move)(const bk_setup *setup, const void *state, uint64_t random);
    /** A number that is equal just for states that play alike. By default, it is from the bytes. */
    uint64_t (*hash)(const bk_setup *setup, const void *state);

    /**
     * What a finished game is worth to a player, whose bot makes that as high as it can. Partners
     * get the same. With it, bots play games out, and do not use `evaluate`.
     */
    int32_t (*payoff)(const bk_setup *setup, const void *state, int32_t player);

    /**
     * Blanks out all that `player` may not know, which makes the state a *view*. It is called on
     * finished games too. Only `resample`, `cells`, `score`, `describe`, `hash`, `forfeit` and
     * `zone` are ever given a view, and `why_illegal` gets a state that fits the mover's. The keys
     * are public, but for `seed` and `position`. So are the number of moves, `player`, `mid_turn`,
     * `outcome` and the payoffs.
     */
    void (*view)(const bk_setup *setup, void *state, int32_t player);
    /**
     * Fills in the blanks of that player's view, to make a whole state that has this view. It may
     * be anyone's turn, or the game over. The 64 bits of `random` are all that it may choose by, so
     * seed a generator of your own with them.
     */
    void (*resample)(const bk_setup *setup, void *state, int32_t player, uint64_t random);

    /**
     * Gives the game the key `position`, and changes the state that `start` has made into that one.
     * If there is a board, the value begins with its rows, as bk_game_position() writes them. The
     * library reads those into `cells`, and `text` is whatever follows. Returns NULL, or why the
     * position is refused.
     */
    const char *(*position)(const bk_setup *setup, void *state, const int32_t *cells,
                            const char *text);

    /**
     * 1 if the last move was only part of a turn, as one jump is of a chain; else 0. The parts of a
     * turn are undone, redone, written and counted by bk_perft() as one.
     */
    int32_t (*mid_turn)(const bk_setup *setup, const void *state);

    /**
     * Lists what a move is about to do on the board, in order, and returns how many changes there
     * are. Moves that follow each other are shown at once. The library adds events for whatever
     * else turns out to differ. There is room for #BK_MOST_CHANGES.
     */
    int32_t (*events)(const bk_setup *setup, const void *state, bk_move move, bk_change *changes);

    /**
     * With `payoff`: what it is worth to a player that `quitter` resigns or runs out of time now,
     * which makes the game #BK_OVER. It may be given a view, so go by what all players can see.
     */
    int32_t (*forfeit)(const bk_setup *setup, const void *state, int32_t quitter, int32_t player);

    /**
     * How the game looks, in up to 32 KiB of lines such as `grid = hexagons`. The manual lists the
     * keys, and @ref look is how a host reads them.
     */
    const char *look;
    /**
     * Writes what lies in the look's `zone-0`, `zone-1` and so on, and returns how many items there
     * are: the numbers of cards or #BK_FACE_DOWN, the pips of dice, or a counter's one number.
     * `player` is whose zone it is, or -1 if it is shared. There is room for #BK_MOST_ITEMS.
     */
    int32_t (*zone)(const bk_setup *setup, const void *state, int32_t zone, int32_t player,
                    int32_t *items);

    /**
     * 1 if the library must start no thread of its own for these functions, as where they call into
     * a script. Every option `threads` then counts as 1.
     */
    int32_t one_thread;
} bk_ruleset;

/** Marks the function that a shared library of rules exports. */
#if defined(_WIN32)
#define BK_RULES_EXPORT __declspec(dllexport)
#elif defined(__GNUC__)
#define BK_RULES_EXPORT __attribute__((visibility("default")))
#else
#define BK_RULES_EXPORT
#endif

/**
 * Your library defines this, so that the terminal program and Python can load it. It need not link
 * boardkit.
 *
 * @return Its ruleset number `index`, from 0; or NULL past the last.
 */
BK_RULES_EXPORT const bk_ruleset *bk_exported_rules(int32_t index);

/** Rulesets, by their names and versions. */
typedef struct bk_catalog bk_catalog;

/** @return An empty catalogue to free with bk_catalog_free(), or NULL for lack of memory. */
BK_API bk_catalog *bk_catalog_new(void);

/** Frees a catalogue. Games that were opened through it live on. Accepts NULL. */
BK_API void bk_catalog_free(bk_catalog *catalog);

/**
 * Adds a ruleset. A name may come in several versions: a save gets its own, and a setup the
 * highest.
 *
 * @return #BK_OK, or #BK_ERROR_RULES with the cause in `error`.
 */
BK_API bk_status bk_catalog_add(bk_catalog *catalog, const bk_ruleset *rules, bk_error *error);

/** As bk_game_load_with(), for the games of the catalogue as well as those that are built in. */
BK_API bk_game *bk_catalog_open_game(const bk_catalog *catalog, const char *bytes, int32_t length,
                                     const char *overrides, bk_error *error);

/** Likewise bk_series_new(). For a saved series, which takes no `options`, bk_series_load(). */
BK_API bk_series *bk_catalog_open_series(const bk_catalog *catalog, const char *bytes,
                                         int32_t length, const char *options, bk_error *error);

/**
 * Copies the current state of a game of your own, so that a host can show it.
 *
 * @return Its size in bytes, or #BK_ERROR_WRONG_GAME for a built-in game.
 */
BK_API int32_t bk_game_state(const bk_game *game, void *state, int32_t capacity);

/** Writes what bk_ruleset::describe says, which in most games is nothing. @return Its length. */
BK_API int32_t bk_game_describe(const bk_game *game, char *text, int32_t capacity);

/**
 * Says why a move is illegal: in the game's own words if it has any, and else as
 * bk_status_message() would.
 *
 * @return The length, which is 0 for a legal move.
 */
BK_API int32_t bk_game_why_illegal(const bk_game *game, bk_move move, char *text, int32_t capacity);

/**
 * Plays random games from the start, and looks for the usual mistakes in new rules: a bad result, a
 * state that depends on more than the moves or has bytes that were never set, a move that does not
 * read back as it is written, a resampled state that has another view, and legal moves that depend
 * on what the mover cannot see.
 *
 * `options` may be NULL, or change the defaults `games=100,seed=1`. A game counts once more for
 * every 250 moves.
 *
 * @return #BK_OK, or #BK_ERROR_RULES with the first mistake, and the moves that led to it, in
 * `error`.
 */
BK_API bk_status bk_game_test_rules(const bk_game *game, const char *options, bk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif

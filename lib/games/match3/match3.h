/* Match-3: its setup, its state, and the parts that work on them. */
#ifndef BK_GAMES_MATCH3_MATCH3_H
#define BK_GAMES_MATCH3_MATCH3_H

#include "boardkit/match3.h"
#include "games/match3/layout.h"
#include "games/rules.h"

enum {
    MATCH3_COLORS = 8,
    MATCH3_MOVE_LIMIT = 100000,
    MATCH3_DEALT = 1 << 14 /* in the contents of a setup: the cell is a `?` */
};

/* The keys of `points`, in order. */
enum {
    POINTS_PIECE,
    POINTS_FOUR,
    POINTS_CORNER,
    POINTS_FIVE,
    POINTS_ICE,
    POINTS_JELLY,
    POINTS_MOVE,
    POINTS_COUNT
};

/* The words of `specials` and of `clear`, as bits in that order. */
enum { MAKES_STRIPED = 1, MAKES_WRAPPED = 2, MAKES_BOMB = 4 };
enum { CLEAR_ICE = 1, CLEAR_JELLY = 2 };

/* A board is one bit mask for each of these. A number takes several, lowest bit first. */
enum {
    PLANE_COLOR,                       /* three: the colour, from 0 */
    PLANE_ROW_STRIPE = 3,              /* with the next two, a BK_SPECIAL_ number: */
    PLANE_COLUMN_STRIPE,               /* both stripes make a wrapped piece */
    PLANE_BOMB,                        /* the last of the planes that travel with a piece */
    PLANE_PIECE,                       /* any piece */
    PLANE_ICE,                         /* three: the layers */
    PLANE_JELLY = PLANE_ICE + 3,       /* two: the layers */
    PLANE_SHELTERED = PLANE_JELLY + 2, /* from here on, derived: there is ice somewhere above */
    PLANE_SWAP_RIGHT,                  /* a swap with the cell to the right is legal */
    PLANE_SWAP_DOWN,
    PLANE_COUNT
};

/* What a player can see beside the board. */
typedef struct match3_progress {
    int64_t score;
    int32_t wanted[MATCH3_COLORS]; /* pieces still to collect */
    int32_t ice, jelly;            /* layers left */
    int32_t moves_played, moves_left;
} match3_progress;

/* What no player can see. */
typedef struct match3_future {
    uint64_t seed, refill_key, shuffles;
    uint32_t drawn[BK_SIDE_LIMIT]; /* the new pieces that each column has had */
} match3_future;

typedef struct match3_state {
    match3_progress progress;
    match3_future future;
    int64_t outcome;
    uint64_t planes[]; /* PLANE_COUNT masks of layout.words words */
} match3_state;

enum {
    MATCH3_STATE_LIMIT = sizeof(match3_state) + sizeof(uint64_t) * PLANE_COUNT * MATCH3_WORD_LIMIT
};

typedef struct match3_engine match3_engine;

typedef struct match3_rules {
    bk_rules base;
    const match3_engine *engine;
    match3_layout layout;
    int32_t colors, specials, clear;
    int32_t collected_colors; /* a bit for each colour that is a goal */
    int32_t points[POINTS_COUNT];
    int64_t target;
    bool refill, play_every_move;
    bool ends_at_goals; /* there are goals, and meeting them wins at once */
    match3_progress initial;
    bool holds_deal; /* `board` has the colours that `dealt_seed` gives to its `?` cells */
    uint64_t dealt_seed;
    int16_t board[]; /* the contents at the start, with MATCH3_DEALT on each `?` */
} match3_rules;

extern const bk_game_type bk_match3_type;

static inline const match3_rules *match3_rules_of(const bk_rules *rules)
{
    return (const match3_rules *)(const void *)rules;
}

/* symbols.c */
extern const bk_alphabet bk_match3_alphabet;

/* levels.c: adds the keys of a built-in level, if the document asks for one. */
void bk_match3_expand_level(bk_document *document);

/* table.c: fills in the functions, for rules whose keys have been read. */
void bk_match3_fill_table(match3_rules *rules);

/* The board that a seed starts from, before any shuffle, in `cells` and packed into the state. */
bool bk_match3_first_board(const match3_rules *rules, match3_state *state, uint64_t seed,
                           int32_t *cells);

/* keys.c: the keys that do not describe the board. A fault goes into the document. */
void bk_match3_read_keys(match3_rules *rules, bk_document *document);
void bk_match3_write_keys(const bk_rules *base, bk_keys *keys);

/* setup.c */
void bk_match3_write_board(const match3_rules *rules, bk_keys *keys);

/* planes.c */
void bk_match3_pack(const match3_rules *rules, match3_state *state, const int32_t *cells);
void bk_match3_unpack(const match3_rules *rules, const match3_state *state, int32_t *cells);

/* moves.c */
int32_t bk_match3_moves(const bk_rules *base, const bk_state *state, bk_move *moves);
bk_move bk_match3_listed_as(const bk_rules *base, const bk_state *state, bk_move move);
bk_status bk_match3_check(const bk_rules *base, const bk_state *state, bk_move move);

/* boosters.c. An action is its kind plus MATCH3_ACTION_KINDS times its cell or count. */
enum { MATCH3_HIT, MATCH3_SHUFFLE, MATCH3_ADD_MOVES, MATCH3_ACTION_KINDS };
bk_status bk_match3_parse_action(const bk_rules *base, const char *text, int32_t *action);
void bk_match3_write_action(const bk_rules *base, int32_t action, bk_writer *writer);
bk_status bk_match3_act(const bk_rules *base, bk_state *state, int32_t action, bk_sink *sink);

/* goals.c */
int32_t bk_match3_list_goals(const bk_rules *base, const bk_state *state, bk_goal *goals);
int64_t bk_match3_still_to_remove(const match3_rules *rules, const match3_progress *progress);
bool bk_match3_goals_met(const match3_rules *rules, const match3_progress *progress);
int32_t bk_match3_count_stars(const bk_rules *base, const bk_state *state);

/* knowledge.c */
void bk_match3_rate(const bk_rules *base, const bk_state *state, const bk_move *moves,
                    int32_t count, int64_t *ratings);
int32_t bk_match3_evaluate(const bk_rules *base, const bk_state *state);
void bk_match3_fill_presets(match3_rules *rules);

#endif

/* What a game knows that helps a bot. A game fills in what it has, and the rest stays 0 or NULL. */
#ifndef BK_GAMES_ADVICE_H
#define BK_GAMES_ADVICE_H

#include "base/table.h"
#include "board/grid.h"
#include "boardkit/game.h"
#include "games/sketch.h"

/* A position: `state_size` plain bytes with no pointers, aligned as a uint64_t. */
typedef void bk_state;

typedef struct bk_rules bk_rules;
typedef struct bk_algorithm bk_algorithm; /* see search.h */

/* A move worth searching. */
typedef struct bk_candidate {
    bk_move move;
    int32_t weight; /* 1 or more, in proportion to how promising the move looks */
} bk_candidate;

/* A move as a person sees it. Only the order of the gains matters, and the two can be added. */
typedef struct bk_glance {
    int32_t prominence; /* from 1 for a move that is hard to spot, to 100 */
    int64_t gain;       /* what it brings at once */
    int64_t groundwork; /* what it prepares for later, or below 0 uses up */
} bk_glance;

/* What `easy`, `medium` or `hard` means for one setup. */
typedef struct bk_preset {
    const char *algorithm;   /* a name from bots/algorithms.c */
    const bk_algorithm *own; /* or else the game's own search */
    int64_t nodes;
    int32_t depth;     /* 0 for no limit */
    int32_t oversight; /* for `greedy`: the percent chance of overlooking each good move in turn */
    int32_t blur;      /* for a search that uses evaluate(): the most by which it misjudges */
    int32_t ms;        /* where the cost of a node is unknown: a limit on the time too; else 0 */
} bk_preset;

enum { BK_EASY, BK_MEDIUM, BK_HARD, BK_PRESET_COUNT };

/* evaluate() stays within plus and minus this; about a tenth of it is a clear lead. */
enum { BK_EVALUATION_LIMIT = 10000 };

/* More moves than any game of two players lasts. */
enum { BK_NEVER = BK_CELL_LIMIT + 1 };

/* Adds a move to a list that is kept heaviest first and at most `limit` long. Gives its length. */
BK_INLINE int32_t bk_shortlist(bk_candidate *list, int32_t count, int32_t limit, bk_move move,
                               int32_t weight)
{
    if (count == limit) {
        if (list[count - 1].weight >= weight) {
            return count;
        }
        count--;
    }
    int32_t at = count;
    for (; at > 0 && list[at - 1].weight < weight; at--) {
        list[at] = list[at - 1];
    }
    list[at] = (bk_candidate){move, weight};
    return count + 1;
}

BK_INLINE int32_t bk_clamp_evaluation(int32_t value)
{
    return BK_MAX(-BK_EVALUATION_LIMIT, BK_MIN(value, BK_EVALUATION_LIMIT));
}

/*
 * For a game whose hash() may differ from one language to the next, since it comes from the bytes
 * of a state. Bots let that tell positions apart, and leave all that could sway a choice to these.
 */
typedef struct bk_neutrality {
    /* A number from all that the players are shown. */
    uint64_t (*appearance)(const bk_rules *rules, const bk_state *state);
    bk_table_entry (*find)(const bk_table *table, uint64_t key);
    void (*put)(bk_table *table, const bk_table_entry *entry);
} bk_neutrality;

/* Each expects a game that goes on, unless it says otherwise. */
typedef struct bk_advice {
    bk_preset presets[BK_PRESET_COUNT];
    /* For `greedy`: how good each move looks, one move ahead. Only the order matters. */
    void (*rate)(const bk_rules *rules, const bk_state *state, const bk_move *moves, int32_t count,
                 int64_t *ratings);
    /* For `player`, in a solo game: how each move strikes a person. */
    void (*glance)(const bk_rules *rules, const bk_state *state, const bk_move *moves,
                   int32_t count, bk_glance *glances);
    /*
     * How good the position looks for the player whose turn it is. A solo game judges finished
     * positions too.
     */
    int32_t (*evaluate)(const bk_rules *rules, const bk_state *state);
    /*
     * One or more moves worth searching, best first. If `*complete` is true on entry, or is set on
     * return, no move left out but a pass does better than the best one listed, so results are
     * proofs.
     */
    int32_t (*candidates)(const bk_rules *rules, const bk_state *state, bk_candidate *candidates,
                          bool *complete);
    /* Whether a move wins at once, whatever the dice. `spare` is room for a state. */
    bool (*wins_surely)(const bk_rules *rules, const bk_state *state, bk_move move,
                        bk_state *spare);
    /* An outcome under perfect play that is certain without searching, or BK_ONGOING. */
    int32_t (*verdict)(const bk_rules *rules, const bk_state *state);
    /*
     * The moves to try before trusting evaluate(), best first; often none. Sets `*compelled` if
     * every other move loses.
     */
    int32_t (*forcing)(const bk_rules *rules, const bk_state *state, bk_candidate *candidates,
                       bool *compelled);
    /* Against the best defence, `player` cannot win in fewer moves of both sides; or BK_NEVER. */
    int32_t (*soonest_win)(const bk_rules *rules, const bk_state *state, int32_t player);
    /* Against the best defence, the mover loses within so many moves of both sides; or BK_NEVER. */
    int32_t (*latest_loss)(const bk_rules *rules, const bk_state *state);
    /*
     * The first player's winning move from a table of openings, or -1. The game must suit the
     * search that carries on from there: see bots/alphabeta/sequel.h.
     */
    bk_move (*opening)(const bk_rules *rules, const bk_state *state);
    /* As hash(), and equal for turned and mirrored positions too. Also for finished games. */
    uint64_t (*symmetric_hash)(const bk_rules *rules, const bk_state *state);
    /* The move of `scripted`. */
    bk_move (*script)(const bk_rules *rules, const bk_state *state);
    /*
     * What a network sees, as `player`, of any position: see games/encoding.h. Returns how many
     * planes there are; with NULL, only that.
     */
    int32_t (*planes)(const bk_rules *rules, const bk_state *state, int32_t player, float *planes);
    /*
     * What training learns from, in place of the cells, in a game without draws. Every trait is
     * below `traits`. Stored weights depend on what each one means.
     */
    void (*sketch)(const bk_rules *rules, const bk_state *state, bk_sketch *sketch);
    int32_t traits;
    /* A file of weights for that, which bots use unless they are given another. */
    int32_t weights_length;
    const uint8_t *weights;
    const bk_neutrality *neutrality;
} bk_advice;

/* A bot's transposition table. With several threads, its choice is not repeatable anyway. */
BK_INLINE bk_table_entry bk_recall(const bk_advice *advice, const bk_table *table, uint64_t key)
{
    return advice->neutrality && !table->is_shared ? advice->neutrality->find(table, key)
                                                   : bk_table_find(table, key);
}

BK_INLINE void bk_remember(const bk_advice *advice, bk_table *table, const bk_table_entry *entry)
{
    (advice->neutrality && !table->is_shared ? advice->neutrality->put : bk_table_put)(table,
                                                                                       entry);
}

#endif

/*
 * Prints gravity/opening_lines.h: a winning move for the positions that the first player of four in
 * a row can meet, if they always play that move. It has all those of the first few turns, and then
 * each that the search of bots/alphabeta/sequel.h cannot prove. A move wins if every reply leaves a
 * position that is won in one of those ways, so the table and the sequel are a whole strategy.
 */
#include "analysis/prover.h"
#include "bots/alphabeta/sequel.h"
#include "play/game.h"

#include <boardkit/boardkit.h>
#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 7, LAST_FULL_TURN = 6, LONGEST_LINE = 42, ENTRY_LIMIT = 4096, MEMORY_MIB = 500 };

/* A position, and the column that wins there, or -1. Mirror images have entries of their own. */
typedef struct entry {
    uint64_t hash, symmetric_hash;
    int32_t column;
    bool is_printed;
} entry;

typedef struct workshop {
    bk_game *game;
    const bk_rules *rules;
    bk_bot *guide;
    bk_prover prover; /* one for all, since the proofs share much */
    bk_sequel sequel;
    entry entries[ENTRY_LIMIT];
    int32_t count;
    int32_t longest; /* the most stones in any entry that is won */
} workshop;

static void require(bool condition)
{
    if (!condition) {
        fprintf(stderr, "out of memory\n");
        exit(1);
    }
}

/* The entry of the game's position or of its mirror image, or NULL. */
static entry *find(workshop *shop)
{
    uint64_t key = shop->rules->advice.symmetric_hash(shop->rules, shop->game->state);
    for (int32_t i = 0; i < shop->count; i++) {
        if (shop->entries[i].symmetric_hash == key) {
            return &shop->entries[i];
        }
    }
    return NULL;
}

/* Every move, the most promising first, since to refute a move costs as much as to prove one. */
static int32_t rank_moves(workshop *shop, bk_hint *hints)
{
    require(bk_bot_start(shop->guide, shop->game, COLUMNS) == BK_OK);
    bk_bot_think(shop->guide, 0, 0);
    return bk_bot_hints(shop->guide, hints, COLUMNS, sizeof *hints);
}

static bool is_won(workshop *shop);

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool is_lost(workshop *shop)
{
    if (bk_game_outcome(shop->game) != BK_ONGOING) {
        return bk_game_outcome(shop->game) == BK_FIRST_WINS;
    }
    /* The solver refutes a wrong move much sooner than the walk below would. */
    if (bk_game_cursor(shop->game) > LAST_FULL_TURN + 1) {
        require(bk_prover_ask(&shop->prover, shop->game->state, 0) == BK_OK &&
                bk_prover_work(&shop->prover, INT64_MAX) == BK_OK);
        if (shop->prover.bound >= 0) {
            return false;
        }
    }
    bk_move replies[COLUMNS];
    int32_t count = bk_game_legal_moves(shop->game, replies, COLUMNS);
    bool all_lose = true;
    for (int32_t i = 0; all_lose && i < count; i++) {
        bk_game_play(shop->game, replies[i]);
        all_lose = bk_game_outcome(shop->game) == BK_ONGOING && is_won(shop);
        bk_game_undo(shop->game);
    }
    return all_lose;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static bool is_won(workshop *shop)
{
    const bk_rules *rules = shop->rules;
    entry *known = find(shop);
    if (known) {
        return known->column >= 0;
    }
    if (bk_game_cursor(shop->game) > LAST_FULL_TURN) {
        bk_sequel_open(&shop->sequel, rules);
        bk_sequel_ask(&shop->sequel, shop->game->state, -1);
        bk_sequel_work(&shop->sequel, BK_SEQUEL_NODES);
        if (shop->sequel.answer == SEQUEL_WON) {
            return true;
        }
    }
    require(shop->count < ENTRY_LIMIT);
    known = &shop->entries[shop->count++];
    *known = (entry){rules->hash(rules, shop->game->state),
                     rules->advice.symmetric_hash(rules, shop->game->state), -1, false};
    bk_hint moves[COLUMNS];
    for (int32_t i = 0, count = rank_moves(shop, moves); known->column < 0 && i < count; i++) {
        bk_game_play(shop->game, moves[i].move);
        known->column = is_lost(shop) ? moves[i].move % COLUMNS : -1;
        bk_game_undo(shop->game);
    }
    if (known->column >= 0) {
        shop->longest = BK_MAX(shop->longest, bk_game_cursor(shop->game));
    }
    fprintf(stderr, "%d positions, %lld nodes\r", (int)shop->count, (long long)shop->prover.nodes);
    return known->column >= 0;
}

/* False if the column is full, or the game is over. */
static bool drop(workshop *shop, int32_t column, char *line)
{
    line[bk_game_cursor(shop->game)] = (char)('1' + column);
    bk_move cell = shop->rules->notation.landing(shop->rules, shop->game->state, column);
    return bk_game_play(shop->game, cell) == BK_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void print_lines(workshop *shop, char *line)
{
    bk_game *game = shop->game;
    entry *known = find(shop);
    if (!known || known->is_printed) {
        return;
    }
    known->is_printed = true;
    bool is_mirrored = known->hash != shop->rules->hash(shop->rules, game->state);
    drop(shop, is_mirrored ? COLUMNS - 1 - known->column : known->column, line);
    printf("\"%.*s\", ", (int)bk_game_cursor(game), line);
    for (int32_t column = 0; column < COLUMNS; column++) {
        if (drop(shop, column, line)) {
            print_lines(shop, line);
            bk_game_undo(game);
        }
    }
    bk_game_undo(game);
}

int main(void)
{
    static workshop shop;
    shop.game = bk_game_new("connect4", NULL);
    /* It reads the old table, which saves time. Its moves are proved again like any other. */
    shop.guide = bk_bot_new("alphabeta(nodes=100000)", NULL);
    require(shop.game && shop.guide);
    shop.rules = bk_built_in(shop.game->rules);
    shop.prover = (bk_prover){.rules = shop.rules, .memory = (size_t)MEMORY_MIB << 20};
    bool has_won = is_won(&shop);
    fprintf(stderr, "\n%s", has_won ? "" : "the first player does not win\n");
    if (has_won) {
        char line[LONGEST_LINE + 1];
        printf("/* Written by `tests/weights/gravity openings`. Part of opening.c. */\n\n"
               "static const char winning_lines[][%d] = {",
               (int)shop.longest + 2);
        print_lines(&shop, line);
        printf("};\n");
    }
    bk_prover_close(&shop.prover);
    bk_bot_free(shop.guide);
    bk_game_free(shop.game);
    return !has_won;
}

/*
 * Pig. Roll a die as often as you dare, and add up the pips. Hold to bank them, but a 1 loses them
 * and ends your turn. The first to reach 100 wins.
 *
 * It shows dice, several players, turns that do not alternate, and a game with no board.
 */
#include <boardkit/rules.h>

enum { PLAYERS };       /* the place of each key */
enum { DIE, AT_STAKE }; /* and of each zone */
enum { ROLL, HOLD };
enum { GOAL = 100 };

static const bk_key keys[] = {{.name = "players", .usual = 2, .least = 2, .most = BK_MOST_PLAYERS},
                              {0}};

struct pig {
    int32_t banked[BK_MOST_PLAYERS];
    int32_t at_stake;
    int32_t player;
    int16_t is_rolling;
    int16_t pips; /* of the last roll, until the next move */
};

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct pig);
    setup->players = setup->keys[PLAYERS];
    setup->other_moves = 2;
    /* Bad luck has no limit, but even players who never hold need only some 600 moves. */
    setup->longest_game = 30000;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct pig *game = state;
    return game->player;
}

/* A turn begins with a roll, or else the players could hold for ever. */
static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    const struct pig *game = state;
    list[0] = ROLL;
    list[1] = HOLD;
    return game->at_stake > 0 ? 2 : 1;
}

static void end_turn(const bk_setup *setup, struct pig *game, int32_t gain)
{
    game->banked[game->player] += gain;
    game->at_stake = 0;
    if (game->banked[game->player] < GOAL) {
        game->player = game->player + 1 < setup->players ? game->player + 1 : 0;
    }
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct pig *game = state;
    game->pips = 0;
    if (move == ROLL) {
        game->is_rolling = 1;
    } else {
        end_turn(setup, game, game->at_stake);
    }
}

/* Result 0 never comes up, so that the number of a result is its pips. */
static int32_t dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    const struct pig *game = state;
    if (!game->is_rolling) {
        return 0;
    }
    for (int32_t pips = 0; pips <= 6; pips++) {
        weights[pips] = pips > 0;
    }
    return 7;
}

static void roll(const bk_setup *setup, void *state, int32_t pips)
{
    struct pig *game = state;
    game->is_rolling = 0;
    game->pips = (int16_t)pips;
    game->at_stake += pips;
    if (pips == 1) {
        end_turn(setup, game, 0);
    } else if (game->banked[game->player] + game->at_stake >= GOAL) {
        end_turn(setup, game, game->at_stake);
    }
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct pig *game = state;
    return game->banked[game->player] >= GOAL ? BK_WINS(game->player) : BK_ONGOING;
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    const struct pig *game = state;
    return game->banked[whose];
}

static const char *why_illegal(const bk_setup *setup, const void *state, bk_move move)
{
    return "there is nothing to hold until you roll";
}

static const char look[] = "title = Pig\n"
                           "about = Roll as often as you dare, and the pips add up. Hold to bank "
                           "them. A 1 loses all that\n"
                           "  is at stake, and ends your turn. The first to 100 wins.\n"
                           "zone-0 = Die kind:dice\n"
                           "zone-1 = At stake kind:counter\n";

static int32_t zone(const bk_setup *setup, const void *state, int32_t which, int32_t whose,
                    int32_t *items)
{
    const struct pig *game = state;
    items[0] = which == DIE ? game->pips : game->at_stake;
    return which == AT_STAKE || game->pips > 0;
}

static const bk_ruleset pig = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.pig",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .keys = keys,
    .score = score,
    .why_illegal = why_illegal,
    .move_names = "roll hold",
    .dice = dice,
    .roll = roll,
    .look = look,
    .zone = zone,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &pig : NULL;
}

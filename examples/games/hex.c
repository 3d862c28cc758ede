/*
 * Hex, with no swap rule. The players place stones in turn: X to join the top row to the bottom
 * row, and O to join the sides. A cell touches the four beside it, the one above to its right, and
 * the one below to its left.
 *
 * It shows a key, a state whose size depends on it, a shortcut for random play, and a position
 * to start from.
 */
#include <boardkit/rules.h>

#include <string.h>

enum { SIZE }; /* the place of each key */
enum { MOST_SIZE = 19, MOST_CELLS = MOST_SIZE * MOST_SIZE };

static const bk_key keys[] = {{.name = "size", .usual = 11, .least = 2, .most = MOST_SIZE}, {0}};

/*
 * A player's stones are a word for each line from their first edge to their last: rows for X, and
 * columns for O. That makes the same neighbours for both. Line 0 is the first edge itself, and the
 * line after the last stays empty.
 */
struct side {
    uint32_t loose[MOST_SIZE + 2];
    uint32_t joined[MOST_SIZE + 2]; /* to the first edge */
};

struct hex {
    struct side sides[2];
    int32_t stones;
    int32_t outcome;
    uint8_t cells[MOST_CELLS];
};

static const char *configure(bk_setup *setup)
{
    int32_t size = setup->keys[SIZE];
    setup->state_size = (int32_t)offsetof(struct hex, cells) + size * size;
    setup->rows = setup->cols = size;
    setup->board_moves = BK_MOVES_CELL;
    setup->longest_game = size * size;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
    struct hex *game = state;
    game->sides[0].joined[0] = game->sides[1].joined[0] = UINT32_MAX;
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct hex *game = state;
    return game->stones & 1;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    const struct hex *game = state;
    int32_t area = setup->rows * setup->cols;
    int32_t length = 0;
    for (int32_t cell = 0; cell < area; cell++) {
        list[length] = cell;
        length += game->cells[cell] == 0;
    }
    return length;
}

/* The loose stones of a line that touch a joined one. */
static uint32_t touching(const struct side *side, int32_t line)
{
    uint32_t before = side->joined[line - 1];
    uint32_t beside = side->joined[line];
    uint32_t after = side->joined[line + 1];
    return side->loose[line] & (before | after | (before | beside) >> 1 | (after | beside) << 1);
}

/* Joins stones until none is left to join, going back a line whenever one has changed. */
static void spread(struct side *side, int32_t line, int32_t size)
{
    for (int32_t last = line; line <= last;) {
        uint32_t found = touching(side, line);
        if (!found) {
            line++;
            continue;
        }
        side->loose[line] &= ~found;
        side->joined[line] |= found;
        last += line == last && line < size;
        line -= line > 1;
    }
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    struct hex *game = state;
    int32_t size = setup->cols;
    int32_t mover = game->stones++ & 1;
    int32_t place[2] = {move / size, move % size};
    int32_t line = place[mover] + 1;
    struct side *side = &game->sides[mover];
    game->cells[move] = (uint8_t)(1 + mover);
    side->loose[line] |= (uint32_t)1 << place[1 - mover];
    if (touching(side, line)) {
        spread(side, line, size);
        game->outcome = side->joined[size] ? BK_WINS(mover) : BK_ONGOING;
    }
}

/* The rows may be followed by whose turn it is. By default that is O if X has more stones. */
static const char *position(const bk_setup *setup, void *state, const int32_t *contents,
                            const char *text)
{
    struct hex *game = state;
    int32_t lead = 0;
    int32_t winner = BK_ONGOING;
    for (int32_t cell = 0; cell < setup->rows * setup->cols; cell++) {
        if (contents[cell] < 0 || contents[cell] > 2) {
            return "a cell holds X, O or a dot";
        }
        if (contents[cell] > 0) {
            game->stones = contents[cell] - 1;
            apply(setup, game, cell);
            winner = winner ? winner : game->outcome;
            lead += contents[cell] == 1 ? 1 : -1;
        }
    }
    if (strlen(text) > 1 || !strchr("XxOo", *text)) {
        return "after the rows, write X or O for the player to move";
    }
    game->stones = *text ? *text == 'O' || *text == 'o' : lead > 0;
    game->outcome = winner;
    return NULL;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct hex *game = state;
    return game->outcome;
}

static void cells(const bk_setup *setup, const void *state, int32_t *contents)
{
    const struct hex *game = state;
    for (int32_t cell = 0; cell < setup->rows * setup->cols; cell++) {
        contents[cell] = game->cells[cell];
    }
}

/* Tries cells until one is empty, which takes two or three tries on average. */
static bk_move random_move(const bk_setup *setup, const void *state, uint64_t random)
{
    const struct hex *game = state;
    uint64_t area = (uint64_t)setup->rows * (uint64_t)setup->cols;
    for (;; random = random * 6364136223846793005U + 1) {
        bk_move cell = (bk_move)((random >> 32) * area >> 32);
        if (game->cells[cell] == 0) {
            return cell;
        }
    }
}

static const char look[] =
    "title = Hex\n"
    "about = Place a stone on any empty cell. Red wins by joining the top to the bottom with a\n"
    "  chain of stones, and Blue by joining the left to the right.\n"
    "grid = hexagons\n"
    "edges = top:red bottom:red left:blue right:blue\n"
    "player-0 = Red color:red\n"
    "player-1 = Blue color:blue\n"
    "piece-1 = red stone color:red\n"
    "piece-2 = blue stone color:blue\n";

static const bk_ruleset hex = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.hex",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .keys = keys,
    .cells = cells,
    .random_move = random_move,
    .position = position,
    .look = look,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &hex : NULL;
}

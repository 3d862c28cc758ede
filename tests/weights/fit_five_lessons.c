/* Turns games into the positions that the network learns from. */
#include "fit_five.h"

#include "play/game.h"

#include <boardkit/boardkit.h>
#include <math.h>

enum { MOST_LESSONS = 1500000, MOST_CELLS = 180000000 };

/* A position's chance is this much that of the next, and for the rest the bot's opinion. */
static const float hindsight = 0.75F;

typedef struct record {
    int32_t length, outcome;
    int32_t spots[LONGEST_GAME];
    int32_t values[LONGEST_GAME]; /* a hint's, in thousandths */
} record;

typedef struct course {
    five_board board;
    lesson *lessons;
    lesson_cell *cells;
    int32_t count, cell_count;
} course;

static bool read_record(FILE *games, record *game)
{
    char line[16 * LONGEST_GAME];
    char *cursor = fgets(line, sizeof line, games);
    for (game->length = 0; cursor; game->length++) {
        int32_t move = (int32_t)strtol(cursor, &cursor, 10);
        game->outcome = (int32_t)strtol(cursor, &cursor, 10);
        if (move < 0 || move >= SIDE * SIDE || game->length == LONGEST_GAME) {
            return move < 0;
        }
        game->spots[game->length] = move / SIDE * FIVE_ROW + move % SIDE;
        game->values[game->length] = game->outcome;
    }
    return false;
}

static lesson_cell describe_cell(const five_board *board, int32_t spot, bool is_move)
{
    const int32_t mover = five_now(board)->mover;
    const uint32_t code = five_cell_at(board, spot)->code;
    lesson_cell cell = {.is_move = is_move};
    for (int32_t way = 0; way < MNK_DIRECTIONS && !five_is_bare(code); way++) {
        cell.lines[way] =
            (uint8_t)(five_shape_in(code, way, mover) | five_shape_in(code, way, 1 - mover) << 4);
    }
    for (int32_t role = 0; role < 2; role++) {
        cell.offsets[role] = (uint8_t)five_offset(spot, five_recent_spot(board, 1 - role));
    }
    return cell;
}

static void add_lesson(course *all, float chance, int32_t chosen)
{
    const five_board *board = &all->board;
    const five_totals *now = five_now(board);
    lesson *added = &all->lessons[all->count++];
    *added = (lesson){.cells = &all->cells[all->cell_count],
                      .chosen = -1,
                      .chance = chance,
                      .is_pressed = five_waiter_has(board, MAKES_FORK)};
    for (int32_t role = 0; role < 2; role++) {
        for (int32_t i = 0; i < FIVE_THREATS; i++) {
            added->threats[role][i] =
                (uint8_t)BK_MIN(now->makes[now->mover ^ role][MAKES_THREE + i], 2);
        }
    }
    five_move moves[FIVE_SPOTS];
    bool is_move[FIVE_SPOTS] = {false};
    for (int32_t i = bk_five_list(board, five_list_needed(board), moves); i > 0; i--) {
        is_move[moves[i - 1].spot] = true;
    }
    for (int32_t spot = 0; spot < SIDE * FIVE_ROW; spot++) {
        if (is_move[spot] || !five_is_bare(five_cell_at(board, spot)->code)) {
            added->chosen = spot == chosen && is_move[spot] ? added->count : added->chosen;
            all->cells[all->cell_count++] = describe_cell(board, spot, is_move[spot]);
            added->count++;
        }
    }
}

/* Undoes the squashing of a hint's value. */
static float chance_by(int32_t thousandths)
{
    float opinion = (float)thousandths / 1000.1F;
    return 1 / (1 + expf(-2 * opinion / (1 - fabsf(opinion))));
}

/* Goes back from the end, to know where a win by fours alone began: the search sees those. */
static void add_game(course *all, const record *game)
{
    five_board *board = &all->board;
    for (int32_t i = 0; i < game->length; i++) {
        bk_five_play(board, game->spots[i]);
    }
    bool is_all_fours = game->outcome == BK_FIRST_WINS || game->outcome == BK_SECOND_WINS;
    float chance = 0.5F;
    for (int32_t i = game->length - 1; i >= 0; i--) {
        bk_five_undo(board);
        const int32_t value = game->values[i];
        const bool is_forced = five_waiter_has(board, MAKES_FIVE);
        is_all_fours &= is_forced || game->outcome == BK_FIRST_WINS + i % 2;
        if (value == UNCHOSEN) {
            continue;
        }
        chance = value > 950 ? 1 : hindsight * (1 - chance) + (1 - hindsight) * chance_by(value);
        if (!is_forced && bk_five_foresee(board) == 0) {
            add_lesson(all, is_all_fours ? -1 : chance, value > -900 ? game->spots[i] : -1);
        }
    }
}

const lesson *read_lessons(FILE *games, int32_t *count)
{
    static course all;
    static lesson lessons[MOST_LESSONS];
    static lesson_cell *cells;
    cells = cells ? cells : malloc(MOST_CELLS * sizeof *cells);
    bk_game *start = bk_game_new("gomoku", NULL);
    all.lessons = lessons;
    all.cells = cells;
    all.count = all.cell_count = 0;
    if (cells && start) {
        bk_five_prepare(&all.board, mnk_of(bk_built_in(start->rules)));
        bk_five_set_up(&all.board, mnk_of(bk_built_in(start->rules)), start->state);
        for (record game; all.count < MOST_LESSONS - LONGEST_GAME &&
                          all.cell_count < MOST_CELLS - LONGEST_GAME * SIDE * SIDE &&
                          read_record(games, &game);) {
            add_game(&all, &game);
        }
    }
    bk_game_free(start);
    *count = all.count;
    return lessons;
}

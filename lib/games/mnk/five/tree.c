#include "games/mnk/five/tree.h"

/* These sizes, and the fractions below, did best in games of the search against itself. */
enum {
    SAFE_LEAD = 13,     /* for each unit of depth: a mover so far above beta is not searched */
    PRESSED_LEAD = 200, /* and so much further, if it faces a fork */
    HOPELESS_LAG = 31,  /* for each unit of depth: a mover so far below alpha tries only fours */
    LEAST_LAG = 100,
    OVERDRAFT = 5, /* a move may cost so much more than the depth that is left */
    LIKELY_GAP = 5 * FIVE_APPEAL_GRAIN, /* of appeal, below that of the likeliest move */
    KILLER_APPEAL = 14,
    PASS_APPEAL = -10000,
    HISTORY_LIMIT = 4096,
    HISTORY_GRAIN = 64 /* so much history makes one point of appeal */
};

/* Wins are counted from the root in the tree, and from their own position in the table. */
static int32_t delayed(int32_t value, int32_t plies)
{
    if (value >= FIVE_DECISIVE) {
        return value - plies;
    }
    return value <= -FIVE_DECISIVE ? value + plies : value;
}

static bool is_decisive(int32_t value)
{
    return abs(value) >= FIVE_DECISIVE;
}

static bool is_only_likely(int32_t value)
{
    return is_decisive(value) && abs(value) < FIVE_PROVED;
}

static bool is_quiescent(const five_frame *frame)
{
    return frame->which >= LIST_FOURS && frame->which <= LIST_ALL_FOURS;
}

int32_t bk_five_surprise(int32_t top_appeal, int32_t appeal)
{
    return (top_appeal - appeal) * 5 * FIVE_BIT / (4 * FIVE_APPEAL_GRAIN);
}

/*
 * Adds what the search has learned to the appeals, and finds what the likeliest move costs. The
 * likely moves go first, so that picking seldom looks at the rest.
 */
static void weigh_moves(five_tree *tree, five_frame *frame)
{
    five_move *moves = &tree->moves[frame->first];
    const int16_t *history = tree->history[five_now(&tree->board)->mover];
    const int32_t killer = tree->killers[tree->board.ply];
    int32_t top = INT16_MIN;
    for (int32_t i = 0; i < frame->count; i++) {
        int32_t earned = history[moves[i].spot] / HISTORY_GRAIN;
        earned += moves[i].spot == killer ? KILLER_APPEAL : 0;
        moves[i].appeal = (int16_t)(moves[i].appeal + earned);
        top = BK_MAX(top, moves[i].appeal);
    }
    frame->likely = 0;
    for (int32_t i = 0; i < frame->count; i++) {
        five_move move = moves[i];
        moves[i] = moves[frame->likely];
        moves[frame->likely] = move;
        frame->likely += top - move.appeal < LIKELY_GAP;
    }
    /* The chances of those moves, where that of the likeliest is 4096. */
    int32_t chances = 0;
    for (int32_t i = 0; i < frame->likely; i++) {
        uint32_t gap = (uint32_t)(top - moves[i].appeal);
        chances += (int32_t)(4096 - gap % FIVE_APPEAL_GRAIN * (2048 / FIVE_APPEAL_GRAIN)) >>
                   (gap / FIVE_APPEAL_GRAIN);
    }
    frame->top_appeal = top;
    frame->least_cost = 1;
    /* Each step is about a quarter of a halving. */
    for (; chances > 4500; chances -= chances / 6) {
        frame->least_cost++;
    }
}

/* Brings the likeliest move that is left to `index`. */
static void pick_move(five_tree *tree, five_frame *frame)
{
    five_move *moves = &tree->moves[frame->first];
    const int32_t end = frame->index < frame->likely ? frame->likely : frame->count;
    int32_t best = frame->index;
    int32_t best_appeal = moves[best].appeal;
    for (int32_t i = best + 1; i < end; i++) {
        best = moves[i].appeal > best_appeal ? i : best;
        best_appeal = BK_MAX(best_appeal, moves[i].appeal);
    }
    five_move picked = moves[best];
    moves[best] = moves[frame->index];
    moves[frame->index] = picked;
}

/* Begins with the move on `spot` if it is listed, and otherwise with the likeliest. */
static void bring_first(five_tree *tree, five_frame *frame, int32_t spot)
{
    five_move *moves = &tree->moves[frame->first];
    for (int32_t i = 0; spot != FIVE_NO_SPOT && i < frame->count; i++) {
        if (moves[i].spot == spot) {
            five_move known = moves[i];
            int32_t place = BK_MIN(i, frame->likely);
            frame->likely += i >= frame->likely;
            moves[i] = moves[place];
            moves[place] = moves[0];
            moves[0] = known;
            return;
        }
    }
    pick_move(tree, frame);
}

/* A search of threats or fours leaves out other moves, so it keeps its results apart. */
static uint64_t key_of(const five_tree *tree, uint64_t change)
{
    uint64_t shelf = tree->aim == SEEK_PROOF ? SEEK_VALUE : (uint64_t)tree->aim;
    return (five_now(&tree->board)->hash ^ change) + shelf;
}

/* What won after the last move that was tried is likely to win after this one too. */
static int32_t borrow_spot(const five_tree *tree, const five_frame *frame)
{
    const bk_table_entry entry =
        frame->twin ? bk_table_find(&tree->table, key_of(tree, frame->twin)) : (bk_table_entry){0};
    return entry.lower >= FIVE_DECISIVE ? entry.move : FIVE_NO_SPOT;
}

/* Takes the value from the table if it settles the position, and gives the move found there. */
static bool recall(const five_tree *tree, five_frame *frame, int32_t *spot)
{
    const bk_table_entry entry = bk_table_find(&tree->table, key_of(tree, 0));
    if (!entry.effort) {
        return false;
    }
    *spot = entry.move;
    int32_t lower = delayed(entry.lower, tree->board.ply);
    int32_t upper = delayed(entry.upper, tree->board.ply);
    if (tree->aim == SEEK_PROOF && (is_only_likely(lower) || is_only_likely(upper))) {
        return false;
    }
    bool is_deep_enough = entry.effort > frame->depth;
    if (lower >= frame->beta && (is_deep_enough || lower >= FIVE_DECISIVE)) {
        frame->best = lower;
        return true;
    }
    if (upper <= frame->alpha && (is_deep_enough || upper <= -FIVE_DECISIVE)) {
        frame->best = upper;
        return true;
    }
    return false;
}

static void remember(five_tree *tree, const five_frame *frame)
{
    int32_t value = delayed(frame->best, -tree->board.ply);
    bk_table_put(&tree->table,
                 &(bk_table_entry){
                     .key = key_of(tree, 0),
                     .lower = (int16_t)(frame->best > frame->first_alpha ? value : -FIVE_INFINITY),
                     .upper = (int16_t)(frame->best < frame->beta ? value : FIVE_INFINITY),
                     .move = (int16_t)frame->best_spot,
                     .effort = (uint8_t)(frame->depth + 1)});
}

static bool conclude(five_frame *frame, int32_t value)
{
    frame->best = value;
    return false;
}

/* Chooses the list of a position in which no four must be blocked. False if it needs none. */
static bool choose_list(five_tree *tree, five_frame *frame)
{
    const five_board *board = &tree->board;
    const bool is_defending = board->ply & 1;
    if (tree->aim == SEEK_FOURS) {
        board->layers->evaluate(&tree->network, board, &tree->mood);
        frame->which = LIST_ALL_FOURS;
        frame->best = is_defending ? frame->beta : frame->alpha;
        return !is_defending;
    }
    bool is_quiet = frame->which == LIST_NEAR;
    bool is_narrow = frame->beta - frame->alpha == 1;
    int32_t value = frame->evaluation = board->layers->evaluate(&tree->network, board, &tree->mood);
    /* Only threats lead to proofs, so a search for a proof ends at a move that is none. */
    if (is_quiet && frame->beta <= -FIVE_PROVED) {
        return conclude(frame, frame->beta);
    }
    if (is_narrow && !is_decisive(frame->beta) && frame->depth > 0) {
        if (value - SAFE_LEAD * frame->depth - (is_quiet ? 0 : PRESSED_LEAD) >= frame->beta) {
            return conclude(frame, value);
        }
        if (is_quiet && value + LEAST_LAG + HOPELESS_LAG * frame->depth <= frame->alpha) {
            frame->depth = 0;
        }
    }
    if (frame->depth > 0) {
        if (is_quiet && frame->alpha >= FIVE_PROVED) {
            frame->which = LIST_THREATS;
            frame->best = frame->alpha;
        }
        if (is_quiet && is_defending && tree->aim == SEEK_PROOF) {
            frame->which = LIST_ALL;
        }
        return true;
    }
    /* Past the horizon the mover may keep the evaluation, or try for more with fours. */
    bool goes_on = board->ply > 2 && is_quiescent(frame - 2);
    frame->which = goes_on ? LIST_FOURS_ON : LIST_FOURS;
    frame->best = value;
    frame->alpha = BK_MAX(frame->alpha, value);
    const int16_t *makes = five_now(board)->makes[five_now(board)->mover];
    return value < frame->beta &&
           (makes[MAKES_FOUR_PLUS] || makes[MAKES_FOUR_THREE] || five_now(board)->suspects);
}

/* The twin of a frame's move in hand is the move before it, or else the same move of its twin. */
static uint64_t twin_after(const five_tree *tree, const five_frame *frame)
{
    if (frame->index == 0) {
        return frame->twin;
    }
    const five_move *move = &tree->moves[frame->first + frame->index];
    const int32_t player = 1 - five_now(&tree->board)->mover;
    return five_stone_key(move[0].spot, player) ^ five_stone_key(move[-1].spot, player);
}

/* Opens the frame of the board's position. False if its `best` is already the value. */
static bool open_frame(five_tree *tree, int32_t depth, int32_t alpha, int32_t beta)
{
    const five_board *board = &tree->board;
    const int32_t ply = board->ply;
    five_frame *frame = &tree->frames[ply];
    if (five_recent_spot(board, 0) == FIVE_PASS && five_recent_spot(board, 1) == FIVE_PASS) {
        return conclude(frame, 0);
    }
    int32_t foreseen = bk_five_foresee(board);
    if (foreseen != 0 || five_now(board)->empties == 0) {
        return conclude(frame, delayed(foreseen, ply));
    }
    /* Any win that is sooner than this would have been foreseen. */
    if (alpha >= FIVE_WIN - ply - 3) {
        return conclude(frame, alpha);
    }
    *frame = (five_frame){.twin = twin_after(tree, frame - 1),
                          .which = five_list_needed(board),
                          .depth = BK_MAX(depth, 0),
                          .alpha = alpha,
                          .beta = beta,
                          .first_alpha = alpha,
                          .first = frame[-1].first + frame[-1].count,
                          .stage = FIVE_FULL,
                          .best = -FIVE_INFINITY,
                          .best_spot = FIVE_NO_SPOT};
    if (ply == FIVE_PLY_LIMIT - 1 || frame->first + FIVE_SPOTS >= FIVE_MOVE_ROOM) {
        return conclude(frame, board->layers->evaluate(&tree->network, board, &tree->mood));
    }
    int32_t known_spot = FIVE_NO_SPOT;
    bool is_forced = frame->which == LIST_BLOCKS;
    if (!is_forced && depth > 0 && recall(tree, frame, &known_spot)) {
        return false;
    }
    if (!is_forced && !choose_list(tree, frame)) {
        return false;
    }
    if (!is_forced && depth <= 0 && recall(tree, frame, &known_spot)) {
        return false;
    }
    frame->count = bk_five_list(board, frame->which, &tree->moves[frame->first]);
    bool is_free = frame->which == LIST_NEAR || frame->which == LIST_ALL;
    if (frame->count == 0 && is_free && five_now(board)->mover == 0 &&
        five_now(board)->suspects > 0) {
        /* X may play none of those cells. */
        tree->moves[frame->first + frame->count++] = (five_move){FIVE_PASS, 0};
        return true;
    }
    if (frame->count == 0) {
        bool is_lost = is_forced || frame->which == LIST_DEFENCES;
        int32_t loss = ply + (is_forced ? 2 : 4) - FIVE_WIN;
        return conclude(frame, is_lost ? loss : is_free ? 0 : frame->best);
    }
    if (frame->count > 1) {
        board->layers->rate(&tree->network, board, &tree->mood, &tree->moves[frame->first],
                            frame->count);
    }
    if (!is_forced && !is_quiescent(frame)) {
        weigh_moves(tree, frame);
    }
    if (frame->which == LIST_ALL && board->mnk->passes) {
        tree->moves[frame->first + frame->count++] = (five_move){FIVE_PASS, PASS_APPEAL};
    }
    /* A position that no shallower search has reached is less likely to matter. */
    if (!is_forced && known_spot == FIVE_NO_SPOT && frame->depth > 4 * FIVE_BIT) {
        frame->least_cost += 3 * FIVE_BIT / 4;
    }
    frame->best_spot = known_spot;
    bool borrows = known_spot == FIVE_NO_SPOT && frame->count > 1 && tree->aim != SEEK_FOURS;
    bring_first(tree, frame, borrows ? borrow_spot(tree, frame) : known_spot);
    return true;
}

static void reward(five_tree *tree, const five_frame *frame)
{
    int16_t *history = tree->history[five_now(&tree->board)->mover];
    tree->killers[tree->board.ply] = tree->moves[frame->first + frame->index].spot;
    int32_t bonus = BK_MIN(13 * frame->depth, HISTORY_LIMIT / 4);
    for (int32_t i = 0; i <= frame->index; i++) {
        int32_t spot = tree->moves[frame->first + i].spot;
        if (spot == FIVE_PASS) {
            continue;
        }
        int16_t *earned = &history[spot];
        int32_t change = i == frame->index ? bonus : -bonus;
        *earned = (int16_t)(*earned + change - *earned * bonus / HISTORY_LIMIT);
    }
}

/* What the move in hand costs beyond the likeliest. */
static int32_t extra_cost(const five_tree *tree, const five_frame *frame)
{
    int32_t appeal = tree->moves[frame->first + frame->index].appeal;
    int32_t cost = bk_five_surprise(frame->top_appeal, appeal) + frame->index;
    cost += frame->which == LIST_DEFENCES ? cost / 8 : 0;
    cost += frame->beta - frame->first_alpha > 1 ? cost * 3 / 8 : 0;
    /* A mover who is behind needs more than a quiet second choice. */
    if (frame->which == LIST_NEAR && frame->best > -FIVE_DECISIVE && !is_decisive(frame->alpha)) {
        cost += BK_MAX(0, frame->alpha - frame->evaluation) * 3 / 256;
    }
    return cost;
}

/* Moves on to the next move that is worth its cost. False if there is none. */
static bool next_move(five_tree *tree, five_frame *frame)
{
    if (++frame->index == frame->count) {
        return false;
    }
    pick_move(tree, frame);
    if (is_quiescent(frame)) {
        return true;
    }
    frame->cost = extra_cost(tree, frame);
    frame->stage = frame->cost > 0 ? FIVE_REDUCED : FIVE_NARROW;
    /* No move is left out while those tried all lose. */
    return frame->best <= -FIVE_DECISIVE || frame->cost <= frame->depth + OVERDRAFT;
}

/* Takes the value of the move in hand. False if the frame has no more to search. */
static bool take_value(five_tree *tree, five_frame *frame, int32_t value)
{
    /* Rather than lose to a pass, the opponent would pass too. */
    const int32_t spot = tree->moves[frame->first + frame->index].spot;
    value = spot == FIVE_PASS ? BK_MIN(value, 0) : value;
    if (value > frame->alpha && frame->stage == FIVE_REDUCED) {
        frame->stage = FIVE_NARROW;
        if (frame->depth > frame->least_cost) {
            return true;
        }
    }
    if (value > frame->alpha && frame->stage == FIVE_NARROW && value < frame->beta) {
        frame->stage = FIVE_FULL;
        return true;
    }
    frame->best = BK_MAX(frame->best, value);
    if (value > frame->alpha) {
        frame->alpha = value;
        frame->best_spot = spot;
    }
    if (value >= frame->beta && frame->depth > 0 && frame->which != LIST_BLOCKS &&
        spot != FIVE_PASS) {
        reward(tree, frame);
    }
    return value < frame->beta && next_move(tree, frame);
}

static int32_t close_frame(five_tree *tree, five_frame *frame)
{
    /* A pass stops no threat, but where there is none it may be better than every stone. */
    const five_board *board = &tree->board;
    bool is_complete =
        frame->which != LIST_NEAR || frame->count == five_now(board)->empties + board->mnk->passes;
    if (frame->best <= -FIVE_PROVED && !is_complete) {
        frame->best += FIVE_WIN - FIVE_LIKELY_WIN;
    }
    if (frame->which != LIST_BLOCKS) {
        remember(tree, frame);
    }
    return frame->best;
}

void bk_five_begin(five_tree *tree, int32_t spot, int32_t depth, int32_t surprise, int32_t alpha,
                   int32_t beta)
{
    tree->moves[0].spot = (int16_t)spot;
    tree->aim = alpha >= FIVE_PROVED || beta <= -FIVE_PROVED ? SEEK_THREATS : SEEK_VALUE;
    tree->frames[0] = (five_frame){.which = LIST_BLOCKS,
                                   .depth = depth,
                                   .alpha = alpha,
                                   .beta = beta,
                                   .count = 1,
                                   .stage = surprise > 0 ? FIVE_REDUCED : FIVE_FULL,
                                   .cost = surprise,
                                   .best = -FIVE_INFINITY};
}

void bk_five_begin_to_seek(five_tree *tree, int32_t aim, int32_t spot, int32_t depth, int32_t alpha)
{
    bk_five_begin(tree, spot, depth, 0, alpha, alpha + 1);
    tree->aim = aim;
}

bool bk_five_resume(five_tree *tree, int64_t *nodes, int64_t until, int32_t *value)
{
    five_board *board = &tree->board;
    while (*nodes < until) {
        five_frame *frame = &tree->frames[board->ply];
        int32_t depth = frame->depth - frame->least_cost;
        depth -= frame->stage == FIVE_REDUCED ? frame->cost : 0;
        int32_t beta = frame->stage == FIVE_FULL ? frame->beta : frame->alpha + 1;
        const int32_t spot = tree->moves[frame->first + frame->index].spot;
        bk_table_expect(&tree->table, key_of(tree, ~five_stone_key(spot, five_now(board)->mover)));
        bk_five_play(board, spot);
        ++*nodes;
        if (open_frame(tree, depth, -beta, -frame->alpha)) {
            continue;
        }
        int32_t found = frame[1].best;
        for (bk_five_undo(board); !take_value(tree, frame, -found); bk_five_undo(board)) {
            if (board->ply == 0) {
                *value = frame->best;
                return true;
            }
            found = close_frame(tree, frame--);
        }
    }
    return false;
}

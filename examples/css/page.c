/* Each node is a hidden radio input, and after it a section that shows while it is checked. */
#include "page.h"

#include <stdarg.h>
#include <string.h>

enum { GOAL_LIMIT = 16 };

static const unsigned char style[] = {
#include "style.inc"
    0};

void put(const page_job *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(page->file, format, arguments);
    va_end(arguments);
}

static void put_escaped(const page_job *page, const char *text)
{
    for (; *text; text++) {
        put(page, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
    }
}

static bool is_kind(const bk_game *game, const char *kind)
{
    return strcmp(bk_game_kind(game), kind) == 0;
}

static void write_title(const page_job *page)
{
    const bk_game *game = page->start;
    char k[8] = "";
    bk_game_setting(game, "k", k, sizeof k);
    if (!is_kind(game, "mnk")) {
        put(page, is_kind(game, "taiji") ? "Taiji" : "Match-3 puzzle");
    } else if (bk_game_rows(game) == 3 && bk_game_cols(game) == 3 && strcmp(k, "3") == 0) {
        put(page, "Tic-tac-toe");
    } else {
        put(page, "%s in a row", k);
    }
}

static void write_two_player_status(const page_job *page, const bk_game *game)
{
    static const char *const names[2][2] = {{"X", "O"}, {"Light", "Dark"}};
    int32_t outcome = bk_game_outcome(game);
    if (outcome == BK_DRAW) {
        put(page, "<h2>A draw</h2>");
        return;
    }
    bool over = outcome != BK_ONGOING;
    int32_t player = over ? outcome == BK_SECOND_WINS : bk_game_player(game);
    put(page, "<h2><i class=c%d></i>", player + 1);
    if (page->bots[player]) {
        put(page, "The bot wins");
    } else if (page->bots[1 - player]) {
        put(page, over ? "You win" : "Your turn");
    } else {
        put(page, over ? "%s wins" : "%s to move", names[is_kind(game, "taiji")][player]);
    }
    put(page, "</h2>");
    if (is_kind(game, "taiji")) {
        put(page, "<p>Light %lld &middot; Dark %lld</p>", (long long)bk_game_score(game, 0),
            (long long)bk_game_score(game, 1));
    }
}

static void write_puzzle_status(const page_job *page, const bk_game *game)
{
    int32_t outcome = bk_game_outcome(game);
    int32_t left = bk_match3_moves_left(game);
    if (outcome == BK_ONGOING) {
        put(page, "<h2>%d move%s left</h2>", left, left == 1 ? "" : "s");
    } else {
        put(page, "<h2>%s</h2>", outcome == BK_LOST ? "Not solved" : "Solved");
    }
    put(page, "<p>Score %lld", (long long)bk_game_score(game, 0));
    bk_goal goals[GOAL_LIMIT];
    int32_t count = bk_match3_goals(game, goals, GOAL_LIMIT, sizeof *goals);
    for (int32_t i = 0; i < count && i < GOAL_LIMIT; i++) {
        static const char *const names[] = {
            [BK_GOAL_ICE] = "Ice", [BK_GOAL_JELLY] = "Jelly", [BK_GOAL_SCORE] = "Target"};
        char color[] = {(char)('A' + goals[i].color - 1), 0};
        put(page, " &middot; %s %lld/%lld",
            goals[i].kind == BK_GOAL_COLLECT ? color : names[goals[i].kind],
            (long long)goals[i].progress, (long long)goals[i].target);
    }
    put(page, "</p>");
}

static bool write_node(const page_job *page, int64_t node, bool checked)
{
    bk_game *game = bk_graph_game(page->graph, node);
    if (!game) {
        return false;
    }
    put(page, "<input type=radio name=n id=n%lld%s>", (long long)node, checked ? " checked" : "");
    if (bk_game_outcome(game) == BK_ONGOING) {
        put(page, "<section class=p%d>", bk_game_player(game) + 1);
    } else {
        put(page, "<section class=over>");
    }
    if (bk_game_player_count(game) == 2) {
        write_two_player_status(page, game);
    } else {
        write_puzzle_status(page, game);
    }
    write_board(page, node, game);
    put(page, "</section>\n");
    bk_game_free(game);
    return true;
}

static void write_head(const page_job *page)
{
    put(page, "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
              "<meta name=viewport content=\"width=device-width,initial-scale=1\">\n"
              "<link rel=icon href=\"data:,\">\n<title>");
    write_title(page);
    put(page, "</title>\n<style>\n%s</style>\n", (const char *)style);
    put(page, "<body class=%s style=\"--rows:%d;--cols:%d\">\n<header><h1>",
        bk_game_kind(page->start), bk_game_rows(page->start), bk_game_cols(page->start));
    write_title(page);
    put(page, "</h1><p>");
    const char *bot = page->bots[0] ? page->bots[0] : page->bots[1];
    if (bot) {
        put(page, "You against the bot <code>");
        put_escaped(page, bot);
        put(page, "</code>");
    } else if (bk_game_player_count(page->start) == 2) {
        put(page, "Two players, one screen");
    }
    put(page, "</p></header>\n");
}

static void write_foot(const page_job *page, int64_t positions)
{
    put(page, "<footer>");
    if (is_kind(page->start, "taiji")) {
        put(page, "<p>Tap the cell for the light half, on the side that faces the dark half. "
                  "Taiji is by N&eacute;stor Romeral Andr&eacute;s.</p>");
    } else if (is_kind(page->start, "match3")) {
        put(page, "<p>Tap a piece on the side that faces the one to swap it with.</p>");
    }
    put(page, "<p><code>");
    put_escaped(page, page->setup);
    put(page, "</code><br>%lld position%s, no JavaScript</p></footer>\n", (long long)positions,
        positions == 1 ? "" : "s");
}

bool write_page(const page_job *page)
{
    /* If a bot moves first, the start has one edge, to node 1, and the page opens there. */
    int64_t size = bk_graph_size(page->graph);
    int64_t first = size > 1 && page->bots[bk_graph_player(page->graph, 0)] ? 1 : 0;

    write_head(page);
    put(page, "<form><main aria-live=polite>\n");
    for (int64_t node = first; node < size; node++) {
        if (!write_node(page, node, node == first)) {
            return false;
        }
    }
    put(page, "</main><button type=reset>Restart</button></form>\n");
    write_foot(page, size - first);
    return fflush(page->file) == 0 && !ferror(page->file);
}

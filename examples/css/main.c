#include "page.h"

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: boardkit-css [SETUP] [--first BOT] [--second BOT] [--limit POSITIONS]\n"
    "\n"
    "Prints one HTML page that plays a small game with no JavaScript.\n"
    "\n"
    "  SETUP     tictactoe (the default), 'connect4(rows=3,cols=4,k=3)', 'taiji(size=3)',\n"
    "            'match3(rows=5,cols=5,colors=3,moves=4,refill=off,collect=A:8)', ...\n"
    "  --first   a bot that moves first: scripted, easy, medium, hard, ...\n"
    "  --second  a bot that moves second; with neither, two people play\n"
    "  --limit   the most positions that the page may hold (20000)\n";

static int refuse(const char *cause, const char *detail)
{
    (void)fprintf(stderr, "boardkit-css: %s%s\n", cause, detail);
    return EXIT_FAILURE;
}

static int print_game(page_job *page, const char *limit)
{
    if (page->bots[0] && (page->bots[1] || bk_game_player_count(page->start) == 1)) {
        return refuse("at least one side must be left to a person", "");
    }
    char options[32];
    if (strspn(limit, "0123456789") != strlen(limit) ||
        snprintf(options, sizeof options, "limit=%s", limit) >= (int)sizeof options) {
        return refuse("--limit takes a number of positions", "");
    }
    bk_error error;
    bk_graph *graph = bk_graph_new(page->start, page->bots[0], page->bots[1], options, &error);
    if (!graph) {
        const char *advice = "; try a smaller board, a bot on one side or a higher --limit";
        return refuse(error.message, error.status == BK_ERROR_LIMIT ? advice : "");
    }
    page->graph = graph;
    bool written = write_page(page);
    bk_graph_free(graph);
    return written ? EXIT_SUCCESS : refuse("the page could not be written", "");
}

int main(int argc, char **argv)
{
    page_job page = {.file = stdout};
    const char *limit = "20000";
    for (int i = 1; i < argc; i++) {
        const char **value = NULL;
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            return fputs(usage, stdout) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--first") == 0) {
            value = &page.bots[0];
        } else if (strcmp(argv[i], "--second") == 0) {
            value = &page.bots[1];
        } else if (strcmp(argv[i], "--limit") == 0) {
            value = &limit;
        } else if (argv[i][0] == '-' || page.setup) {
            return refuse(argv[i], " is not expected here; see --help");
        } else {
            page.setup = argv[i];
            continue;
        }
        if (i + 1 == argc) {
            return refuse(argv[i], " needs a value");
        }
        *value = argv[++i];
    }

    page.setup = page.setup ? page.setup : "tictactoe";
    bk_error error;
    bk_game *start = bk_game_new(page.setup, &error);
    if (!start) {
        return refuse(error.message, "");
    }
    page.start = start;
    int result = print_game(&page, limit);
    bk_game_free(start);
    return result;
}

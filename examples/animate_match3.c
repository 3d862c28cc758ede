/* Animates match-3 from events: the picture reads the board once, and then only follows them. */
#include <boardkit/boardkit.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 6, CELLS = SIZE * SIZE };

static const char level[] = "game = match3\n"
                            "colors = 5\n"
                            "moves = 3\n"
                            "seed = 7\n"
                            "specials = striped wrapped bomb seeker\n"
                            "portals = a6>f1\n"
                            "belts = b4>c4>d4\n"
                            "position = ?????? / ???X?? / ?????? / ?????? / ??N??? / ?????M\n";

/* Events of one stage and one wave happen on screen together. */
static const char *stage_of(const bk_event *event)
{
    switch (event->kind) {
    case BK_EVENT_SWAP:
    case BK_EVENT_TAP:
    case BK_EVENT_PLACE:
    case BK_EVENT_FUSE:
        return "swap";
    case BK_EVENT_FALL:
    case BK_EVENT_PORTAL:
    case BK_EVENT_SPAWN:
    case BK_EVENT_ENTER:
        return "fall";
    case BK_EVENT_EXIT:
        return "exit";
    case BK_EVENT_BELT:
        return "belt";
    case BK_EVENT_GROW:
        return "grow";
    case BK_EVENT_SHUFFLE:
        return "shuffle";
    default:
        return "pop";
    }
}

static void draw_frame(const bk_game *game, const int32_t *picture, const bk_event *last)
{
    printf("wave %d, %s\n", last->wave, stage_of(last));
    for (int32_t cell = 0; cell < CELLS; cell++) {
        /* A game would choose a sprite by bk_cell_color(), bk_cell_thing() and the like. */
        char text[64] = "";
        bk_game_format_contents(game, picture[cell], text, sizeof text);
        printf((cell + 1) % SIZE == 0 ? " %s\n" : " %-2s", text);
    }
}

static int animate(const bk_game *game, int32_t *picture)
{
    int32_t count = bk_game_events(game, NULL, 0, sizeof(bk_event));
    bk_event *events = malloc((size_t)count * sizeof *events);
    if (!events) {
        return 0;
    }
    bk_game_events(game, events, count, sizeof *events);
    for (int32_t i = 0; i < count; i++) {
        /* A game would start a tween or a sound here. These two rules serve every kind. */
        const bk_event *event = &events[i];
        if (event->source >= 0) {
            picture[event->source] = event->source_after;
        }
        if (event->cell >= 0) {
            picture[event->cell] = event->after;
        }
        if (i + 1 == count || event[1].wave != event->wave ||
            strcmp(stage_of(event + 1), stage_of(event)) != 0) {
            draw_frame(game, picture, event);
        }
    }
    free(events);
    return 1;
}

int main(void)
{
    bk_game *game = bk_game_new(level, NULL);
    bk_bot *bot = bk_bot_new("greedy", NULL);
    int32_t picture[CELLS];
    int32_t board[CELLS];
    int in_step = bk_game_cells(game, picture, CELLS) == CELLS;

    while (in_step && bk_game_outcome(game) == BK_ONGOING) {
        bk_move move = 0;
        in_step = bk_bot_choose(bot, game, &move) == BK_OK && bk_game_play(game, move) == BK_OK &&
                  animate(game, picture) && bk_game_cells(game, board, CELLS) == CELLS &&
                  memcmp(picture, board, sizeof board) == 0;
    }

    puts(in_step ? "The picture equals the board." : "Something failed.");
    bk_bot_free(bot);
    bk_game_free(game);
    return in_step ? 0 : 1;
}

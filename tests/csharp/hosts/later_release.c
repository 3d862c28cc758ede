/* Stands in front of the library, and gives numbers that no release has given yet. */
#include <boardkit/boardkit.h>

#include <dlfcn.h>
#include <string.h>

int32_t bk_game_events(const bk_game *game, bk_event *events, int32_t capacity, int32_t record_size)
{
    int32_t (*real)(const bk_game *, bk_event *, int32_t, int32_t);
    void *found = dlsym(dlopen("libboardkit.so.1", RTLD_NOW), "bk_game_events");
    memcpy(&real, &found, sizeof real);
    int32_t count = real(game, events, capacity, record_size);
    for (int32_t index = 0; index < count && index < capacity; index++) {
        events[index].kind += 900;
    }
    return count;
}

int32_t bk_cell_thing(int32_t contents)
{
    (void)contents;
    return 77;
}

int32_t bk_game_outcome(const bk_game *game)
{
    (void)game;
    return 66;
}

bk_status bk_game_undo(bk_game *game)
{
    (void)game;
    return -999;
}

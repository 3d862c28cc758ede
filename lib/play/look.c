/* The look of a game handle. Each call reads the text afresh, since a handle caches nothing. */
#include "play/game.h"

#include "base/memory.h"
#include "base/output.h"
#include "board/notation.h"
#include "games/legality.h"
#include "games/look/look.h"

typedef struct query query;

struct query {
    int32_t (*answer)(const bk_rules *rules, const bk_state *state, query *own);
    int32_t number;
    void *buffer;
    int32_t capacity, record_size;
    bk_document look;
};

static int32_t open_and_answer(const bk_rules *rules, const bk_game *game, void *data)
{
    query *own = data;
    bk_status status = bk_look_open(&own->look, rules, NULL);
    int32_t result = status < 0 ? status : own->answer(rules, game->state, own);
    bk_document_close(&own->look);
    return result;
}

static int32_t ask(const bk_game *game, query own)
{
    return bk_game_ask(game, open_and_answer, &own, NULL);
}

static int32_t give(const query *own, const void *records, int32_t count, size_t size)
{
    return bk_output_records(own->buffer, own->capacity, own->record_size, records, count, size);
}

static int32_t give_board(const bk_rules *rules, const bk_state *state, query *own)
{
    (void)state;
    bk_look look;
    bk_look_board(&own->look, rules, &look);
    int32_t count = give(own, &look, 1, sizeof look);
    return BK_MIN(count, BK_OK);
}

bk_status bk_game_look(const bk_game *game, bk_look *look, int32_t record_size)
{
    return ask(game, (query){give_board, 0, look, 1, .record_size = record_size});
}

static int32_t give_lines(const bk_rules *rules, const bk_state *state, query *own)
{
    bk_look look;
    bk_look_board(&own->look, rules, &look);
    if (look.grid != BK_GRID_POINTS || bk_document_peek(&own->look, "lines")) {
        return bk_look_lines(&own->look, rules, own->buffer, own->capacity);
    }
    int32_t contents[BK_CELL_LIMIT];
    int32_t ends[4 * BK_CELL_LIMIT];
    int32_t count = 0;
    rules->cells(rules, state, contents);
    for (bk_move pair = 0; pair < 4 * rules->rows * rules->cols; pair++) {
        int32_t second =
            pair % 4 <= BK_WAY_DOWN ? bk_pair_second(rules->rows, rules->cols, pair) : -1;
        if (second >= 0 && contents[pair / 4] != BK_HOLE && contents[second] != BK_HOLE) {
            ends[count++] = pair / 4;
            ends[count++] = second;
        }
    }
    return bk_is_faulty(rules) ? BK_ERROR_RULES
                               : bk_output_numbers(own->buffer, own->capacity, ends, count);
}

int32_t bk_game_lines(const bk_game *game, int32_t *cells, int32_t capacity)
{
    return bk_is_buffer(cells, capacity)
               ? ask(game, (query){give_lines, .buffer = cells, .capacity = capacity})
               : BK_ERROR_ARGUMENT;
}

static int32_t give_piece(const bk_rules *rules, const bk_state *state, query *own)
{
    (void)state;
    bk_face face = bk_look_piece(&own->look, rules, own->number);
    int32_t count = give(own, &face, 1, sizeof face);
    return BK_MIN(count, BK_OK);
}

bk_status bk_game_face(const bk_game *game, int32_t contents, bk_face *face, int32_t record_size)
{
    return game && bk_alphabet_has(&game->outline.alphabet, contents)
               ? ask(game, (query){give_piece, contents, face, 1, .record_size = record_size})
               : BK_ERROR_ARGUMENT;
}

static int32_t give_players(const bk_rules *rules, const bk_state *state, query *own)
{
    (void)state;
    bk_face faces[BK_MOST_PLAYERS];
    for (int32_t player = 0; player < rules->players; player++) {
        faces[player] = bk_look_player(&own->look, rules, player);
    }
    return give(own, faces, rules->players, sizeof *faces);
}

int32_t bk_game_player_faces(const bk_game *game, bk_face *faces, int32_t capacity,
                             int32_t record_size)
{
    return ask(game, (query){give_players, 0, faces, capacity, .record_size = record_size});
}

typedef struct layout {
    bk_zone_plan plans[BK_ZONE_LIMIT];
    bk_zone zones[BK_ZONE_LIMIT * BK_MOST_PLAYERS];
    int32_t planned_as[BK_ZONE_LIMIT * BK_MOST_PLAYERS];
    int32_t count;
} layout;

static void lay_out(layout *table, const bk_rules *rules, bk_document *look)
{
    int32_t plans = bk_look_zones(look, rules, table->plans);
    table->count = 0;
    for (int32_t plan = 0; plan < plans; plan++) {
        bk_zone zone = table->plans[plan].zone;
        for (int32_t end = zone.player < 0 ? 0 : rules->players; zone.player < end; zone.player++) {
            table->planned_as[table->count] = plan;
            table->zones[table->count++] = zone;
        }
    }
}

static int32_t give_zones(const bk_rules *rules, const bk_state *state, query *own)
{
    (void)state;
    layout table;
    lay_out(&table, rules, &own->look);
    return give(own, table.zones, table.count, sizeof *table.zones);
}

int32_t bk_game_zones(const bk_game *game, bk_zone *zones, int32_t capacity, int32_t record_size)
{
    return ask(game, (query){give_zones, 0, zones, capacity, .record_size = record_size});
}

/* The move of an item that the player to move can choose now; or -1. */
static bk_move move_of(const bk_rules *rules, const bk_state *state, bk_move first, int32_t value)
{
    bool has_move = first >= 0 && value >= 0 && value < rules->move_space - first;
    return has_move && bk_move_check(rules, state, first + value) == BK_OK ? first + value : -1;
}

static int32_t give_items(const bk_rules *rules, const bk_state *state, query *own)
{
    layout table;
    lay_out(&table, rules, &own->look);
    if (own->number < 0 || own->number >= table.count) {
        return own->number < 0 ? BK_ERROR_ARGUMENT : BK_ERROR_NOT_FOUND;
    }
    const bk_zone *zone = &table.zones[own->number];
    int32_t plan = table.planned_as[own->number];
    int32_t values[BK_MOST_ITEMS];
    int32_t count = rules->notation.zone(rules, state, plan, zone->player, values);
    bk_face *items = bk_alloc_zeroed((size_t)(count + 1) * sizeof *items);
    if (!items) {
        return BK_ERROR_MEMORY;
    }
    bool is_in_reach = zone->player < 0 || zone->player == rules->player(rules, state);
    for (int32_t i = 0; i < count; i++) {
        items[i] = bk_look_item(&own->look, zone->kind, values[i]);
        items[i].move =
            move_of(rules, state, is_in_reach ? table.plans[plan].first_move : -1, values[i]);
    }
    count = bk_is_faulty(rules) ? BK_ERROR_RULES : give(own, items, count, sizeof *items);
    bk_free(items);
    return count;
}

int32_t bk_game_items(const bk_game *game, int32_t zone, bk_face *items, int32_t capacity,
                      int32_t record_size)
{
    return ask(game, (query){give_items, zone, items, capacity, .record_size = record_size});
}

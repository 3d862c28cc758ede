/* The breadth-first search that finds a graph's nodes and edges. */
#include "analysis/graph.h"

#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/bot.h"

#include <string.h>

enum { FIRST_TABLE_SIZE = 256, BATCH_SIZE = 16 };

/* A node by its position's hash. The halves of the hash are apart so that a slot takes 12 bytes. */
typedef struct slot {
    uint32_t low, high;
    int32_t node_plus_one; /* 0 if the slot is free */
} slot;

/* A position that has been reached but not yet looked up. */
typedef struct arrival {
    uint32_t low, high;
    bk_graph_node node;
} arrival;

typedef struct builder {
    bk_graph *graph;
    const bk_rules *rules;
    bk_bot *const *bots;
    uint64_t (*hash)(const bk_rules *rules, const bk_state *state);
    bk_graph_bounds bounds;
    int32_t node_capacity, edge_capacity;

    slot *table;
    size_t table_size;

    /* The nodes from the start to the one being expanded, their states, and a state for a child. */
    int32_t *path;
    unsigned char *states;
    int32_t depth, path_capacity, state_capacity;
    bk_move *moves;
} builder;

/* The slot that holds a hash, or the free one where it belongs. */
static slot *find_slot(slot *table, size_t size, uint32_t low, uint32_t high)
{
    size_t index = low & (size - 1);
    while (table[index].node_plus_one && (table[index].low != low || table[index].high != high)) {
        index = (index + 1) & (size - 1);
    }
    return &table[index];
}

static bk_status grow_table(builder *b)
{
    if (b->table_size > SIZE_MAX / 2 / sizeof(slot)) {
        return BK_ERROR_MEMORY;
    }
    size_t size = BK_MAX(2 * b->table_size, FIRST_TABLE_SIZE);
    slot *table = bk_alloc_zeroed(size * sizeof *table);
    if (!table) {
        return BK_ERROR_MEMORY;
    }
    for (size_t i = 0; i < b->table_size; i++) {
        const slot *old = &b->table[i];
        if (old->node_plus_one) {
            *find_slot(table, size, old->low, old->high) = *old;
        }
    }
    bk_free(b->table);
    b->table = table;
    b->table_size = size;
    return BK_OK;
}

/* Describes a state, and starts to fetch its slot, which is seldom in the cache. */
static arrival arrive(const builder *b, const bk_state *state, int32_t parent, bk_graph_step step)
{
    const bk_rules *rules = b->rules;
    uint64_t key = bk_mix(b->hash(rules, state));
#if defined(__GNUC__)
    __builtin_prefetch(&b->table[(uint32_t)key & (b->table_size - 1)]);
#endif
    bk_graph_node node = {
        .parent = parent,
        .step = step,
        .player = (uint8_t)rules->player(rules, state),
        .outcome = (uint8_t)rules->outcome(rules, state),
    };
    return (arrival){(uint32_t)key, (uint32_t)(key >> 32), node};
}

/* The node of a position, which is added if it is new; or a status. */
static int32_t node_of(builder *b, const arrival *position)
{
    bk_graph *graph = b->graph;
    if ((size_t)graph->node_count >= b->table_size / 2 && grow_table(b) != BK_OK) {
        return BK_ERROR_MEMORY;
    }
    slot *place = find_slot(b->table, b->table_size, position->low, position->high);
    if (place->node_plus_one) {
        return place->node_plus_one - 1;
    }

    if (graph->node_count == b->bounds.nodes) {
        return BK_ERROR_LIMIT;
    }
    bk_graph_node *nodes =
        bk_grow(graph->nodes, &b->node_capacity, graph->node_count + 1, sizeof *nodes);
    if (!nodes) {
        return BK_ERROR_MEMORY;
    }
    graph->nodes = nodes;
    nodes[graph->node_count++] = position->node;
    *place = (slot){position->low, position->high, graph->node_count};
    return graph->node_count - 1;
}

static bk_state *state_at(const builder *b, int32_t depth)
{
    return b->states + (size_t)depth * b->rules->state_size;
}

/* Makes the path one node longer. The new place holds no node yet. */
static bk_status deepen(builder *b)
{
    int32_t depth = b->depth + 1;
    int32_t *path = bk_grow(b->path, &b->path_capacity, depth + 1, sizeof *path);
    if (!path) {
        return BK_ERROR_MEMORY;
    }
    b->path = path;
    unsigned char *states = bk_grow(b->states, &b->state_capacity, depth + 2, b->rules->state_size);
    if (!states) {
        return BK_ERROR_MEMORY;
    }
    b->states = states;
    path[depth] = -1;
    b->depth = depth;
    return BK_OK;
}

/* Neighbours in breadth-first order share most of their path, so only the rest is replayed. */
static void move_path_to(builder *b, int32_t node)
{
    const bk_graph_node *nodes = b->graph->nodes;
    int32_t shared = b->depth;
    for (; b->path[shared] != node; shared--) {
        b->path[shared] = node;
        node = nodes[node].parent;
    }
    for (int32_t depth = shared + 1; depth <= b->depth; depth++) {
        memcpy(state_at(b, depth), state_at(b, depth - 1), b->rules->state_size);
        bk_graph_step_apply(b->rules, state_at(b, depth), nodes[b->path[depth]].step);
    }
}

/* A bot gets the rules afresh, and so would not know that they have spoilt the state. */
static bk_status ask_bot(const builder *b, bk_bot *bot, const bk_state *state, bk_move *move)
{
    return bk_is_faulty(b->rules) ? BK_ERROR_RULES
                                  : bk_bot_choose_in(bot, b->graph->start->rules, state, 0,
                                                     b->bounds.interrupted, move);
}

/* If the move that led to `child` leaves a bot on the other side to play, plays its reply. */
static bk_status add_reply(builder *b, bk_state *child, int32_t mover, bk_graph_step *step)
{
    const bk_rules *rules = b->rules;
    bk_bot *bot = mover < 2 ? b->bots[1 - mover] : NULL;
    if (!bot || rules->player(rules, child) == mover ||
        rules->outcome(rules, child) != BK_ONGOING) {
        return BK_OK;
    }
    bk_move reply = -1;
    bk_status status = ask_bot(b, bot, child, &reply);
    if (status == BK_OK) {
        rules->apply(rules, child, reply, NULL);
        step->reply = (int16_t)reply;
    }
    return status;
}

static bk_status add_edge(builder *b, const arrival *position)
{
    bk_graph *graph = b->graph;
    int32_t target = node_of(b, position);
    if (target < 0) {
        return target;
    }

    if (graph->edge_count == b->bounds.edges) {
        return BK_ERROR_LIMIT;
    }
    bk_graph_edge *edges =
        bk_grow(graph->edges, &b->edge_capacity, graph->edge_count + 1, sizeof *edges);
    if (!edges) {
        return BK_ERROR_MEMORY;
    }
    graph->edges = edges;
    edges[graph->edge_count++] = (bk_graph_edge){position->node.step, target};
    return BK_OK;
}

/* Plays a few moves before it looks any of them up, so that their cache misses overlap. */
static bk_status add_edges(builder *b, int32_t node, const bk_move *moves, int32_t count)
{
    arrival arrivals[BATCH_SIZE];
    bk_state *child = state_at(b, b->depth + 1);
    bk_status status = BK_OK;
    for (int32_t i = 0; i < count && status == BK_OK; i++) {
        memcpy(child, state_at(b, b->depth), b->rules->state_size);
        b->rules->apply(b->rules, child, moves[i], NULL);
        bk_graph_step step = {(int16_t)moves[i], -1};
        status = add_reply(b, child, b->graph->nodes[node].player, &step);
        if (status == BK_OK) {
            arrivals[i] = arrive(b, child, node, step);
        }
    }
    for (int32_t i = 0; i < count && status == BK_OK; i++) {
        status = add_edge(b, &arrivals[i]);
    }
    return status;
}

static bk_status expand(builder *b, int32_t node)
{
    if (bk_atomic_load(b->bounds.interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    if (b->bounds.deadline > 0 && bk_clock_ms() >= b->bounds.deadline) {
        return BK_ERROR_LIMIT;
    }
    bk_graph_node *here = &b->graph->nodes[node];
    here->first_edge = b->graph->edge_count;
    if (here->outcome != BK_ONGOING) {
        return BK_OK;
    }
    move_path_to(b, node);
    const bk_state *state = state_at(b, b->depth);
    bk_bot *bot = here->player < 2 ? b->bots[here->player] : NULL;
    int32_t count = 1;
    bk_status status = BK_OK;
    if (bot) {
        status = ask_bot(b, bot, state, b->moves);
    } else {
        count = b->rules->moves(b->rules, state, b->moves);
    }
    for (int32_t i = 0; i < count && status == BK_OK; i += BATCH_SIZE) {
        status = add_edges(b, node, b->moves + i, BK_MIN(count - i, BATCH_SIZE));
    }
    return bk_is_faulty(b->rules) ? BK_ERROR_RULES : status;
}

static bk_status search(builder *b)
{
    b->moves = bk_alloc((size_t)b->rules->move_space * sizeof *b->moves);
    if (!b->moves || deepen(b) != BK_OK || grow_table(b) != BK_OK) {
        return BK_ERROR_MEMORY;
    }
    b->path[0] = 0;
    memcpy(b->states, b->graph->start->state, b->rules->state_size);
    arrival start = arrive(b, b->states, -1, (bk_graph_step){-1, -1});
    bk_status status = node_of(b, &start); /* node 0, which is also BK_OK */

    int32_t node = 0;
    while (status == BK_OK && node < b->graph->node_count) {
        int32_t level_end = b->graph->node_count;
        for (; status == BK_OK && node < level_end; node++) {
            status = expand(b, node);
        }
        if (status == BK_OK) {
            status = deepen(b);
        }
    }
    return status;
}

bk_status bk_graph_build(const bk_rules *rules, bk_graph *graph, bk_bot *const bots[2],
                         bool symmetry, bk_graph_bounds bounds)
{
    builder b = {
        .graph = graph,
        .rules = rules,
        .bots = bots,
        .hash =
            symmetry && rules->advice.symmetric_hash ? rules->advice.symmetric_hash : rules->hash,
        .bounds = bounds,
        .depth = -1,
    };
    bk_status status = search(&b);
    bk_free(b.table);
    bk_free(b.path);
    bk_free(b.states);
    bk_free(b.moves);
    return status;
}

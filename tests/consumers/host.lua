-- A LuaJIT host with declarations written by hand: a series against a bot, Taiji's groups, an
-- error, the solver and a graph. It checks its own results, and prints "ok" if all are right.
-- Usage: luajit host.lua LIBRARY
local ffi = require("ffi")

ffi.cdef([[
typedef struct bk_game bk_game;
typedef struct bk_bot bk_bot;
typedef struct bk_series bk_series;
typedef struct bk_graph bk_graph;
typedef struct { int32_t status, line, column; char message[244]; } bk_error;
typedef struct { int32_t player, size, counted; } bk_group;
typedef struct { int32_t move, reply; int64_t target; } bk_edge;

const char *bk_status_message(int32_t);
bk_game *bk_game_new(const char *, bk_error *);
bk_game *bk_game_load(const char *, int32_t, bk_error *);
void bk_game_free(bk_game *);
int32_t bk_game_play(bk_game *, int32_t);
int32_t bk_game_player(const bk_game *);
int32_t bk_game_outcome(const bk_game *);
int64_t bk_game_score(const bk_game *, int32_t);
int32_t bk_game_cells(const bk_game *, int32_t *, int32_t);
int32_t bk_mnk_winning_line(const bk_game *, int32_t *, int32_t);
int32_t bk_taiji_groups(const bk_game *, bk_group *, int32_t, int32_t);
bk_bot *bk_bot_new(const char *, bk_error *);
void bk_bot_free(bk_bot *);
int32_t bk_bot_choose(bk_bot *, const bk_game *, int32_t *);
bk_series *bk_series_new(const char *, const char *, bk_error *);
bk_series *bk_series_load(const char *, int32_t, bk_error *);
void bk_series_free(bk_series *);
int32_t bk_series_save(const bk_series *, char *, int32_t);
int32_t bk_series_set_name(bk_series *, int32_t, const char *);
int32_t bk_series_name(const bk_series *, int32_t, char *, int32_t);
const bk_game *bk_series_game(const bk_series *);
int32_t bk_series_side(const bk_series *, int32_t);
int32_t bk_series_play(bk_series *, int32_t);
int32_t bk_series_next_game(bk_series *);
int32_t bk_series_points(const bk_series *, int32_t);
int32_t bk_series_outcome(const bk_series *);
int32_t bk_solve_distance(const bk_game *, const char *, int32_t *, int32_t *, int32_t *,
                          bk_error *);
bk_graph *bk_graph_new(const bk_game *, const char *, const char *, const char *, bk_error *);
void bk_graph_free(bk_graph *);
int64_t bk_graph_size(const bk_graph *);
int32_t bk_graph_outcome(const bk_graph *, int64_t);
int32_t bk_graph_edges(const bk_graph *, int64_t, bk_edge *, int32_t, int32_t);
]])

local bk = ffi.load(arg[1])
-- With only a local to hold it, the library can be unloaded before the handles are finalised.
package.loaded.boardkit = bk
local ONGOING, FIRST_WINS, SECOND_WINS, DRAW = 0, 1, 2, 3
local ERROR_SETUP = -4
local Output = ffi.typeof("int32_t[1]")
local fault = ffi.new("bk_error")

local function checked(result)
    if result < 0 then
        error(ffi.string(bk.bk_status_message(result)), 2)
    end
    return tonumber(result)
end

local function owned(handle, free)
    if handle == nil then
        error(ffi.string(fault.message), 2)
    end
    return ffi.gc(handle, free)
end

local function new_game(setup)
    return owned(bk.bk_game_new(setup, fault), bk.bk_game_free)
end

local function new_bot(setup)
    return owned(bk.bk_bot_new(setup, fault), bk.bk_bot_free)
end

local function choose(bot, game)
    local move = Output()
    checked(bk.bk_bot_choose(bot, game, move))
    return move[0]
end

local function check_winning_line(game)
    local cells, line = ffi.new("int32_t[42]"), ffi.new("int32_t[7]")
    assert(bk.bk_game_cells(game, cells, 42) == 42)
    local length = checked(bk.bk_mnk_winning_line(game, line, 7))
    local outcome = bk.bk_game_outcome(game)
    assert((length >= 4) == (outcome ~= DRAW))
    for i = 0, length - 1 do
        assert(cells[line[i]] == (outcome == FIRST_WINS and 1 or 2))
    end
end

local function reloaded(series)
    local length = checked(bk.bk_series_save(series, nil, 0))
    local save = ffi.new("char[?]", length + 1)
    checked(bk.bk_series_save(series, save, length + 1))
    return owned(bk.bk_series_load(save, length, fault), bk.bk_series_free)
end

local function play_a_series()
    local series = owned(bk.bk_series_new("connect4", "target=2", fault), bk.bk_series_free)
    local bots = { [0] = new_bot("random(seed=3)"), [1] = new_bot("medium") }
    checked(bk.bk_series_set_name(series, 0, "Zoë"))
    checked(bk.bk_series_set_name(series, 1, "Computer"))

    for _ = 1, 10 do
        local game = bk.bk_series_game(series)
        while bk.bk_game_outcome(game) == ONGOING do
            local side = checked(bk.bk_series_side(series, bk.bk_game_player(game)))
            checked(bk.bk_series_play(series, choose(bots[side], game)))
        end
        check_winning_line(game)
        series = reloaded(series)
        if bk.bk_series_outcome(series) ~= ONGOING then
            break
        end
        checked(bk.bk_series_next_game(series))
    end
    assert(bk.bk_series_outcome(series) == SECOND_WINS)
    assert(bk.bk_series_points(series, 1) == 2)

    local name = ffi.new("char[256]")
    checked(bk.bk_series_name(series, 0, name, 256))
    assert(ffi.string(name) == "Zoë")
end

local function add_up_groups()
    local game, bot = new_game("taiji(size=7,groups=2)"), new_bot("greedy")
    local groups = ffi.new("bk_group[49]")
    while bk.bk_game_outcome(game) == ONGOING do
        checked(bk.bk_game_play(game, choose(bot, game)))
        local sums = { [0] = 0, [1] = 0 }
        for i = 0, checked(bk.bk_taiji_groups(game, groups, 49, ffi.sizeof("bk_group"))) - 1 do
            local group = groups[i]
            sums[group.player] = sums[group.player] + group.size * group.counted
        end
        assert(bk.bk_game_score(game, 0) == sums[0] and bk.bk_game_score(game, 1) == sums[1])
    end
end

local function read_an_error()
    local file = "game = taiji\nsize = 12\n"
    assert(bk.bk_game_load(file, #file, fault) == nil)
    assert(fault.status == ERROR_SETUP and fault.line == 2)
    assert(ffi.string(fault.message):find("size"))
end

local function follow_the_solver()
    local game = new_game("tictactoe(position=XO./.../...)")
    local outcome, best, distance = Output(), Output(), Output()
    for left = 5, 1, -1 do
        checked(bk.bk_solve_distance(game, nil, outcome, best, distance, fault))
        assert(outcome[0] == FIRST_WINS and distance[0] == left)
        checked(bk.bk_game_play(game, best[0]))
    end
    assert(bk.bk_game_outcome(game) == FIRST_WINS)
end

local function walk_a_graph()
    local start = new_game("tictactoe")
    local graph = owned(bk.bk_graph_new(start, nil, nil, nil, fault), bk.bk_graph_free)
    local edges, size = ffi.new("bk_edge[9]"), checked(bk.bk_graph_size(graph))
    local paths, games = { [0] = 1 }, { 0, 0, 0 }
    for node = 0, size - 1 do
        local outcome = checked(bk.bk_graph_outcome(graph, node))
        if outcome ~= ONGOING then
            games[outcome] = games[outcome] + paths[node]
        end
        for i = 0, checked(bk.bk_graph_edges(graph, node, edges, 9, ffi.sizeof("bk_edge"))) - 1 do
            local target = tonumber(edges[i].target)
            paths[target] = (paths[target] or 0) + paths[node]
        end
    end
    assert(size == 5478)
    assert(games[FIRST_WINS] == 131184 and games[SECOND_WINS] == 77904 and games[DRAW] == 46080)
end

play_a_series()
add_up_groups()
read_an_error()
follow_the_solver()
walk_a_graph()
print("ok")

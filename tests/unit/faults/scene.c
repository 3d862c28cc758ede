#include "scene.h"
#include "weights.h"

#include <stdlib.h>
#include <string.h>

const scene_plan small_plans[] = {
    {"mnk(name=Test,x-music=calm)", "scripted", 4, 0, 3},
    {"connect4(rows=3,cols=3,k=3)", "alphabeta(nodes=60)", 3, 4, 4},
    {"mnk(rows=1,cols=12,k=2,position=X.O.X.O.....)", "hard(nodes=20)", 0, 5, 5},
    {"taiji(size=3)", "mcts(nodes=30)", 2, 4, 5},
    {"taiji(size=2)", "easy", 0, 0, 5},
    {"match3(level=3)", "greedy", 3, 5, 5},
    /* The next move takes a checkpoint. */
    {"match3(rows=5,cols=5,colors=5,moves=18)", "random", 15, 0, 5},
    {"match3(refill=off,moves=3,collect=A:3 B:3,position=AABAC/BBCDD/CDABC)", "hard(nodes=20)", 0,
     4, 5},
    {"match3(colors=4,specials=seeker,editable=on,walls=a1-b1,portals=a4>e2,"
     "belts=b4>c4,script=b1:NA,drops=X,collect=nut:9,position=? ? ? ? _/? ?^ ? ?[fuse:9] ?/"
     "? ?[carpet] ? ?[lock] ?/? ? ? M T)",
     "medium", 1, 0, 5},
    {"match3(input=tap,refill=off,finale=on,moves=3,flow=left,clear=crate,"
     "position=AAB+C/BBCC[lock]/X[layers:2]AAC)",
     "greedy", 0, 0, 5},
    {"match3(colors=4,collect=gem:9,thing-gem=loose bursts:*,thing-hat=size:1x2 endless throws:gem,"
     "special-dart=colorless hits:x.x flights:2,position=@[dart]??? /???? /?@[hat]@[hat]?/???? )",
     "player", 1, 0, 5},
    {"toy.nim(heap=7)", "mcts(nodes=20)", 2, 0, 3},
    {"toy.race(players=3,goal=5,seed=4)", "hard(nodes=20)", 2, 0, 3},
    {"toy.spelt(moves=3,length=18)", "alphabeta(nodes=20)", 15, 0, 3},
    {"toy.slide", "random", 1, 0, 3},
    {"toy.bluff(players=3,position=123)", "hard(nodes=20)", 3, 0, 3},
    {"toy.bluff(throws=entered)", "greedy", 0, 0, 3},
    {"toy.chase(size=8)", "medium(nodes=20)", 2, 0, 3},
};
const int32_t small_plan_count = BK_LENGTH(small_plans);

static void open_game(scene *self)
{
    self->game = new_game(self->plan->setup);
    for (int32_t i = 0; i <= self->plan->moves; i++) {
        bk_game_legal_moves(self->game, &self->move, 1);
        bk_game_play(self->game, self->move);
    }
    /* Going back and forth leaves both events and an undone move. */
    bk_game_undo(self->game);
    if (bk_game_undo(self->game) == BK_OK) {
        bk_game_redo(self->game);
    }
    /* A clone has no room to spare, so its next move has to allocate. */
    bk_game *tight = bk_game_clone(self->game);
    bk_game_free(self->game);
    self->game = tight;
    bk_game_legal_moves(self->game, &self->move, 1);
    bk_game_format_move(self->game, self->move, self->move_text, sizeof self->move_text);
    self->move_cells[1] = -1;
    bk_game_move_cells(self->game, self->move, self->move_cells, 2);
    self->game_save = save_of(self->game);
    self->seen = bk_game_seen_by(self->game, 0, NULL);
}

static void open_series(scene *self)
{
    static const bk_move moves[] = {0, 3, 1, 4, 2};
    self->series = bk_series_new("tictactoe", "target=2", NULL);
    bk_series_set_name(self->series, 0, "Ann");
    bk_series_set_name(self->series, 1, "Bo");
    for (int32_t i = 0; i < BK_MIN(self->plan->series_moves, BK_LENGTH(moves)); i++) {
        bk_series_play(self->series, moves[i]);
    }
    if (self->plan->series_moves == 4) {
        bk_series_undo(self->series);
    }
    self->series_save = malloc(OUTPUT_SIZE);
    bk_series_save(self->series, self->series_save, OUTPUT_SIZE);
}

static void open_reports(scene *self)
{
    bk_game *game = bk_game_new("taiji(size=4)", NULL);
    self->report = bk_simulate(game, "random", "random", "games=2", NULL);
    self->other_report = bk_simulate(game, "random", "random", "games=12,offset=2", NULL);
    bk_game_free(game);
    self->report_save = malloc(OUTPUT_SIZE);
    bk_report_save(self->other_report, self->report_save, OUTPUT_SIZE);
}

static void open_forest(scene *self)
{
    self->forest = bk_forest_new(self->game, BATCH_SIZE, "noise=0.5", NULL);
    self->priors = calloc((size_t)bk_game_move_space(self->game), BATCH_SIZE * sizeof(float));
    bk_forest_leaves(self->forest, BATCH_SIZE, NULL, NULL);
    bk_forest_answer(self->forest, BATCH_SIZE, self->priors, self->priors, NULL);
    bk_forest_leaves(self->forest, BATCH_SIZE, NULL, NULL);
}

static void open_studies(scene *self, const scene_plan *plan)
{
    self->empty_study = bk_study_new_balance("mcts", NULL, NULL);
    if (plan == small_plans) {
        bk_game *game = new_game("tictactoe(position=XOX/XOO/OX.)");
        self->finished_study = bk_study_new_balance("mcts", "games=1,nodes=2,proof=0", NULL);
        bk_study_add_game(self->finished_study, game, "last move", NULL);
        bk_study_think(self->finished_study, 0, NULL);
        bk_game_free(game);
    }
}

static void open_trainer(scene *self)
{
    static weights_file weights;
    if (weights.length == 0) {
        read_golden_weights("tictactoe", &weights);
    }
    self->weights = weights.bytes;
    self->weights_length = weights.length;
    if (self->plan == small_plans) {
        self->trainer = bk_trainer_new(self->game, weights.bytes, weights.length, NULL, NULL);
    }
}

scene *scene_new(const scene_plan *plan)
{
    scene *self = calloc(1, sizeof *self);
    self->plan = plan;
    self->catalog = new_toy_catalog();
    open_game(self);
    open_series(self);
    open_reports(self);

    /* The bot holds another game's position, which a call that fails has to leave it. */
    self->bot = bk_bot_new(plan->bot, NULL);
    bk_bot_start(self->bot, bk_series_game(self->series), 2);
    bk_bot_think(self->bot, 5, 0);

    uint64_t seeds[BATCH_SIZE] = {1, 2};
    self->board = bk_board_new(plan->board_side, plan->board_side);
    bk_board_refill(self->board, 3, &seeds[0]);
    bk_board_mark(self->board, 4, 1);
    self->graph = bk_graph_new(self->game, "random", NULL, "limit=100", NULL);
    self->batch = bk_batch_new(self->game, seeds, BATCH_SIZE, NULL);
    open_forest(self);
    open_trainer(self);
    self->tuner = bk_tuner_new(self->game, "random", 1, "games=1,max-moves=1", NULL);
    bk_tuner_think(self->tuner, 0, NULL);
    open_studies(self, plan);
    self->motion = bk_motion_new(self->game, NULL, NULL);
    return self;
}

void scene_free(scene *self)
{
    bk_catalog_free(self->catalog);
    bk_game_free(self->game);
    bk_game_free(self->seen);
    bk_bot_free(self->bot);
    bk_series_free(self->series);
    bk_board_free(self->board);
    bk_report_free(self->report);
    bk_report_free(self->other_report);
    bk_graph_free(self->graph);
    bk_batch_free(self->batch);
    bk_forest_free(self->forest);
    bk_tuner_free(self->tuner);
    bk_study_free(self->empty_study);
    bk_study_free(self->finished_study);
    bk_trainer_free(self->trainer);
    bk_motion_free(self->motion);
    free(self->priors);
    free(self->game_save);
    free(self->series_save);
    free(self->report_save);
    free(self);
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3U;
    }
    return hash;
}

/* `count` is what the call that filled `items` returned. */
static uint64_t with_items(uint64_t hash, const void *items, int64_t count, size_t item_size)
{
    hash = hash_bytes(hash, &count, sizeof count);
    return hash_bytes(hash, items, BK_MIN((size_t)BK_MAX(count, 0) * item_size, OUTPUT_SIZE));
}

uint64_t scene_print(const scene *self)
{
    enum { ROOM = OUTPUT_SIZE / sizeof(bk_event) };
    void *items = calloc(1, OUTPUT_SIZE);
    uint64_t hash = (uint64_t)bk_bot_nodes(self->bot);
    for (int32_t i = 0; i < BK_LENGTH(self->output); i++) {
        hash = (hash ^ self->output[i]) * 0x100000001b3U;
    }
    const bk_game *games[] = {self->game, bk_series_game(self->series)};
    for (int32_t i = 0; i < 2; i++) {
        hash = with_items(hash, items, bk_game_events(games[i], items, ROOM, sizeof(bk_event)),
                          sizeof(bk_event));
    }
    hash = with_items(hash, items, bk_game_save(self->game, items, OUTPUT_SIZE), 1);
    hash = with_items(hash, items, bk_series_save(self->series, items, OUTPUT_SIZE), 1);
    hash = with_items(hash, items, bk_report_save(self->report, items, OUTPUT_SIZE), 1);
    hash = with_items(hash, items, bk_board_cells(self->board, items, ROOM), sizeof(int32_t));
    hash = with_items(hash, items, bk_board_marked(self->board, items, ROOM), sizeof(int32_t));
    hash = with_items(hash, items, bk_bot_hints(self->bot, items, ROOM, sizeof(bk_hint)),
                      sizeof(bk_hint));
    bk_status status = bk_batch_cells(self->batch, BATCH_SIZE, items);
    hash = with_items(hash, items, status < 0 ? 0 : bk_game_cells(self->game, NULL, 0),
                      BATCH_SIZE * sizeof(int32_t));
    status = bk_forest_results(self->forest, BATCH_SIZE, NULL, NULL, items, sizeof(bk_root));
    hash = with_items(hash, items, status < 0 ? 0 : BATCH_SIZE, sizeof(bk_root));
    status = bk_forest_observe(self->forest, BATCH_SIZE, NULL, items);
    hash = with_items(hash, items, status < 0 ? 0 : bk_game_action_mask(self->game, NULL, 0),
                      BATCH_SIZE);
    hash = with_items(hash, items, bk_tuner_keys(self->tuner, items, OUTPUT_SIZE), 1);
    hash =
        with_items(hash, items, bk_motion_sprites(self->motion, 100, items, 64, sizeof(bk_sprite)),
                   sizeof(bk_sprite));
    /* The refusal of an unknown name lists the catalogue. */
    bk_error error;
    bk_catalog_open_game(self->catalog, "x", 1, NULL, &error);
    hash = hash_bytes(hash, error.message, strlen(error.message));
    free(items);
    return hash;
}

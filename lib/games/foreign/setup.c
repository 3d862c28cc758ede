/* From a setup's keys to a table: the host configures its game, and the result is checked. */
#include "games/foreign/foreign.h"

#include "base/memory.h"
#include "games/look/look.h"

#include <string.h>

enum { USUAL_LENGTH = 10000, LENGTH_LIMIT = 100000, REPETITION_LIMIT = 9 };

static const bk_ruleset *choose_version(const bk_catalog *catalog, const char *name,
                                        bk_document *document)
{
    const bk_ruleset *newest = bk_catalog_find(catalog, name, 0);
    int32_t version = (int32_t)bk_document_number(document, "version", 1, INT32_MAX, 0);
    const bk_ruleset *chosen = bk_catalog_find(catalog, name, version);
    if (version == 0 && document->format > 0) {
        bk_document_fail(document, NULL, BK_ERROR_DAMAGED,
                         "the save is damaged: the key 'version' is missing");
    } else if (!chosen) {
        bk_document_fail(
            document, bk_document_peek(document, "version"), BK_ERROR_SETUP,
            "this needs version %d of the rules of %s, but those that are loaded are version %d",
            version, newest->name, newest->version);
    }
    return document->status == BK_OK ? chosen : NULL;
}

static bool has_seed(const bk_ruleset *own)
{
    return own->dice || own->view;
}

/* A key of the game's own may have had this name first. */
static bool takes_throws(const bk_ruleset *own)
{
    bool is_free = own->dice != NULL;
    for (int32_t i = 0; own->keys && own->keys[i].name; i++) {
        is_free &= strcmp(own->keys[i].name, "throws") != 0;
    }
    return is_free;
}

static void read_keys(foreign_rules *rules, bk_document *document)
{
    const bk_key *keys = rules->own.keys;
    char names[BK_MOST_KEYS * 33 + 32];
    bk_writer writer = bk_writer_on(names, sizeof names);
    for (int32_t i = 0; keys && keys[i].name; i++) {
        bk_write(&writer, "%s ", keys[i].name);
    }
    bk_write(&writer, "%s%s%sname", rules->own.position ? "position " : "",
             takes_throws(&rules->own) ? "throws " : "", has_seed(&rules->own) ? "seed " : "");
    bk_writer_finish(&writer);
    bk_document_allow(document, rules->own.name, names);
    for (int32_t i = 0; keys && keys[i].name; i++) {
        const bk_key *key = &keys[i];
        rules->setup.keys[i] = key->words
                                   ? bk_document_choice(document, key->name, key->words, key->usual)
                                   : (int32_t)bk_document_number(document, key->name, key->least,
                                                                 key->most, key->usual);
    }
    rules->base.seed = has_seed(&rules->own) ? bk_document_seed(document, "seed", 0) : 0;
    rules->base.awaits_throws =
        takes_throws(&rules->own) && bk_document_choice(document, "throws", "drawn entered", 0);
}

static void write_keys(const bk_rules *base, bk_keys *keys)
{
    const foreign_rules *rules = foreign_of(base);
    bk_keys_add(keys, "version", "%d", rules->own.version);
    for (int32_t i = 0; rules->own.keys && rules->own.keys[i].name; i++) {
        const bk_key *key = &rules->own.keys[i];
        if (!key->words) {
            bk_keys_add(keys, key->name, "%d", rules->setup.keys[i]);
        } else if (bk_keys_begin(keys, key->name)) {
            bk_write_word(keys->writer, key->words, rules->setup.keys[i]);
            bk_keys_end(keys);
        }
    }
    if (*rules->position) {
        bk_keys_add_text(keys, "position", rules->position);
    }
    if (base->awaits_throws) {
        bk_keys_add(keys, "throws", "entered");
    }
    if (base->redraw) {
        bk_keys_add(keys, "seed", "%llu", (unsigned long long)base->seed);
    }
}

static bool is_within(int32_t value, int32_t least, int32_t most)
{
    return value >= least && value <= most;
}

static int32_t moves_on_board(const bk_setup *setup)
{
    int32_t cells = setup->rows * setup->cols;
    const int32_t counts[] = {
        [BK_MOVES_CELL] = cells, [BK_MOVES_PAIR] = 4 * cells, [BK_MOVES_FROM_TO] = cells * cells};
    return counts[setup->board_moves];
}

static const char *fault_of_setup(const bk_ruleset *own, const bk_setup *setup)
{
    if (!is_within(setup->state_size, 1, BK_OWN_STATE_LIMIT)) {
        return "configure() must set state_size, from 1 to 65536";
    }
    if (!is_within(setup->players, 1, BK_MOST_PLAYERS)) {
        return "configure() must set players from 1 to 8";
    }
    if (!is_within(setup->rows, 0, BK_SIDE_LIMIT) || !is_within(setup->cols, 0, BK_SIDE_LIMIT) ||
        (setup->rows == 0) != (setup->cols == 0)) {
        return "configure() must set rows and cols from 1 to 32, or leave both 0";
    }
    if (!is_within(setup->board_moves, BK_MOVES_NONE,
                   setup->rows > 0 ? BK_MOVES_FROM_TO : BK_MOVES_NONE)) {
        return "configure() must set board_moves to a BK_MOVES_ number, and only with a board";
    }
    if (!is_within(setup->other_moves, 0, BK_MOVE_SPACE_LIMIT) ||
        !is_within(moves_on_board(setup) + setup->other_moves, 1, BK_MOVE_SPACE_LIMIT)) {
        return "board_moves and other_moves must give from 1 to 32767 move numbers";
    }
    if (!is_within(setup->longest_game, 1, LENGTH_LIMIT)) {
        return "configure() must set longest_game from 1 to 100000";
    }
    if (setup->repetitions != 0 &&
        (own->view || !is_within(setup->repetitions, 2, REPETITION_LIMIT))) {
        return "configure() may set repetitions only from 2 to 9, and not in a game with view()";
    }
    if (!own->cells && setup->state_size < setup->rows * setup->cols) {
        return "without cells(), the state must start with a byte for each cell";
    }
    return NULL;
}

/* What a node costs in a host's rules is unknown, so these presets keep an eye on the clock too. */
static void fill_presets(bk_rules *base)
{
    bool is_duel = bk_is_duel(base);
    const char *search = is_duel && base->advice.evaluate ? "alphabeta" : "mcts";
    base->advice.presets[BK_EASY] = (bk_preset){"greedy", .oversight = 20};
    base->advice.presets[BK_MEDIUM] = (bk_preset){search,
                                                  .nodes = base->has_secrets                  ? 3000
                                                           : is_duel && base->advice.evaluate ? 300
                                                                                              : 500,
                                                  .ms = 10, .blur = 100};
    base->advice.presets[BK_HARD] = (bk_preset){
        is_duel && !base->advice.evaluate ? "scouted" : search, .nodes = 1000000, .ms = 80};
}

/* Gives where a part of a state begins, or 0 if the game does not need it. */
static size_t extend_state(bk_rules *base, bool is_needed, size_t size)
{
    base->state_size += is_needed ? size : 0;
    return is_needed ? base->state_size - size : 0;
}

static void fill_table(foreign_rules *rules)
{
    const bk_setup *setup = &rules->setup;
    const char *symbols = rules->own.symbols ? rules->own.symbols : BK_USUAL_SYMBOLS;
    rules->symbol_count = (int32_t)strlen(symbols);
    rules->base = (bk_rules){
        .kind = rules->own.name,
        .alphabet = {.symbols = symbols, .has_holes = true},
        .position_at = offsetof(foreign_rules, position),
        .state_size = sizeof(foreign_state) + ((size_t)setup->state_size + 7) / 8 * 8,
        .rows = setup->rows,
        .cols = setup->cols,
        .players = setup->players,
        .move_space = moves_on_board(setup) + setup->other_moves,
        .pair_moves = setup->board_moves >= BK_MOVES_PAIR ? moves_on_board(setup) : 0,
        .other_moves = setup->other_moves,
        .leaps = setup->board_moves == BK_MOVES_FROM_TO,
        .has_chance = has_seed(&rules->own),
        .has_secrets = rules->own.view != NULL,
        .awaits_throws = rules->base.awaits_throws,
        .repeats = setup->repetitions > 0,
        .seed = rules->base.seed,
        .longest_game = setup->longest_game,
        .is_foreign = true,
        .needs_one_thread = rules->own.one_thread != 0,
        .write = write_keys,
        .replay_limit = setup->state_size <= 1024 ? 16 : 0,
        .own_state_at = sizeof(foreign_state),
        .own_state_size = (size_t)setup->state_size,
    };
    rules->payoffs_at =
        extend_state(&rules->base, rules->own.payoff != NULL, BK_MOST_PLAYERS * sizeof(int32_t));
    rules->recent_at =
        extend_state(&rules->base, rules->base.repeats, FOREIGN_RECENT * sizeof(uint64_t));
    bk_foreign_fill_play(rules);
    bk_foreign_fill_dice(rules);
    bk_foreign_fill_secrets(rules);
    bk_foreign_fill_view(rules);
    bk_foreign_fill_text(rules);
    fill_presets(&rules->base);
}

static void check_look(const foreign_rules *rules, bk_document *document)
{
    bk_error cause;
    bk_status status = bk_look_check(&rules->base, &cause);
    if (status == BK_ERROR_MEMORY) {
        bk_document_fail_plainly(document, status);
    } else if (status < 0 && cause.line > 0) {
        bk_document_fail(document, NULL, BK_ERROR_RULES, "the look of %s, line %d: %s",
                         rules->own.name, cause.line, cause.message);
    } else if (status < 0) {
        bk_document_fail(document, NULL, BK_ERROR_RULES, "the look of %s: %s", rules->own.name,
                         cause.message);
    }
}

static void configure(foreign_rules *rules, bk_document *document)
{
    const bk_ruleset *own = &rules->own;
    bk_setup given = rules->setup;
    const char *refusal = own->configure(&rules->setup);
    /* A save must give the keys that it was opened with. */
    memcpy(rules->setup.keys, given.keys, sizeof given.keys);
    const char *fault = refusal ? NULL : fault_of_setup(own, &rules->setup);
    if (refusal) {
        bk_document_fail(document, NULL, BK_ERROR_SETUP, "%s", refusal);
    } else if (fault) {
        bk_document_fail(document, NULL, BK_ERROR_RULES, "the rules of %s are at fault: %s",
                         own->name, fault);
    } else {
        fill_table(rules);
        check_look(rules, document);
    }
}

/* Starting cannot say why it fails, so the host is asked beforehand. */
static void try_position(foreign_rules *rules, bk_document *document, const bk_entry *entry)
{
    bk_foreign_read_position(rules, document, rules->position);
    foreign_state *state = bk_alloc_zeroed(rules->base.state_size);
    if (!state) {
        bk_document_fail_plainly(document, BK_ERROR_MEMORY);
    } else if (document->status == BK_OK) {
        rules->base.fault = &rules->base.own_fault;
        rules->own.start(&rules->setup, state->own);
        const char *refusal = bk_foreign_set_position(rules, state);
        rules->base.fault = NULL;
        if (refusal) {
            bk_document_fail(document, entry, BK_ERROR_SETUP, "the position is refused: %s",
                             refusal);
        }
    }
    bk_free(state);
}

bk_rules *bk_foreign_read(const bk_catalog *catalog, const char *name, bk_document *document)
{
    const bk_ruleset *own = choose_version(catalog, name, document);
    foreign_rules *rules = own ? bk_alloc_zeroed(BK_FOREIGN_RULES_LIMIT) : NULL;
    if (!rules) {
        return NULL;
    }
    rules->own = *own;
    rules->setup = (bk_setup){.context = own->context, .players = 2, .longest_game = USUAL_LENGTH};
    read_keys(rules, document);
    const bk_entry *position = own->position ? bk_document_take_block(document, "position") : NULL;
    if (document->status == BK_OK) {
        configure(rules, document);
    }
    if (document->status == BK_OK && position) {
        try_position(rules, document, position);
    }
    rules->base.size = sizeof *rules + (strlen(rules->position) / 8 + 1) * 8;
    bk_rules *fitted = document->status == BK_OK ? bk_alloc_copy(rules, rules->base.size) : NULL;
    bk_free(rules);
    return fitted;
}

#include "bots/options.h"

#include "base/text/scan.h"

#include <string.h>

#define PRESET_NAMES "easy medium hard"
#define PRESET_KEYS "seed nodes ms memory depth threads"

enum { DEFAULT_MEMORY_MIB = 64, MEMORY_LIMIT_MIB = 2047, DEPTH_LIMIT = 1024 };

/* How far `player` looks when it looks ahead, on how many times the budget of `medium`. */
static bk_preset effort_of_player(const bk_rules *rules, int32_t skill)
{
    int32_t mastery = BK_MAX(skill - 85, 0);
    return (bk_preset){.nodes = rules->advice.presets[BK_MEDIUM].nodes * (9 + mastery) / 3,
                       .depth = mastery > 5 ? 3 : 2};
}

static void read_name(bk_bot_options *options, bk_document *document)
{
    const bk_entry *name = bk_document_take(document, "bot");
    if (!name) {
        return;
    }
    const char *cursor = name->value;
    options->preset = bk_scan_choice(&cursor, PRESET_NAMES);
    options->algorithm = bk_algorithm_named(name->value);
    if (options->preset >= 0 && bk_scan_end(cursor)) {
        bk_document_allow(document, name->value, PRESET_KEYS);
    } else if (options->algorithm && options->algorithm->keys) {
        bk_document_allow(document, options->algorithm->name, options->algorithm->keys);
    } else {
        char known[128];
        bk_writer writer = bk_writer_on(known, sizeof known);
        bk_write_algorithm_names(&writer);
        bk_writer_finish(&writer);
        bk_document_fail(document, name, BK_ERROR_SETUP,
                         "unknown bot '%s': use %seasy, medium or hard", name->value, known);
    }
}

bk_status bk_bot_options_read(bk_bot_options *options, const char *setup, bk_error *error)
{
    bk_document document;
    bk_document_read_setup(&document, setup, "bot", error);
    const bk_entry *weights = bk_document_peek(&document, "weights");
    if (weights) {
        bk_document_fail(&document, weights, BK_ERROR_SETUP,
                         "a setup cannot name weights here: load the file, and give it to the bot");
    }
    read_name(options, &document);
    options->seed = bk_document_seed(&document, "seed", 0);
    options->nodes = bk_document_number(&document, "nodes", 1, INT64_MAX / 2, 0);
    options->ms = bk_document_number(&document, "ms", 1, INT32_MAX, 0);
    options->depth = (int32_t)bk_document_number(&document, "depth", 1, DEPTH_LIMIT, 0);
    options->skill =
        (int32_t)bk_document_number(&document, "skill", 0, BK_TOP_SKILL, BK_TOP_SKILL / 2);
    options->memory =
        (size_t)bk_document_number(&document, "memory", 1, MEMORY_LIMIT_MIB, DEFAULT_MEMORY_MIB)
        << 20;
    options->threads = (int32_t)bk_document_number(&document, "threads", 1, BK_THREAD_LIMIT, 1);
    options->use_knowledge = bk_document_flag(&document, "knowledge", true);
    bk_document_close(&document);
    return document.status;
}

static void apply_budget(const bk_bot_options *options, bk_preset *limits)
{
    if (options->nodes > 0 || options->ms > 0) {
        limits->nodes = options->nodes > 0 ? options->nodes : INT64_MAX;
        limits->ms = (int32_t)options->ms;
    }
}

bool bk_bot_options_search(const bk_bot_options *options)
{
    const bk_algorithm_entry *entry = options->algorithm;
    return entry ? entry->nodes > 0 : options->preset != BK_EASY;
}

const bk_algorithm *bk_bot_options_resolve(const bk_bot_options *options, const bk_rules *rules,
                                           bk_preset *limits)
{
    const bk_algorithm_entry *entry = options->algorithm;
    if (entry) {
        *limits = (bk_preset){.nodes = entry->nodes, .depth = options->depth};
    } else {
        *limits = rules->advice.presets[options->preset];
        limits->depth = options->depth > 0 ? options->depth : limits->depth;
        if (limits->own && !options->has_weights) {
            apply_budget(options, limits);
            return limits->own;
        }
        entry = bk_algorithm_named(
            options->has_weights && !rules->advice.sketch ? "alphabeta" : limits->algorithm);
    }
    if (!entry || (!rules->advice.script && strcmp(entry->name, "scripted") == 0)) {
        return NULL;
    }
    if (strcmp(entry->name, "player") == 0) {
        *limits = effort_of_player(rules, options->skill);
        return rules->advice.glance ? entry->algorithm : NULL;
    }
    /* With no opponent to outwit, every search is a look-ahead. */
    if (rules->players == 1 && (!rules->course.payoffs || options->has_weights) &&
        entry->algorithm->advance) {
        entry = bk_algorithm_named("lookahead");
        const bk_preset *hard = &rules->advice.presets[BK_HARD];
        limits->nodes = options->algorithm && hard->ms == 0 ? hard->nodes : limits->nodes;
    } else if (!bk_is_duel(rules) && entry->algorithm->advance) {
        entry = bk_algorithm_named("mcts");
        limits->nodes = options->algorithm ? entry->nodes : limits->nodes;
    }
    apply_budget(options, limits);
    return entry->algorithm;
}

/* What a bot's setup asks for, and what that means for a particular game. */
#ifndef BK_BOTS_OPTIONS_H
#define BK_BOTS_OPTIONS_H

#include "bots/algorithms.h"

typedef struct bk_bot_options {
    const bk_algorithm_entry *algorithm; /* NULL for a preset */
    int32_t preset;
    uint64_t seed;
    int64_t nodes, ms; /* 0 if not given */
    int32_t depth, skill, threads;
    size_t memory;
    bool use_knowledge, has_weights;
} bk_bot_options;

bk_status bk_bot_options_read(bk_bot_options *options, const char *setup, bk_error *error);

/* Whether the bot searches, whatever the game, and so could use weights. */
bool bk_bot_options_search(const bk_bot_options *options);

/* The algorithm and its limits for these rules; NULL if it cannot play them. */
const bk_algorithm *bk_bot_options_resolve(const bk_bot_options *options, const bk_rules *rules,
                                           bk_preset *limits);

#endif

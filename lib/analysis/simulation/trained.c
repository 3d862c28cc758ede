/* A simulation in which some bots have weights. All its threads share one copy of them. */
#include "boardkit/weights.h"

#include "analysis/simulation/worker.h"
#include "base/memory.h"
#include "base/text/scan.h"
#include "bots/bot.h"
#include "bots/learned/file.h"
#include "bots/learned/judging.h"

typedef struct lineup {
    bk_outfitter base;
    const char *bytes;
    int32_t length;
    bk_model *models[BK_MOST_PLAYERS]; /* by the bot's place */
} lineup;

static int32_t count_bots(const bk_job *job)
{
    int32_t count = job->bots[1] ? 2 : 1;
    for (const char *at = job->bots[1]; at && *at; at++) {
        count += *at == ';';
    }
    return BK_MIN(count, BK_MOST_PLAYERS);
}

static void read_files(bk_outfitter *base, const bk_job *job, bk_document *document)
{
    lineup *own = (lineup *)(void *)base;
    const bk_entry *entry = bk_document_take(document, "trained");
    const char *cursor = entry ? entry->value : "0";
    int32_t bots = count_bots(job);
    uint64_t least = 0;
    for (bool is_last = false; !is_last && document->status == BK_OK;) {
        uint64_t place = 0;
        if (!bk_scan_number(&cursor, &place) || place < least || place >= (uint64_t)bots) {
            bk_document_fail(document, entry, BK_ERROR_SETUP,
                             "trained must list places of bots from 0 to %d, in ascending order",
                             bots - 1);
            return;
        }
        least = place + 1;
        is_last = bk_scan_end(cursor);
        int32_t used = 0;
        document->status = bk_model_read(own->bytes, own->length, &own->models[place],
                                         is_last ? NULL : &used, document->error);
        own->bytes = used > 0 ? own->bytes + used : own->bytes;
        own->length -= used;
    }
}

static bk_status lend_weights(const bk_outfitter *base, const bk_rules *rules, bk_bot *bot,
                              int32_t place, bk_error *error)
{
    bk_model *model = ((const lineup *)(const void *)base)->models[place];
    bk_status status = model ? bk_bot_adopt_critic(bot, bk_critic_new(model, false), error) : BK_OK;
    return status < 0 ? status : bk_bot_check_rules(bot, rules, error);
}

bk_report *bk_simulate_with_weights(const bk_game *start, const char *first_bot,
                                    const char *second_bot, const void *weights, int32_t length,
                                    const char *options, bk_error *error)
{
    lineup own = {{read_files, lend_weights}, weights, length, {NULL}};
    bk_job job = {.start = start, .bots = {first_bot, second_bot}, .outfitter = &own.base};
    bk_report *report = bk_job_run(&job, options, error);
    for (int32_t place = 0; place < BK_MOST_PLAYERS; place++) {
        bk_free(own.models[place]);
    }
    return report;
}

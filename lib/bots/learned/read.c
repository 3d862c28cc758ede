/* Reads a file of weights. A checksum proves nothing about its author, so every number is checked.
 */
#include "bots/learned/file.h"

#include "base/memory.h"

/* The first fault sticks, and the numbers that follow it are the least allowed. */
typedef struct weights_reader {
    const uint8_t *at, *end;
    const char *fault;
    bool is_newer;
} weights_reader;

uint32_t bk_weights_checksum(const uint8_t *bytes, int32_t length)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int32_t bit = 0; bit < 8; bit++) {
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1) * 0xedb88320U;
        }
    }
    uint32_t sum = UINT32_MAX;
    for (int32_t i = 0; i < length; i++) {
        sum = sum >> 8 ^ table[(sum ^ bytes[i]) & 255];
    }
    return ~sum;
}

static uint32_t word_at(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static void expect(weights_reader *reader, bool holds, const char *what)
{
    reader->fault = reader->fault || holds ? reader->fault : what;
}

static int64_t take(weights_reader *reader, int64_t least, int64_t most, const char *what)
{
    uint64_t folded = 0;
    bool goes_on = true;
    for (int32_t shift = 0; goes_on && shift < 63 && reader->at < reader->end; shift += 7) {
        folded |= (uint64_t)(*reader->at & 127) << shift;
        goes_on = *reader->at++ > 127;
    }
    int64_t number = folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
    expect(reader, !goes_on && number >= least && number <= most, what);
    return reader->fault ? least : number;
}

static int32_t take_small(weights_reader *reader, int32_t least, int32_t most, const char *what)
{
    return (int32_t)take(reader, least, most, what);
}

/* One of a list that later releases may lengthen. */
static int32_t take_choice(weights_reader *reader, int32_t count, const char *what)
{
    int32_t choice = take_small(reader, 0, INT32_MAX, what);
    reader->is_newer |= choice >= count;
    expect(reader, choice < count, what);
    return choice < count ? choice : 0;
}

static void read_game(weights_reader *reader, bk_model *plan)
{
    int32_t length = take_small(reader, 1, BK_IDENTITY_LIMIT - 1, "name of the game");
    expect(reader, length <= reader->end - reader->at, "name of the game");
    if (!reader->fault) {
        memcpy(plan->identity, reader->at, (size_t)length);
        reader->at += length;
    }
    bk_shape *shape = &plan->shape;
    shape->rows = take_small(reader, 0, BK_SIDE_LIMIT, "number of rows");
    shape->cols = take_small(reader, 0, BK_SIDE_LIMIT, "number of columns");
    shape->players = take_small(reader, 1, BK_MOST_PLAYERS, "number of players");
    shape->moves = take_small(reader, 1, BK_MOVE_SPACE_LIMIT, "number of moves");
    shape->heads = take_small(reader, 1, 2 * BK_MOST_PLAYERS, "number of heads");
    shape->outputs = take_small(reader, 1, BK_MOST_PLAYERS, "number of outputs");
    plan->features.source = take_choice(reader, BK_SOURCE_COUNT, "source of features");
    plan->features.slots = take_small(reader, 1, BK_SLOT_LIMIT, "number of slots");
    plan->features.kinds = take_small(reader, 2, BK_KIND_LIMIT, "number of kinds");
    plan->least = take(reader, INT32_MIN, INT32_MAX, "lowest stake");
    plan->span = take(reader, 1, UINT32_MAX, "span of the stakes");
    plan->prize = take_small(reader, 1, BK_WORTH_LIMIT, "worth of a win");
    plan->positions = take(reader, 0, INT64_MAX / 4, "number of positions");
}

static void read_tuple(weights_reader *reader, const bk_model *plan, bk_tuple *tuple)
{
    tuple->table = take_small(reader, 0, plan->entries - 1, "tuple");
    tuple->length = take_small(reader, 1, BK_TUPLE_LENGTH, "tuple");
    int64_t size = 1;
    for (int32_t place = 0; place < tuple->length && !reader->fault; place++) {
        tuple->slots[place] = (uint16_t)take(reader, 0, plan->features.slots - 1, "tuple");
        size *= plan->features.kinds;
        expect(reader, size <= plan->entries - tuple->table, "tuple");
    }
}

/* False for lack of memory. */
static bool read_form(weights_reader *reader, bk_model *plan)
{
    plan->form = take_choice(reader, BK_FORM_COUNT, "form of model");
    expect(reader, (plan->form == BK_MESH) == (plan->features.source == BK_FROM_GAME),
           "source of features");
    plan->gain = take_small(reader, 1, 1 << 30, "gain");
    if (plan->form == BK_MESH) {
        return true;
    }
    if (plan->form == BK_NETWORK) {
        plan->units = take_small(reader, BK_UNIT_BLOCK, BK_UNIT_LIMIT, "number of units");
        expect(reader, plan->units % BK_UNIT_BLOCK == 0, "number of units");
        return true;
    }
    plan->entries = take_small(reader, 1, BK_WEIGHT_LIMIT, "size of the tables");
    plan->tuple_count = take_small(reader, 1, BK_TUPLE_LIMIT, "number of tuples");
    plan->tuples = bk_alloc_zeroed((size_t)plan->tuple_count * sizeof *plan->tuples);
    for (int32_t i = 0; plan->tuples && i < plan->tuple_count; i++) {
        read_tuple(reader, plan, &plan->tuples[i]);
    }
    return plan->tuples != NULL;
}

static void read_weights(weights_reader *reader, bk_model *model)
{
    for (int32_t i = 0; i < model->weight_count && !reader->fault;) {
        int16_t weight = (int16_t)take(reader, INT16_MIN, INT16_MAX, "list of weights");
        int32_t run = weight ? 1 : take_small(reader, 1, model->weight_count - i, "run of zeros");
        for (; run > 0; run--) {
            model->weights[i++] = weight;
        }
    }
    expect(reader, reader->at == reader->end, "list of weights");
}

static bk_status read_body(weights_reader *reader, bk_model **model, bk_error *error)
{
    bk_model plan = {0};
    read_game(reader, &plan);
    bool has_memory = read_form(reader, &plan);
    expect(reader, bk_model_weights_needed(&plan) <= BK_WEIGHT_LIMIT, "number of weights");
    bk_model *read = has_memory && !reader->fault ? bk_model_new(&plan) : NULL;
    bk_free(plan.tuples);
    if (read) {
        read_weights(reader, read);
    }
    if (!reader->fault) {
        *model = read;
        return read ? BK_OK : bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    bk_free(read);
    return reader->is_newer
               ? bk_fail(error, BK_ERROR_NEWER_FORMAT,
                         "the weights need a later release: this one does not know their %s",
                         reader->fault)
               : bk_fail(error, BK_ERROR_DAMAGED, "the weights are damaged: they have a bad %s",
                         reader->fault);
}

bk_status bk_model_read(const void *bytes, int32_t length, bk_model **model, int32_t *used,
                        bk_error *error)
{
    enum { FRAME = BK_WEIGHTS_BODY_AT + BK_WEIGHTS_CHECKSUM_SIZE };
    const uint8_t *file = bytes;
    if (!file || length < 0) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the weights are missing");
    }
    if (memcmp(file, BK_WEIGHTS_MAGIC, (size_t)BK_MIN(length, BK_WEIGHTS_FORMAT_AT)) != 0) {
        return bk_fail(error, BK_ERROR_SYNTAX, "this is not a file of weights");
    }
    uint32_t size = length < FRAME ? FRAME : word_at(file + BK_WEIGHTS_LENGTH_AT);
    if (size > (uint32_t)length) {
        return bk_fail(error, BK_ERROR_TRUNCATED, "the weights are cut short, after %d bytes",
                       length);
    }
    if (size < FRAME || (!used && size < (uint32_t)length)) {
        return bk_fail(error, BK_ERROR_DAMAGED,
                       "the weights are damaged: they are longer than they say");
    }
    int32_t summed = (int32_t)size - BK_WEIGHTS_CHECKSUM_SIZE;
    if (word_at(file + summed) != bk_weights_checksum(file, summed)) {
        return bk_fail(error, BK_ERROR_DAMAGED,
                       "the weights are damaged: their checksum does not match");
    }
    uint32_t format = word_at(file + BK_WEIGHTS_FORMAT_AT);
    if (format > BK_WEIGHTS_FORMAT) {
        return bk_fail(error, BK_ERROR_NEWER_FORMAT,
                       "the weights need a later release: their format is %lld", (long long)format);
    }
    if (used) {
        *used = (int32_t)size;
    }
    weights_reader reader = {.at = file + BK_WEIGHTS_BODY_AT, .end = file + summed};
    expect(&reader, format > 0, "format");
    return read_body(&reader, model, error);
}

/* Writes a file of weights, in the order in which read.c reads it. */
#include "bots/learned/file.h"

typedef struct weights_writer {
    uint8_t *bytes;
    int32_t capacity, length;
} weights_writer;

static void put_byte(weights_writer *writer, uint64_t byte)
{
    if (writer->length < writer->capacity) {
        writer->bytes[writer->length] = (uint8_t)byte;
    }
    writer->length++;
}

static void put_text(weights_writer *writer, const char *text)
{
    for (; *text; text++) {
        put_byte(writer, (uint8_t)*text);
    }
}

static void put_word(weights_writer *writer, uint32_t word)
{
    for (int32_t shift = 0; shift < 32; shift += 8) {
        put_byte(writer, word >> shift);
    }
}

static void put(weights_writer *writer, int64_t number)
{
    uint64_t folded = number < 0 ? 2 * (uint64_t) - (number + 1) + 1 : 2 * (uint64_t)number;
    for (; folded > 127; folded >>= 7) {
        put_byte(writer, folded | 128);
    }
    put_byte(writer, folded);
}

static void put_plan(weights_writer *writer, const bk_model *model)
{
    const bk_shape *shape = &model->shape;
    const bk_features *features = &model->features;
    const int64_t numbers[] = {shape->rows,      shape->cols,    shape->players,   shape->moves,
                               shape->heads,     shape->outputs, features->source, features->slots,
                               features->kinds,  model->least,   model->span,      model->prize,
                               model->positions, model->form,    model->gain};
    put(writer, (int64_t)strlen(model->identity));
    put_text(writer, model->identity);
    for (int32_t i = 0; i < BK_LENGTH(numbers); i++) {
        put(writer, numbers[i]);
    }
    if (model->form == BK_NETWORK) {
        put(writer, model->units);
    }
    if (model->form != BK_TUPLES) {
        return;
    }
    put(writer, model->entries);
    put(writer, model->tuple_count);
    for (int32_t i = 0; i < model->tuple_count; i++) {
        put(writer, model->tuples[i].table);
        put(writer, model->tuples[i].length);
        for (int32_t place = 0; place < model->tuples[i].length; place++) {
            put(writer, model->tuples[i].slots[place]);
        }
    }
}

static void put_weights(weights_writer *writer, const bk_model *model)
{
    for (int32_t i = 0; i < model->weight_count;) {
        int32_t first = i++;
        put(writer, model->weights[first]);
        if (model->weights[first] == 0) {
            while (i < model->weight_count && model->weights[i] == 0) {
                i++;
            }
            put(writer, i - first);
        }
    }
}

int32_t bk_model_write(const bk_model *model, void *bytes, int32_t capacity)
{
    weights_writer writer = {bytes, capacity, 0};
    put_text(&writer, BK_WEIGHTS_MAGIC);
    put_word(&writer, BK_WEIGHTS_FORMAT);
    put_word(&writer, 0);
    put_plan(&writer, model);
    put_weights(&writer, model);
    int32_t length = writer.length + BK_WEIGHTS_CHECKSUM_SIZE;
    put_word(&(weights_writer){bytes, capacity, BK_WEIGHTS_LENGTH_AT}, (uint32_t)length);
    put_word(&writer, bk_weights_checksum(bytes, BK_MIN(writer.length, capacity)));
    return length;
}

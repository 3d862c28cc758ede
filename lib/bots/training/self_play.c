/* The school in which each position learns its worth from the next. */
#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/learned/judging.h"
#include "bots/training/learner.h"
#include "bots/training/school.h"

enum {
    TABLES = BK_CREW_LIMIT,
    /* The moves at a table in one round. They start few, so that slow rules get many rounds too. */
    FEWEST_STEPS = 4,
    MOST_STEPS = 64,
    BATCHES = 16, /* the rounds whose examples are kept */
    MOVES_PER_REVIEW = 5,
    MOST_REVIEWS = 6,
    STEPS_PER_GLANCE = 4 /* at the clock */
};

/* In percent. */
enum {
    MOST_WANDERING = 30, /* some tables play almost their best, and others see odd positions */
    TRACE = 70,          /* the share of a target that comes from the next one */
    HASTE = 1
};

/* A position after a move and before any dice, and what came of it. */
typedef struct example {
    int32_t head; /* -1 if the move ended the game, which leaves nothing to learn */
    int32_t in_hand;
    bool is_best;                    /* the move was not a random one */
    bool ends_game;                  /* the move did, or its dice */
    int32_t before[BK_MOST_PLAYERS]; /* the worth of the best move, or of the ending in its place */
    int32_t targets[BK_MOST_PLAYERS];
} example;

/* What a round has played, by table and step. */
typedef struct batch {
    int32_t steps;
    example *examples;
    uint8_t *values;
} batch;

typedef struct table {
    bk_random random;
    bk_state *state;
    int32_t wandering; /* the percentage of its moves that are random */
    int32_t steps_done;
    int32_t best_score;         /* the worth of the highest that a solo game has ended with */
    int32_t moves, last_length; /* of the game in hand, and of the one before */
    int32_t tried;              /* the moves that this round has looked at */
    bool has_game;
} table;

typedef struct self_play {
    bk_school base;
    bk_crew *crew;
    bk_learner learner;
    const bk_mirrors *mirrors;
    bk_critic *critics[BK_CREW_LIMIT];
    table tables[TABLES];
    batch batches[BATCHES], *playing; /* a ring */
    bool has_learned;                 /* in this round */
    bk_random random;
    float pace;
    int32_t reviews; /* of earlier examples, for each new one */
    int64_t rounds;
    bk_atomic next_task;
    uint64_t room[];
} self_play;

static batch *batch_of(self_play *play, int64_t round)
{
    return &play->batches[round % BATCHES];
}

static uint8_t *values_at(const self_play *play, const batch *round, int32_t place)
{
    return round->values + (size_t)place * (size_t)play->base.model->features.slots;
}

/* Where the dice bring variety, a random move would only spoil a long game. */
static bool wanders(const bk_rules *rules, table *at)
{
    return (rules->players > 1 || !rules->has_chance) &&
           bk_random_below(&at->random, 100) < at->wandering;
}

static void play_step(const bk_rules *rules, self_play *play, bk_hand *hand, table *at,
                      int32_t place)
{
    const bk_model *model = play->base.model;
    bk_critic *critic = play->critics[hand->index];
    example *made = &play->playing->examples[place];
    if (!at->has_game) {
        rules->start(rules, at->state, bk_random_next(&at->random));
    }
    *made = (example){.head = -1, .is_best = !wanders(rules, at)};
    bk_outlook outlook;
    if (rules->outcome(rules, at->state) == BK_ONGOING) {
        critic->choose(critic, rules, at->state, &outlook);
        memcpy(made->before, outlook.worth, (size_t)rules->players * sizeof *outlook.worth);
        at->tried += outlook.tried;
        if (!made->is_best) {
            int32_t count = rules->moves(rules, at->state, hand->scratch.moves);
            outlook.move = hand->scratch.moves[bk_random_below(&at->random, count)];
        }
        int32_t mover = rules->player(rules, at->state);
        bool is_throw_due = bk_play_up_to_dice(rules, at->state, outlook.move);
        if (is_throw_due || rules->outcome(rules, at->state) == BK_ONGOING) {
            made->head = bk_head_after(rules, at->state, mover, is_throw_due);
            made->in_hand = bk_worth_in_hand(model, rules, at->state);
            bk_features_read(&model->features, rules, at->state,
                             values_at(play, play->playing, place));
        }
        if (is_throw_due) {
            rules->course.throw_dice(rules, at->state);
        }
    }
    at->has_game = rules->outcome(rules, at->state) == BK_ONGOING;
    made->ends_game = !at->has_game;
    at->last_length = at->has_game ? at->last_length : at->moves + 1;
    at->moves = at->has_game ? at->moves + 1 : 0;
    /* The last step of a round has no next one to learn from, and looks ahead by itself. */
    if (made->ends_game || at->steps_done + 1 == play->playing->steps) {
        if (made->ends_game) {
            critic->appraise(critic, rules, at->state, &outlook);
        } else {
            critic->choose(critic, rules, at->state, &outlook);
        }
        memcpy(made->targets, outlook.worth, (size_t)rules->players * sizeof *outlook.worth);
    }
    if (made->ends_game && rules->players == 1) {
        int32_t score =
            rules->course.payoffs ? outlook.worth[0] : bk_worth_in_hand(model, rules, at->state);
        at->best_score = BK_MAX(at->best_score, score);
    }
}

/*
 * A target blends the worth of the best move that follows with that move's own target. A random
 * move says nothing about the position before it, and so cuts the trace.
 */
static void pass_targets_back(const bk_rules *rules, example *examples, int32_t steps)
{
    /* In a puzzle a win must fade with its distance, or every move on a circle would look as good.
     */
    int64_t kept = rules->players == 1 && !rules->has_chance ? 100 - HASTE : 100;
    for (int32_t i = steps - 2; i >= 0; i--) {
        const example *next = &examples[i + 1];
        int64_t trace = next->is_best ? TRACE : 0;
        for (int32_t player = 0; player < rules->players && !examples[i].ends_game; player++) {
            examples[i].targets[player] =
                (int32_t)((trace * next->targets[player] + (100 - trace) * next->before[player]) /
                          100);
        }
    }
    for (int32_t i = 0; i < steps && rules->players == 1; i++) {
        int64_t to_come = ((int64_t)examples[i].targets[0] - examples[i].in_hand) * kept / 100;
        examples[i].targets[0] = (int32_t)BK_MAX(-BK_WORTH_LIMIT, BK_MIN(to_come, BK_WORTH_LIMIT));
    }
}

/* False if the time is up. */
static bool play_table(const bk_rules *rules, self_play *play, bk_hand *hand, int32_t index)
{
    /* A copy keeps the busy fields off the cache lines of other threads. */
    table at = play->tables[index];
    int32_t steps = play->playing->steps;
    bool has_time = true;
    while (at.steps_done < steps && has_time) {
        play_step(rules, play, hand, &at, index * steps + at.steps_done);
        if (++at.steps_done == steps) {
            pass_targets_back(rules, &play->playing->examples[(size_t)index * (size_t)steps],
                              steps);
        }
        has_time = at.steps_done % STEPS_PER_GLANCE != 0 || bk_clock_ms() < hand->deadline;
    }
    play->tables[index] = at;
    return has_time;
}

/* An example is seen in a mirror of its own each time. */
static void teach(self_play *play, const batch *round, int32_t place)
{
    const bk_features *features = &play->base.model->features;
    const example *lesson = &round->examples[place];
    const uint8_t *values = values_at(play, round, place);
    int32_t mirror = features->source == BK_FROM_CELLS
                         ? bk_random_below(&play->random, play->mirrors->count)
                         : 0;
    if (lesson->head < 0) {
        return;
    }
    uint8_t mirrored[BK_CELL_LIMIT];
    for (int32_t cell = 0; mirror > 0 && cell < features->slots; cell++) {
        mirrored[play->mirrors->images[mirror][cell]] = values[cell];
    }
    bk_learner_teach(&play->learner, mirror > 0 ? mirrored : values, lesson->head, lesson->targets,
                     play->pace);
}

/*
 * The games take turns, since one game's positions are too alike. The more moves it has cost to try
 * for an example, the more often one is drawn again from the last rounds.
 */
static void learn(self_play *play)
{
    const batch *last = batch_of(play, play->rounds - 1);
    int32_t kept = (int32_t)BK_MIN(play->rounds, BATCHES - 1);
    for (int32_t i = TABLES * last->steps; i-- > 0;) {
        teach(play, last, i % TABLES * last->steps + i / TABLES);
        for (int32_t left = play->reviews; left > 0; left--) {
            const batch *round =
                batch_of(play, play->rounds - 1 - bk_random_below(&play->random, kept));
            teach(play, round, bk_random_below(&play->random, TABLES * round->steps));
        }
    }
    play->has_learned = true;
}

static bk_status take_tasks(const bk_rules *rules, bk_hand *hand, void *job)
{
    self_play *play = job;
    bk_critic_bind(play->critics[hand->index], play->base.model);
    for (bool has_time = true; has_time;) {
        int32_t task = bk_atomic_add(&play->next_task, 1);
        if (task == 0 && play->rounds > 0 && !play->has_learned) {
            learn(play);
        } else if (task > 0) {
            has_time = task <= TABLES && play_table(rules, play, hand, task - 1);
        }
    }
    return BK_OK;
}

/* A win must be worth more than any score, or it would be put off for the sake of points. */
static void raise_prize(bk_model *model, int32_t best_score)
{
    int32_t prize = BK_MIN(best_score + best_score / 2, BK_WORTH_LIMIT);
    model->prize = BK_MAX(model->prize, prize);
}

static int32_t play_round(bk_school *school, float pace, double deadline, bk_error *error)
{
    self_play *play = (self_play *)(void *)school;
    if (!play->playing) {
        play->playing = batch_of(play, play->rounds);
        play->has_learned = false;
        play->playing->steps = (int32_t)BK_MIN(FEWEST_STEPS + play->rounds / 2, MOST_STEPS);
        play->pace = pace;
    }
    const batch *round = play->playing;
    bk_atomic_store(&play->next_task, 0);
    bk_status status = bk_crew_run(play->crew, take_tasks, play, deadline, error);
    for (int32_t i = 0; i < TABLES; i++) {
        if (status < 0 || play->tables[i].steps_done < round->steps) {
            return status;
        }
    }
    int32_t tried = 0;
    for (int32_t i = 0; i < TABLES; i++) {
        tried += play->tables[i].tried;
        play->tables[i].steps_done = play->tables[i].tried = 0;
        raise_prize(play->base.model, play->tables[i].best_score);
    }
    play->reviews = BK_MIN(tried / (TABLES * round->steps * MOVES_PER_REVIEW), MOST_REVIEWS);
    play->playing = NULL;
    play->rounds++;
    play->base.model->positions += (int64_t)TABLES * round->steps;
    bk_learner_publish(&play->learner);
    return TABLES * round->steps;
}

static double length(const bk_school *school)
{
    const self_play *play = (const self_play *)(const void *)school;
    double sum = 0;
    for (int32_t i = 0; i < TABLES; i++) {
        sum += BK_MAX(play->tables[i].moves, play->tables[i].last_length);
    }
    return BK_MAX(sum / TABLES, 1);
}

static void close_school(bk_school *school)
{
    self_play *play = (self_play *)(void *)school;
    for (int32_t i = 0; i < BK_CREW_LIMIT && play->critics[i]; i++) {
        play->critics[i]->dismiss(play->critics[i]);
    }
    bk_learner_close(&play->learner);
    bk_free(play);
}

bk_school *bk_self_play_open(bk_crew *crew, bk_model *model, bool is_fresh,
                             const bk_mirrors *mirrors, bk_random *random)
{
    size_t state_room = bk_outline_of(crew->hands[0]->rules).state_size + (size_t)2 * BK_CACHE_LINE;
    size_t values_size = (size_t)TABLES * MOST_STEPS * (size_t)model->features.slots;
    size_t examples_size = (size_t)TABLES * MOST_STEPS * sizeof(example);
    self_play *play =
        bk_alloc(sizeof *play + TABLES * state_room + BATCHES * (examples_size + values_size));
    if (!play) {
        bk_free(model);
        return NULL;
    }
    memset(play, 0, sizeof *play);
    play->base = (bk_school){model, play_round, length, close_school};
    play->crew = crew;
    play->mirrors = mirrors;
    bool has_memory = bk_learner_open(&play->learner, model, is_fresh ? random : NULL);
    play->random.state = bk_random_next(random);
    uint8_t *room = (uint8_t *)play->room;
    for (int32_t i = 0; i < TABLES; i++, room += state_room) {
        play->tables[i] = (table){.random = {bk_random_next(&play->random)},
                                  .state = room,
                                  .wandering = 1 + i * MOST_WANDERING / TABLES};
    }
    for (int32_t i = 0; i < BATCHES; i++, room += examples_size + values_size) {
        play->batches[i] = (batch){.examples = (void *)room, .values = room + examples_size};
    }
    for (int32_t i = 0; i < crew->size && has_memory; i++) {
        play->critics[i] = bk_critic_new(model, false);
        has_memory = play->critics[i] != NULL;
    }
    if (!has_memory) {
        close_school(&play->base);
        return NULL;
    }
    return &play->base;
}

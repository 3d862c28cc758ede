/* The school of a mesh: games with a search at each move, and a memory of their lessons. */
#include "bots/training/school.h"

#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/evaluation.h"
#include "bots/learned/mesh_critic.h"
#include "bots/training/mesh/pupil.h"

enum {
    TABLES = BK_CREW_LIMIT,
    MOST_STEPS = 8, /* the moves at a table in one round */
    GAME_LIMIT = BK_SKETCH_CELLS,
    MEMORY = 1 << 17, /* lessons */
    REVIEWS = 7,      /* of old lessons, for each new one */
    BATCH = 128,
    LONGEST_OPENING = 6 /* of random moves, which bring positions that good play would avoid */
};

static const float top_rate = 0.002F;

/* How much of what the next position has found is passed back. */
static const float trace = 0.8F;

typedef struct table {
    bk_random random;
    char *lessons;       /* the one after the last holds the state */
    int32_t count;       /* of the game in hand */
    int32_t last_length; /* of the one before */
    int32_t steps_done;
    bool has_game, is_over;
} table;

typedef struct mesh_school {
    bk_school base;
    bk_crew *crew;
    bk_pupil *pupil;
    bk_search searches[BK_CREW_LIMIT];
    table tables[TABLES];
    size_t lesson_size;
    char *memory;
    int64_t lessons; /* that have gone into it */
    int64_t rounds;
    int32_t steps, reviews_left, studied;
    float rate;
    bk_random random;
    bk_atomic next_task;
    uint64_t room[];
} mesh_school;

static bk_lesson *lesson_at(const mesh_school *school, char *lessons, int64_t index)
{
    return (void *)(lessons + (size_t)index * school->lesson_size);
}

static bool is_decided(const bk_rules *rules, const bk_state *state)
{
    return rules->outcome(rules, state) != BK_ONGOING ||
           (rules->advice.verdict && rules->advice.verdict(rules, state) != BK_ONGOING);
}

/* An opening stops short of a move that would end the game. */
static void begin_game(const bk_rules *rules, bk_state *state, bk_state *spare, bk_random *random)
{
    rules->start(rules, spare, 0);
    int32_t left = bk_random_below(random, LONGEST_OPENING + 1);
    do {
        memcpy(state, spare, rules->state_size);
        bk_play_at_random(rules, spare, random);
    } while (left-- > 0 && !is_decided(rules, spare));
}

/* What a move has brought beyond its promise is credited to the position before it. */
static void pass_results_back(const bk_rules *rules, const mesh_school *school, const table *at)
{
    for (int32_t i = at->count - 2; i >= 0; i--) {
        bk_lesson *lesson = lesson_at(school, at->lessons, i);
        const bk_lesson *next = lesson_at(school, at->lessons, i + 1);
        bool is_same = rules->player(rules, lesson->state) == rules->player(rules, next->state);
        float result = is_same ? next->chance : 1 - next->chance;
        float chance = lesson->chance + trace * (result + lesson->regret - lesson->chance);
        lesson->chance = BK_MAX(0, BK_MIN(chance, 1));
    }
}

static bk_status play_step(const bk_rules *rules, mesh_school *school, bk_hand *hand, table *at)
{
    bk_lesson *lesson = lesson_at(school, at->lessons, at->count);
    if (!at->has_game) {
        begin_game(rules, lesson->state, hand->scratch.states[0], &at->random);
        at->has_game = true;
    }
    bk_search *search = &school->searches[hand->index];
    search->rules = rules;
    int32_t move = bk_lesson_find(lesson, search, &at->random);
    if (move < 0) {
        return move;
    }
    bk_state *after = lesson_at(school, at->lessons, ++at->count)->state;
    bk_try_move(rules, lesson->state, move, after);
    at->steps_done++;
    at->is_over = is_decided(rules, after) || at->count == GAME_LIMIT;
    if (at->is_over) {
        pass_results_back(rules, school, at);
    }
    return BK_OK;
}

/* Early games are soon outgrown, so only the later half of the lessons is studied. */
static void review(const bk_rules *rules, mesh_school *school)
{
    int32_t recent = (int32_t)BK_MIN(school->lessons / 2 + 1, MEMORY);
    int64_t drawn = school->lessons - 1 - bk_random_below(&school->random, recent);
    bk_pupil_study(school->pupil, rules, lesson_at(school, school->memory, drawn % MEMORY));
    school->reviews_left--;
    if (++school->studied == BATCH) {
        bk_pupil_step(school->pupil, school->rate);
        school->studied = 0;
    }
}

static bool has_steps_left(const mesh_school *school, const table *at)
{
    return at->steps_done < school->steps && !at->is_over;
}

static bk_status take_tasks(const bk_rules *rules, bk_hand *hand, void *job)
{
    mesh_school *school = job;
    bk_status status = BK_OK;
    for (bool has_time = true; has_time && status == BK_OK;) {
        int32_t task = bk_atomic_add(&school->next_task, 1);
        if (task > TABLES) {
            break;
        }
        while (has_time && status == BK_OK &&
               (task == 0 ? school->reviews_left > 0
                          : has_steps_left(school, &school->tables[task - 1]))) {
            if (task == 0) {
                review(rules, school);
            } else {
                status = play_step(rules, school, hand, &school->tables[task - 1]);
            }
            has_time = bk_clock_ms() < hand->deadline;
        }
    }
    return status;
}

/* Gives the number of positions that the round has played. */
static int32_t collect_lessons(mesh_school *school)
{
    int32_t played = 0;
    for (table *at = school->tables; at < school->tables + TABLES; at++) {
        played += at->steps_done;
        at->steps_done = 0;
        if (!at->is_over) {
            continue;
        }
        for (int32_t i = 0; i < at->count; i++) {
            memcpy(lesson_at(school, school->memory, school->lessons++ % MEMORY),
                   lesson_at(school, at->lessons, i), school->lesson_size);
        }
        at->last_length = at->count;
        at->count = 0;
        at->has_game = at->is_over = false;
    }
    return played;
}

static int32_t play_round(bk_school *base, float pace, double deadline, bk_error *error)
{
    mesh_school *school = (mesh_school *)(void *)base;
    bk_atomic_store(&school->next_task, 0);
    bk_status status = bk_crew_run(school->crew, take_tasks, school, deadline, error);
    bool is_finished = status == BK_OK && school->reviews_left == 0;
    for (int32_t i = 0; i < TABLES; i++) {
        is_finished &= !has_steps_left(school, &school->tables[i]);
    }
    if (!is_finished) {
        return status;
    }
    bk_model *model = base->model;
    int32_t played = collect_lessons(school);
    model->positions += played;
    memcpy(model->weights, school->pupil->rounded, (size_t)model->weight_count * sizeof(int16_t));
    school->rounds++;
    school->steps = (int32_t)BK_MIN(1 + school->rounds / 4, MOST_STEPS);
    school->reviews_left = school->lessons > 0 ? REVIEWS * played : 0;
    school->rate = top_rate * pace;
    return played;
}

static double length(const bk_school *base)
{
    const mesh_school *school = (const mesh_school *)(const void *)base;
    double sum = 0;
    for (int32_t i = 0; i < TABLES; i++) {
        sum += BK_MAX(school->tables[i].count, school->tables[i].last_length);
    }
    return BK_MAX(sum / TABLES, 1);
}

static void close_school(bk_school *base)
{
    mesh_school *school = (mesh_school *)(void *)base;
    for (bk_search *each = school->searches; each < school->searches + BK_CREW_LIMIT; each++) {
        bk_critic_dismiss(each->critic);
        bk_free(each->memory);
    }
    bk_pupil_free(school->pupil);
    bk_free(base->model);
    bk_free(school);
}

bk_school *bk_mesh_school_open(bk_crew *crew, bk_model *model, bool is_fresh, bk_random *random)
{
    size_t lesson_size = sizeof(bk_lesson) + bk_outline_of(crew->hands[0]->rules).state_size;
    size_t game_size = (GAME_LIMIT + 1) * lesson_size;
    mesh_school *school = bk_alloc(sizeof *school + TABLES * game_size + MEMORY * lesson_size);
    if (!school) {
        bk_free(model);
        return NULL;
    }
    memset(school, 0, sizeof *school);
    school->base = (bk_school){model, play_round, length, close_school};
    school->crew = crew;
    school->lesson_size = lesson_size;
    school->steps = 1;
    school->random.state = bk_random_next(random);
    school->memory = (char *)school->room;
    for (int32_t i = 0; i < TABLES; i++, school->memory += game_size) {
        school->tables[i] = (table){.random = {bk_random_next(random)}, .lessons = school->memory};
    }
    school->pupil = bk_pupil_new(model, is_fresh ? random : NULL);
    bool has_memory = school->pupil != NULL;
    for (int32_t i = 0; i < crew->size && has_memory; i++) {
        school->searches[i].critic = bk_mesh_critic_new(model, false);
        has_memory = school->searches[i].critic != NULL;
    }
    if (!has_memory) {
        close_school(&school->base);
        return NULL;
    }
    memcpy(model->weights, school->pupil->rounded, (size_t)model->weight_count * sizeof(int16_t));
    return &school->base;
}

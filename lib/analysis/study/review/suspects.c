/* Which moves are proved right or wrong, which are in doubt, and what to play in their place. */
#include "analysis/study/review/review.h"

#include "base/memory.h"
#include "boardkit/history.h"
#include "bots/bot.h"

/* Earlier positions are harder, so after a few misses the solver looks only for short proofs. */
enum { MOST_MISSES = 3, LEAST_THRIFT = 32 };

/* The move of an entry, or -1. */
static bk_move move_at(const bk_review *own, int32_t entry)
{
    const bk_step *step = &own->game->history.steps[entry];
    return entry < own->length && step->kind == BK_STEP_MOVE ? (bk_move)step->value : -1;
}

int32_t bk_review_prove(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    if (own->next < 0 || !bk_can_be_solved(own->game)) {
        own->next = 0;
        return BK_DONE;
    }
    bk_status status = bk_game_seek(own->game, own->next);
    if (status < 0) {
        return status;
    }
    bk_proof *proof = &own->proofs[own->next];
    bk_move played = move_at(own, own->next);
    if (played >= 0 && proof[1].outcome == BK_WINS(bk_game_player(own->game))) {
        *proof = (bk_proof){proof[1].outcome, played};
    } else {
        int32_t thrift = own->misses < MOST_MISSES ? 1 : BK_MAX(own->length, LEAST_THRIFT);
        status = bk_study_prove(study, own->game, thrift, proof, error);
    }
    if (status < 0) {
        return status;
    }
    own->misses = proof->outcome == BK_ONGOING ? own->misses + 1 : 0;
    own->next--;
    return BK_BUSY;
}

/* A bot sees only what the mover may know. */
static bk_status ask_adviser(const bk_review *own, const bk_game *game, bk_move *move)
{
    return bk_bot_choose_in(own->adviser, game->rules, game->state, own->base.seed,
                            &own->base.interrupted, move);
}

static bk_status prove_after(const bk_review *own, bk_move move, int32_t *outcome, bk_error *error)
{
    bk_game *game = bk_game_clone(own->game);
    bk_status status = game ? bk_game_play(game, move) : BK_ERROR_MEMORY;
    bk_proof proof = {BK_ONGOING, -1};
    status = status < 0 ? status : bk_study_prove(&own->base, game, 1, &proof, error);
    bk_game_free(game);
    *outcome = proof.outcome;
    return status;
}

static bk_status find_better(const bk_review *own, bk_suspect *suspect, bk_error *error)
{
    const bk_proof *before = &own->proofs[suspect->entry];
    bk_move *better = suspect->moves[BK_BETTER].parts;
    if (before->best >= 0) {
        *better = before->best;
        suspect->outcomes[BK_BETTER] = before->outcome;
        return BK_OK;
    }
    bk_status status = ask_adviser(own, own->game, better);
    if (status < 0 || suspect->outcomes[BK_PLAYED] == BK_ONGOING ||
        *better == suspect->moves[BK_PLAYED].parts[0]) {
        return status;
    }
    return prove_after(own, *better, &suspect->outcomes[BK_BETTER], error);
}

static bk_status add_suspect(bk_review *own, const bk_suspect *suspect)
{
    bk_suspect *suspects =
        bk_grow(own->suspects, &own->suspect_capacity, own->suspect_count + 1, sizeof *suspects);
    if (!suspects) {
        return BK_ERROR_MEMORY;
    }
    own->suspects = suspects;
    suspects[own->suspect_count++] = *suspect;
    own->compared[suspect->player] += !bk_is_proved(suspect);
    return BK_OK;
}

static bk_status question_move(bk_review *own, bk_move played, bk_error *error)
{
    int32_t player = bk_game_player(own->game);
    int32_t choices = bk_game_legal_moves(own->game, NULL, 0);
    const bk_proof *before = &own->proofs[own->next];
    bk_proof *after = &own->proofs[own->next + 1];
    bool had_lost = bk_payoff_of_outcome(before->outcome, player) < 0;
    if (after->outcome == BK_ONGOING && (had_lost || played == before->best)) {
        after->outcome = before->outcome;
    }
    if (choices < 2) {
        return BK_MIN(choices, BK_OK);
    }
    bool is_right = had_lost || (after->outcome != BK_ONGOING && after->outcome == before->outcome);
    bk_suspect suspect = {
        own->next, player, .moves = {{{played}, 1}, {{played}, 1}}, {after->outcome}};
    bk_status status = is_right ? BK_OK : find_better(own, &suspect, error);
    bool is_no_worse = bk_payoff_of_outcome(suspect.outcomes[BK_PLAYED], player) >=
                       bk_payoff_of_outcome(suspect.outcomes[BK_BETTER], player);
    bool is_proved = bk_is_proved(&suspect);
    bool has_rival = suspect.moves[BK_BETTER].parts[0] != played &&
                     bk_payoff_of_outcome(suspect.outcomes[BK_BETTER], player) >= 0;
    if (status == BK_OK && has_rival && !(is_proved && is_no_worse)) {
        status = add_suspect(own, &suspect);
    }
    if (status == BK_OK) {
        own->decisions++;
        own->proved_decisions += is_right || (is_proved && !is_no_worse);
    }
    return status;
}

int32_t bk_review_question(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    if (own->next == own->length) {
        own->next = 0;
        return BK_DONE;
    }
    bk_move played = move_at(own, own->next);
    bk_status status = bk_game_seek(own->game, own->next);
    if (status == BK_OK && played >= 0) {
        status = question_move(own, played, error);
    }
    own->next += status == BK_OK;
    return status < 0 ? status : BK_BUSY;
}

/* Plays the better move, and the rest of its turn. */
static bk_status play_better_turn(const bk_review *own, const bk_suspect *suspect, bk_game *game,
                                  bk_error *error)
{
    bk_status status = bk_game_play(game, suspect->moves[BK_BETTER].parts[0]);
    while (status == BK_OK && bk_game_mid_turn(game) > 0) {
        bk_proof proof = {BK_ONGOING, -1};
        if (suspect->outcomes[BK_BETTER] != BK_ONGOING) {
            status = bk_study_prove(&own->base, game, 1, &proof, error);
        }
        if (status == BK_OK && proof.best < 0) {
            status = ask_adviser(own, game, &proof.best);
        }
        status = status < 0 ? status : bk_game_play(game, proof.best);
    }
    return status;
}

/* Where chance can come between the parts of a turn, only the part in question is named. */
static int32_t name_moves(const bk_review *own, bk_suspect *suspect, bk_error *error)
{
    int32_t result = bk_game_seek(own->game, suspect->entry);
    if (own->game->outline.has_chance || !own->game->outline.has_parts) {
        for (int32_t i = 0; i < 2 && result >= 0; i++) {
            result = bk_game_format_move(own->game, suspect->moves[i].parts[0], suspect->texts[i],
                                         BK_TURN_SIZE);
        }
        return result;
    }
    int32_t first = suspect->entry;
    while (first > 0 && own->game->history.steps[first].continues) {
        first--;
    }
    bk_game *game = result < 0 ? NULL : bk_game_clone(own->game);
    result = game ? play_better_turn(own, suspect, game, error) : BK_MIN(result, BK_ERROR_MEMORY);
    for (int32_t i = 0; i < 2 && result >= 0; i++) {
        result = bk_game_turn_text(i == BK_PLAYED ? own->game : game, first, suspect->texts[i],
                                   BK_TURN_SIZE);
    }
    bk_game_free(game);
    return result;
}

int32_t bk_review_name_moves(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    if (own->next == own->suspect_count) {
        return BK_DONE;
    }
    bk_suspect *suspect = &own->suspects[own->next];
    int32_t result = suspect->is_cleared ? BK_OK : name_moves(own, suspect, error);
    if (result < 0) {
        return result;
    }
    bk_make_printable(suspect->texts[BK_PLAYED]);
    bk_make_printable(suspect->texts[BK_BETTER]);
    suspect->number = bk_count_turns(own->game, suspect->entry + 1);
    own->next++;
    return BK_BUSY;
}

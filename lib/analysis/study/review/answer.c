/* The mistakes of a game, in words, in bars and as the keys of its JSON. */
#include "analysis/study/review/review.h"

#include "boardkit/look.h"

static bk_scale_of scale_of(const bk_suspect *mistake)
{
    return mistake->unit == BK_BY_SHARE ? BK_SHARE : BK_AMOUNT;
}

static bk_estimate result_of(const bk_suspect *mistake, int32_t side)
{
    double share = (1 + bk_payoff_of_outcome(mistake->outcomes[side], mistake->player)) / 2.0;
    return bk_is_proved(mistake) ? (bk_estimate){share, share, share} : mistake->results[side];
}

static bk_estimate cost_of(const bk_suspect *mistake)
{
    double cost = result_of(mistake, BK_BETTER).value - result_of(mistake, BK_PLAYED).value;
    return bk_is_proved(mistake) ? (bk_estimate){cost, cost, cost} : mistake->cost;
}

static const char *proved_word(const bk_suspect *mistake, int32_t side)
{
    return bk_outcome_word(mistake->outcomes[side], mistake->player);
}

static bk_phrase place_of(const bk_review *own, const bk_suspect *mistake)
{
    bk_face faces[BK_MOST_PLAYERS];
    char *name = faces[mistake->player].name;
    if (own->game->outline.players == 1) {
        return bk_phrase_of("Move %d", mistake->number);
    }
    if (bk_game_player_faces(own->game, faces, BK_LENGTH(faces), sizeof *faces) < 0 || !*name) {
        return bk_phrase_of("Move %d, by player %d", mistake->number, mistake->player + 1);
    }
    bk_make_printable(name);
    return bk_phrase_of("Move %d, by %s", mistake->number, name);
}

static void say_mistake(const bk_review *own, const bk_suspect *mistake, bk_page *page)
{
    static const char *const verbs[] = {"scores", "has a mean payoff of", "has a mean score of"};
    const char *played = mistake->texts[BK_PLAYED];
    const char *better = mistake->texts[BK_BETTER];
    if (bk_is_proved(mistake)) {
        bk_page_say(page, "%s: %s was better than %s, which turns a %s into a %s. Proved.",
                    place_of(own, mistake).text, better, played, proved_word(mistake, BK_BETTER),
                    proved_word(mistake, BK_PLAYED));
        return;
    }
    int32_t known = proved_word(mistake, BK_PLAYED) ? BK_PLAYED : BK_BETTER;
    bk_phrase proof = proved_word(mistake, known)
                          ? bk_phrase_of(", though %s is a proved %s", mistake->texts[known],
                                         proved_word(mistake, known))
                          : (bk_phrase){""};
    bk_page_say(page, "%s: %s was better than %s. It %s %s against %s. An estimate%s.",
                place_of(own, mistake).text, better, played, verbs[mistake->unit],
                bk_estimate_phrase(mistake->results[BK_BETTER], scale_of(mistake)).text,
                bk_estimate_phrase(mistake->results[BK_PLAYED], scale_of(mistake)).text,
                proof.text);
}

static void draw_mistakes(const bk_review *own, bk_unit unit, bk_page *page)
{
    static const char *const titles[] = {"What each move was worth to its player",
                                         "The payoff after each move", "The score after each move"};
    for (int32_t i = 0; i < 2 * own->suspect_count; i++) {
        const bk_suspect *mistake = &own->suspects[i / 2];
        int32_t side = i % 2;
        if (!mistake->is_cleared && mistake->unit == unit) {
            bk_page_draw(
                page, &(bk_bar){titles[unit], scale_of(mistake), result_of(mistake, side), HUGE_VAL,
                                bk_phrase_of("%d. %s", mistake->number, mistake->texts[side]),
                                bk_phrase_of("%s", side == BK_PLAYED ? "played" : "better")});
        }
    }
}

static void say_method(const bk_review *own, bk_page *page)
{
    int32_t estimated = own->decisions - own->proved_decisions;
    if (own->decisions == 0) {
        bk_page_say(page, "Nobody had a choice.");
    } else if (estimated == 0) {
        bk_page_say(page, "Every choice was judged by proof.");
    } else {
        bk_phrase proofs = own->proved_decisions == 0
                               ? bk_phrase_of("No choice could be judged by proof")
                               : bk_phrase_of("Proofs settle %d of the %d choices",
                                              own->proved_decisions, own->decisions);
        bk_page_say(page,
                    "%s. Where a bot preferred another move, both were played out in up to %s of "
                    "%s, seed %llu. Small mistakes go unseen.",
                    proofs.text, bk_count_phrase(own->base.games, "game").text, own->bot,
                    (unsigned long long)own->base.seed);
    }
}

void bk_review_tell(const bk_study *study, bk_page *page)
{
    const bk_review *own = (const bk_review *)study;
    int32_t mistakes = 0;
    for (int32_t i = 0; i < own->suspect_count; i++) {
        mistakes += !own->suspects[i].is_cleared;
    }
    bk_page_say(page, "%s found in %s.",
                mistakes == 0 ? "No mistake" : bk_count_phrase(mistakes, "mistake").text,
                bk_count_phrase(bk_count_turns(own->game, own->length), "move").text);
    page->ends_paragraph = true;
    for (int32_t i = 0; i < own->suspect_count; i++) {
        if (!own->suspects[i].is_cleared) {
            say_mistake(own, &own->suspects[i], page);
        }
    }
    page->ends_paragraph = true;
    say_method(own, page);
    page->hides_charts = true;
    draw_mistakes(own, BK_BY_SHARE, page);
    draw_mistakes(own, BK_BY_PAYOFF, page);
    draw_mistakes(own, BK_BY_SCORE, page);
}

static void write_move(const bk_suspect *mistake, int32_t side, bk_json *json)
{
    bk_estimate result = result_of(mistake, side);
    bk_json_open(json, side == BK_PLAYED ? "played" : "better", '{');
    bk_json_text(json, "move", mistake->texts[side]);
    bk_json_estimate(json, "result", &result);
    bk_json_text(json, "proved", proved_word(mistake, side));
    bk_json_close(json, '}');
}

static void write_mistake(const bk_review *own, const bk_suspect *mistake, bk_json *json)
{
    static const char *const units[] = {"share", "payoff", "score"};
    const bk_game *game = own->game;
    int32_t entry = mistake->entry;
    while (entry > 0 && game->history.steps[entry].continues && !game->outline.has_chance) {
        entry--;
    }
    bk_estimate cost = cost_of(mistake);
    bk_json_open(json, NULL, '{');
    bk_json_count(json, "number", (uint64_t)mistake->number);
    bk_json_count(json, "entry", (uint64_t)entry);
    bk_json_count(json, "player", (uint64_t)mistake->player);
    write_move(mistake, BK_PLAYED, json);
    write_move(mistake, BK_BETTER, json);
    bk_json_flag(json, "is_proved", bk_is_proved(mistake));
    bk_json_text(json, "unit", units[mistake->unit]);
    bk_json_estimate(json, "cost", &cost);
    bk_json_close(json, '}');
}

void bk_review_write_figures(const bk_study *study, bk_json *json)
{
    const bk_review *own = (const bk_review *)study;
    bk_json_text(json, "bot", own->bot);
    bk_json_count(json, "choices", (uint64_t)own->decisions);
    bk_json_count(json, "proved_choices", (uint64_t)own->proved_decisions);
    bk_json_open(json, "mistakes", '[');
    for (int32_t i = 0; i < own->suspect_count; i++) {
        if (!own->suspects[i].is_cleared) {
            write_mistake(own, &own->suspects[i], json);
        }
    }
    bk_json_close(json, ']');
}

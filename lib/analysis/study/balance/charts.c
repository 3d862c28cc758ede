/* The balance of a game, in bars. Each chart has those of every variant, one below the other. */
#include "analysis/study/balance/balance.h"

enum { MOST_OPENINGS = 16, MOST_OPENINGS_SIDE_BY_SIDE = 4 };

typedef struct easel {
    const bk_balance *balance;
    const bk_variant *variant;
    bk_page *page;
} easel;

static void draw(const easel *own, bk_bar bar)
{
    if (own->balance->variant_count > 1) {
        bar.label =
            bk_phrase_of("%s%s%s", own->variant->label, *bar.label.text ? " " : "", bar.label.text);
    }
    bk_page_draw(own->page, &bar);
}

static void draw_wins(const easel *own)
{
    const bk_outline *outline = &own->variant->game->outline;
    const bk_figures *figures = &own->variant->figures;
    if (own->variant->is_one_side && outline->has_payoffs) {
        return;
    }
    for (int32_t seat = 0; seat < outline->players; seat++) {
        draw(own, (bk_bar){"Wins", BK_SHARE, figures->seats[seat].wins, .par = HUGE_VAL,
                           bk_phrase_of("seat %d", seat + 1)});
    }
    if (figures->draws.value > 0) {
        draw(own, (bk_bar){"Wins", BK_SHARE, figures->draws, .par = HUGE_VAL, {"draws"}});
    }
}

static void draw_payoffs(const easel *own)
{
    const bk_outline *outline = &own->variant->game->outline;
    for (int32_t seat = 0; seat < outline->players && outline->has_payoffs; seat++) {
        draw(own, (bk_bar){"Payoffs", BK_AMOUNT, own->variant->figures.seats[seat].payoff,
                           .par = HUGE_VAL, bk_phrase_of("seat %d", seat + 1)});
    }
}

static void draw_length(const easel *own)
{
    if (own->balance->variant_count > 1) {
        draw(own,
             (bk_bar){"Moves in a game", BK_AMOUNT, own->variant->figures.length, .par = HUGE_VAL});
    }
}

static void draw_choices(const easel *own)
{
    if (own->balance->variant_count > 1) {
        draw(own, (bk_bar){"Choices for a move", BK_AMOUNT, own->variant->figures.choices,
                           .par = HUGE_VAL});
    }
}

static bool comes_before(const bk_opening *first, const bk_opening *second)
{
    return first->result.value != second->result.value ? first->result.value > second->result.value
                                                       : first < second;
}

/* The best finalist after `last`, which may be NULL; or NULL. */
static const bk_opening *next_opening(const bk_variant *variant, const bk_opening *last)
{
    const bk_opening *next = NULL;
    for (int32_t i = 0; i < variant->opening_count; i++) {
        const bk_opening *each = &variant->openings[i];
        if (each->is_finalist && (!last || comes_before(last, each)) &&
            (!next || comes_before(each, next))) {
            next = each;
        }
    }
    return next;
}

static void draw_openings(const easel *own)
{
    static const char *const verdicts[] = {"weak", "", "strong"};
    const bk_variant *variant = own->variant;
    int32_t left = own->balance->variant_count > 1 ? MOST_OPENINGS_SIDE_BY_SIDE : MOST_OPENINGS;
    for (const bk_opening *each = next_opening(variant, NULL); each && left-- > 0;
         each = next_opening(variant, each)) {
        const char *proved = bk_outcome_word(each->proved, variant->mover);
        bk_phrase note = bk_phrase_of("%s%s%s%s", verdicts[1 + each->verdict],
                                      proved && each->verdict ? ", " : "", proved ? "proved " : "",
                                      proved ? proved : "");
        draw(own, (bk_bar){"Best openings, for their player, against the average one",
                           bk_scale_of_results(variant), each->result,
                           variant->figures.average_opening.value, bk_phrase_of("%s", each->text),
                           note});
    }
}

static void draw_ladder(const easel *own)
{
    const bk_variant *variant = own->variant;
    const bk_figures *figures = &variant->figures;
    bk_bar bar = {"Ladder: each budget against half of it, and the top one against random moves",
                  bk_scale_of_results(variant), .par = figures->par};
    for (const bk_rung *rung = figures->ladder; rung < figures->ladder + own->balance->rungs;
         rung++) {
        bar.estimate = rung->result;
        bar.label = bk_phrase_of("%lld v %lld", (long long)rung->nodes, (long long)rung->nodes / 2);
        draw(own, bar);
    }
    bar.estimate = figures->against_random;
    bar.label = bk_phrase_of("%lld v random", (long long)own->balance->base.nodes);
    draw(own, bar);
}

static void draw_solo_wins(const easel *own)
{
    const bk_outline *outline = &own->variant->game->outline;
    const bk_rung *ladder = own->variant->figures.ladder;
    int32_t rungs = outline->players == 1 && !outline->has_payoffs ? own->balance->rungs : 0;
    for (const bk_rung *rung = ladder; rung < ladder + rungs; rung++) {
        draw(own, (bk_bar){"Wins on each budget", BK_SHARE, rung->wins, .par = HUGE_VAL,
                           bk_phrase_of("%lld", (long long)rung->nodes)});
    }
}

void bk_balance_draw(const bk_balance *balance, bk_page *page)
{
    static void (*const charts[])(const easel *) = {draw_wins,     draw_payoffs,  draw_length,
                                                    draw_choices,  draw_openings, draw_ladder,
                                                    draw_solo_wins};
    for (int32_t chart = 0; chart < BK_LENGTH(charts); chart++) {
        for (int32_t i = 0; i < balance->variant_count; i++) {
            charts[chart](&(easel){balance, balance->variants[i], page});
        }
    }
}

/* The balance of a game, in words. */
#include "analysis/study/balance/balance.h"

enum { MOST_NAMED = 12 };

/* Names that are joined as in "a, b and c". */
typedef struct roll {
    const char *names[MOST_NAMED];
    int32_t count;
} roll;

static void enrol(roll *list, const char *name)
{
    if (list->count < MOST_NAMED) {
        list->names[list->count] = name;
    }
    list->count++;
}

static bk_phrase joined_by(const roll *list, const char *last_joint)
{
    bk_phrase phrase;
    bk_writer writer = bk_writer_on(phrase.text, sizeof phrase.text);
    int32_t named = 0;
    for (; named < BK_MIN(list->count, MOST_NAMED) && writer.length < BK_TURN_SIZE - 16; named++) {
        bk_write(&writer, "%s%s",
                 named == 0                ? ""
                 : named + 1 < list->count ? ", "
                                           : last_joint,
                 list->names[named]);
    }
    if (named < list->count) {
        bk_write(&writer, "%s%d more", last_joint, list->count - named);
    }
    bk_writer_finish(&writer);
    return phrase;
}

static bk_phrase joined(const roll *list)
{
    return joined_by(list, " and ");
}

static bk_phrase share(bk_estimate estimate)
{
    return bk_estimate_phrase(estimate, BK_SHARE);
}

static bk_phrase amount(bk_estimate estimate)
{
    return bk_estimate_phrase(estimate, BK_AMOUNT);
}

static bk_phrase verdict_on_seats(const bk_variant *variant)
{
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    roll sides[3] = {{{0}, 0}};
    for (int32_t seat = 0; seat < variant->game->outline.players; seat++) {
        enrol(&sides[1 + variant->figures.seats[seat].verdict], numbers[seat]);
    }
    const roll *named = sides[2].count > 0 ? &sides[2] : &sides[0];
    if (named->count == 0) {
        return bk_phrase_of("No seat has a clear advantage");
    }
    bool is_one = named->count == 1;
    return bk_phrase_of("Seat%s %s %s %s", is_one ? "" : "s", joined(named).text,
                        is_one ? "has" : "have",
                        named == &sides[2] ? "the advantage" : "a disadvantage");
}

static void say_one_side(const bk_variant *variant, bk_page *page)
{
    const bk_figures *figures = &variant->figures;
    if (variant->game->outline.has_payoffs) {
        bk_page_say(page, "The payoff is %s on average.", amount(figures->seats->payoff).text);
    } else if (figures->score.value != 0) {
        bk_page_say(page, "The bot wins %s of its games, with a mean score of %s.",
                    share(figures->seats->wins).text, amount(figures->score).text);
    } else {
        bk_page_say(page, "The bot wins %s of its games.", share(figures->seats->wins).text);
    }
}

static void say_seats(const bk_variant *variant, bk_page *page)
{
    const bk_seat *seats = variant->figures.seats;
    const bk_outline *outline = &variant->game->outline;
    bk_phrase verdict = verdict_on_seats(variant);
    bk_phrase draws = share(variant->figures.draws);
    if (outline->players == 2 && !outline->has_payoffs) {
        bk_page_say(page, "%s: seat 1 wins %s of the games, seat 2 wins %s, and %s are drawn.",
                    verdict.text, share(seats[0].wins).text, share(seats[1].wins).text, draws.text);
        return;
    }
    bk_estimate results[BK_MOST_PLAYERS] = {{0}};
    int32_t worst = 0;
    int32_t best = 0;
    for (int32_t seat = 0; seat < outline->players; seat++) {
        results[seat] = outline->has_payoffs ? seats[seat].payoff : seats[seat].wins;
        worst = results[seat].value <= results[worst].value ? seat : worst;
        best = results[seat].value > results[best].value ? seat : best;
    }
    bk_scale_of scale = bk_scale_of_results(variant);
    bk_page_say(page, "%s: %s from %s in seat %d to %s in seat %d, and %s of the games are drawn.",
                verdict.text, outline->has_payoffs ? "mean payoffs run" : "wins run",
                bk_estimate_phrase(results[worst], scale).text, worst + 1,
                bk_estimate_phrase(results[best], scale).text, best + 1, draws.text);
}

static void say_proofs(const bk_variant *variant, bk_page *page)
{
    int32_t outcome = variant->proved;
    if (outcome == BK_ONGOING) {
        return;
    }
    roll keeping = {{0}, 0};
    int32_t unproved = 0;
    for (int32_t i = 0; i < variant->opening_count; i++) {
        const bk_opening *opening = &variant->openings[i];
        unproved += opening->original == i && opening->proved == BK_ONGOING;
        if (variant->openings[opening->original].proved == outcome) {
            enrol(&keeping, opening->text);
        }
    }
    int32_t sign = bk_payoff_of_outcome(outcome, variant->mover);
    bk_phrase result = outcome == BK_DRAW ? bk_phrase_of("the game is a draw")
                       : variant->is_one_side
                           ? bk_phrase_of("the game is %s", sign > 0 ? "won" : "lost")
                           : bk_phrase_of("seat %d wins", outcome - BK_FIRST_WINS + 1);
    bk_phrase how = {""};
    if (keeping.count == variant->opening_count) {
        how = bk_phrase_of(", whatever the opening");
    } else if (keeping.count > 0) {
        how = bk_phrase_of(", after %s%s", joined_by(&keeping, " or ").text,
                           unproved == 0 ? ", and no other opening" : "");
    }
    bk_page_say(page, "It is proved that with perfect play %s%s.%s", result.text, how.text,
                unproved > 0 ? " Not every opening is solved." : "");
}

static void say_verdicts_on_openings(const bk_variant *variant, bk_page *page)
{
    roll sides[3] = {{{0}, 0}};
    for (int32_t i = 0; i < variant->opening_count; i++) {
        enrol(&sides[1 + variant->openings[i].verdict], variant->openings[i].text);
    }
    bk_phrase field = bk_phrase_of(
        "Of %d openings%s", variant->original_count,
        variant->original_count < variant->opening_count ? " (mirror images aside)" : "");
    bk_phrase strong = sides[2].count == 0 ? bk_phrase_of("none is clearly stronger")
                                           : bk_phrase_of("%s %s stronger", joined(&sides[2]).text,
                                                          sides[2].count == 1 ? "is" : "are");
    bk_phrase weak = sides[0].count == 0
                         ? (bk_phrase){""}
                         : bk_phrase_of(", and %s %s weaker", joined(&sides[0]).text,
                                        sides[0].count == 1 ? "is" : "are");
    bk_phrase final = variant->heat_games == 0
                          ? (bk_phrase){""}
                          : bk_phrase_of(" Only the %d that did best in a first round were judged.",
                                         variant->final.opening_count);
    bk_page_say(page, "%s, %s than the average between these bots%s.%s", field.text, strong.text,
                weak.text, final.text);
}

static void say_openings(const bk_variant *variant, bk_page *page)
{
    if (!variant->has_one_offer) {
        bk_page_say(page,
                    "The first moves depend on the deal, so there are no openings to compare.");
    } else if (variant->original_count < 2) {
        bk_page_say(page, "There is only one way to open.");
    } else if (variant->final_games == 0) {
        bk_page_say(page, "To compare the %d openings takes at least %d games.",
                    variant->original_count, bk_games_for_openings(variant));
    } else {
        say_verdicts_on_openings(variant, page);
    }
}

static void say_skill(const bk_variant *variant, bk_page *page)
{
    static const char *const verdicts[] = {"There are too few games to tell if skill counts",
                                           "The ladder is flat, with no sign that skill counts",
                                           "Skill counts, but more thought shows no clear gain",
                                           "Skill counts"};
    const bk_figures *figures = &variant->figures;
    bk_scale_of scale = bk_scale_of_results(variant);
    const char *verb = scale == BK_AMOUNT     ? "leads by"
                       : variant->is_one_side ? "does better on the same deal in"
                                              : "scores";
    if (!figures->has_choice) {
        bk_page_say(page, "The ladder is flat, since nobody ever has a choice.");
        return;
    }
    bk_page_say(page,
                "%s: a bot with twice the budget %s %s, where %s is even. Against random moves the "
                "top bot's figure is %s.",
                verdicts[figures->skill], verb, bk_estimate_phrase(figures->doubling, scale).text,
                scale == BK_AMOUNT ? "0" : bk_number_phrase(figures->par, scale).text,
                bk_estimate_phrase(figures->against_random, scale).text);
}

/* A rung whose bot spends hardly more than the one below is no test of more thought. */
static void say_idle_budgets(const bk_variant *variant, int32_t rungs, bk_page *page)
{
    const bk_rung *ladder = variant->figures.ladder;
    int32_t idle = rungs;
    while (idle > 1 && ladder[idle - 1].spent.value <= 1.2 * ladder[idle - 2].spent.value) {
        idle--;
    }
    if (idle < rungs && variant->figures.has_choice) {
        bk_page_say(page, "Budgets above %lld hardly differ: the search does not use them up.",
                    (long long)ladder[idle - 1].nodes);
    }
}

static void say_variant(const bk_balance *balance, const bk_variant *variant, bk_page *page)
{
    const bk_figures *figures = &variant->figures;
    page->ends_paragraph = true;
    if (balance->variant_count > 1) {
        bk_page_say(page, "%s:", variant->label);
    }
    (variant->is_one_side ? say_one_side : say_seats)(variant, page);
    bk_page_say(page, "A game lasts %s moves, with %s choices for a move.",
                amount(figures->length).text, amount(figures->choices).text);
    if (2 * figures->different_games <= balance->base.games) {
        bk_page_say(page,
                    "The bots played only %s, and a repeat does not count as a sample. Random "
                    "moves at the start would vary them.",
                    bk_count_phrase(figures->different_games, "different game").text);
    }
    if (variant->game->outline.has_chance && variant->pilot.keeps_seed) {
        bk_page_say(page, "The seed is fixed, so every game has the same deal and the same luck.");
    }
    say_proofs(variant, page);
    say_openings(variant, page);
    say_skill(variant, page);
    say_idle_budgets(variant, balance->rungs, page);
}

void bk_balance_say(const bk_balance *balance, bk_page *page)
{
    const bk_variant *first = balance->variants[0];
    bk_phrase start =
        balance->random_moves == 0
            ? (bk_phrase){""}
            : bk_phrase_of(" after %s", bk_count_phrase(balance->random_moves, "random move").text);
    bk_page_say(page, "%s: %s of %s%s, seed %llu, with 95%s intervals.",
                balance->variant_count > 1 ? "Side by side" : first->label,
                bk_count_phrase(balance->base.games, "game").text,
                first->trials[BK_EVEN_TRIAL].bots[0], start.text,
                (unsigned long long)balance->base.seed, "%");
    if (!balance->takes_nodes) {
        bk_page_say(page, "That bot has no budget, so mcts climbs the ladder.");
    }
    for (int32_t i = 0; i < balance->variant_count; i++) {
        say_variant(balance, balance->variants[i], page);
    }
}

/* The balance of a game, as the keys of its JSON. */
#include "analysis/study/balance/balance.h"

static const char *const verdict_words[] = {"weak", NULL, "strong"};

static void write_seats(const bk_variant *variant, bk_json *json)
{
    bk_json_open(json, "seats", '[');
    for (int32_t player = 0; player < variant->game->outline.players; player++) {
        const bk_seat *seat = &variant->figures.seats[player];
        bk_json_open(json, NULL, '{');
        bk_json_estimate(json, "wins", &seat->wins);
        bk_json_estimate(json, "payoff", &seat->payoff);
        bk_json_text(json, "verdict", verdict_words[1 + seat->verdict]);
        bk_json_text(json, "proved", bk_outcome_word(variant->proved, player));
        bk_json_close(json, '}');
    }
    bk_json_close(json, ']');
}

static void write_opening(const bk_variant *variant, int32_t index, bk_json *json)
{
    const bk_opening *opening = &variant->openings[index];
    bk_json_open(json, NULL, '{');
    bk_json_text(json, "move", opening->text);
    bk_json_open(json, "same_as", '[');
    for (int32_t other = index + 1; other < variant->opening_count; other++) {
        if (variant->openings[other].original == index) {
            bk_json_text(json, NULL, variant->openings[other].text);
        }
    }
    bk_json_close(json, ']');
    bk_json_count(json, "games", (uint64_t)opening->games);
    bk_json_estimate(json, "result", opening->games > 0 ? &opening->result : NULL);
    bk_json_flag(json, "judged", opening->is_finalist);
    bk_json_text(json, "verdict", verdict_words[1 + opening->verdict]);
    bk_json_text(json, "proved", bk_outcome_word(opening->proved, variant->mover));
    bk_json_close(json, '}');
}

static void write_ladder(const bk_figures *figures, int32_t rungs, bk_json *json)
{
    static const char *const skills[] = {"unclear", "flat", "levels off", "climbs"};
    bk_json_open(json, "ladder", '[');
    for (const bk_rung *rung = figures->ladder; rung < figures->ladder + rungs; rung++) {
        bk_json_open(json, NULL, '{');
        bk_json_count(json, "nodes", (uint64_t)rung->nodes);
        bk_json_estimate(json, "result", &rung->result);
        bk_json_estimate(json, "wins", &rung->wins);
        bk_json_estimate(json, "spent", &rung->spent);
        bk_json_close(json, '}');
    }
    bk_json_close(json, ']');
    bk_json_estimate(json, "doubling", &figures->doubling);
    bk_json_estimate(json, "against_random", &figures->against_random);
    bk_json_number(json, "par", figures->par);
    bk_json_text(json, "skill", skills[figures->skill]);
}

static void write_variant(const bk_balance *balance, const bk_variant *variant, bk_json *json)
{
    const bk_figures *figures = &variant->figures;
    bk_json_open(json, NULL, '{');
    bk_json_text(json, "label", variant->label);
    bk_json_text(json, "unit", variant->game->outline.has_payoffs ? "payoff" : "share");
    bk_json_count(json, "different_games", (uint64_t)figures->different_games);
    write_seats(variant, json);
    bk_json_estimate(json, "draws", &figures->draws);
    bk_json_estimate(json, "length", &figures->length);
    bk_json_estimate(json, "choices", &figures->choices);
    bk_json_estimate(json, "score", variant->game->outline.players == 1 ? &figures->score : NULL);
    bk_json_open(json, "openings", '[');
    for (int32_t i = 0; i < variant->opening_count; i++) {
        if (variant->openings[i].original == i) {
            write_opening(variant, i, json);
        }
    }
    bk_json_close(json, ']');
    bk_json_estimate(json, "average_opening",
                     variant->final_games > 0 ? &figures->average_opening : NULL);
    write_ladder(figures, balance->rungs, json);
    bk_json_close(json, '}');
}

void bk_balance_write_figures(const bk_study *study, bk_json *json)
{
    const bk_balance *balance = (const bk_balance *)study;
    bk_json_text(json, "bot", balance->variants[0]->trials[BK_EVEN_TRIAL].bots[0]);
    bk_json_open(json, "variants", '[');
    for (int32_t i = 0; i < balance->variant_count; i++) {
        write_variant(balance, balance->variants[i], json);
    }
    bk_json_close(json, ']');
}

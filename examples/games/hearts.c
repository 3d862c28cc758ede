/*
 * One deal of Hearts, for four. Each player passes three cards, all at once. The two of clubs
 * leads, players follow suit if they can, and the highest card of that suit takes the trick. Each
 * heart taken is a point against a player, and the queen of spades 13; but whoever takes all 26
 * gives them to each of the others instead. Points may not be thrown on the first trick, nor hearts
 * led before a point has been played, unless there is no other card.
 *
 * It shows hidden hands, a payoff for each player, and moves that are made at once.
 */
#include <boardkit/rules.h>

#include <stdio.h>

enum { PASS };         /* the place of each key */
enum { PLAYED, HAND }; /* and of each zone */
enum { SEATS = 4, RANKS = 13, CARDS = 52, PASSES = 3 * SEATS, ALL_POINTS = 26 };

static const bk_key keys[] = {{"pass", 1, 0, 3, "none left across right"}, {0}};

/* Each set of cards is a word. Card n is bit n: the clubs from the two, then the other suits. */
static const uint64_t deck = ((uint64_t)1 << CARDS) - 1;
static const uint64_t clubs = ((uint64_t)1 << RANKS) - 1;
static const uint64_t hearts = (((uint64_t)1 << RANKS) - 1) << 2 * RANKS;
static const uint64_t queen = (uint64_t)1 << (3 * RANKS + 10);
static const uint64_t opener = 1;

struct deal {
    uint64_t hands[SEATS], passed[SEATS]; /* the secrets */
    uint64_t lacks[SEATS];                /* what everyone can tell that a player does not hold */
    uint64_t played;
    uint8_t sizes[SEATS], points[SEATS];
    uint8_t trick[SEATS], in_trick;
    uint8_t dealt, passes_left, player;
};

static uint64_t bit(int32_t card)
{
    return (uint64_t)1 << card;
}

static int32_t count(uint64_t cards)
{
    cards -= cards >> 1 & 0x5555555555555555;
    cards = (cards & 0x3333333333333333) + (cards >> 2 & 0x3333333333333333);
    return (int32_t)(((cards + (cards >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

static int32_t lowest(uint64_t cards)
{
    return count(~cards & (cards - 1));
}

static int32_t below(uint64_t *random, int32_t limit)
{
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((*random >> 32) * (uint64_t)limit >> 32);
}

static int32_t any_of(uint64_t cards, uint64_t *random)
{
    for (int32_t skipped = below(random, count(cards)); skipped > 0; skipped--) {
        cards &= cards - 1;
    }
    return lowest(cards);
}

/* Of the cards in `from`, those that the rules ask for first. */
static uint64_t called_for(const struct deal *game, uint64_t from)
{
    uint64_t asked = game->in_trick  ? from & clubs << game->trick[0] / RANKS * RANKS
                     : !game->played ? from & opener
                     : game->played & (hearts | queen) ? from
                                                       : from & ~hearts;
    if (!asked && game->sizes[game->player] == RANKS) {
        asked = from & ~(hearts | queen);
    }
    return asked ? asked : from;
}

static uint64_t choices(const struct deal *game)
{
    uint64_t hand = game->hands[game->player];
    return game->passes_left ? hand & ~game->passed[game->player] : called_for(game, hand);
}

static void begin_tricks(const bk_setup *setup, struct deal *game)
{
    for (int32_t seat = 0; seat < SEATS; seat++) {
        game->hands[seat] ^=
            game->passed[seat] | game->passed[(seat + SEATS - setup->keys[PASS]) % SEATS];
        game->lacks[seat] = opener & ~game->hands[seat];
        game->player = game->lacks[seat] ? game->player : (uint8_t)seat;
    }
}

static int32_t best_in_trick(const struct deal *game)
{
    int32_t best = 0;
    for (int32_t i = 1; i < SEATS; i++) {
        int32_t card = game->trick[i];
        best = card / RANKS == game->trick[0] / RANKS && card > game->trick[best] ? i : best;
    }
    return best;
}

static void take_trick(struct deal *game)
{
    uint64_t cards = 0;
    for (int32_t i = 0; i < SEATS; i++) {
        cards |= bit(game->trick[i]);
    }
    game->player = (uint8_t)((game->player + best_in_trick(game)) % SEATS);
    game->points[game->player] += (uint8_t)(count(cards & hearts) + (cards & queen ? RANKS : 0));
    game->in_trick = 0;
}

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(struct deal);
    setup->players = SEATS;
    setup->other_moves = CARDS;
    setup->longest_game = PASSES + CARDS;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
    struct deal *game = state;
    game->passes_left = setup->keys[PASS] ? PASSES : 0;
}

/* A throw is the next card of the pack, and the players get one each in turn. */
static int32_t dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    const struct deal *game = state;
    if (game->dealt == CARDS) {
        return 0;
    }
    uint64_t out = game->hands[0] | game->hands[1] | game->hands[2] | game->hands[3];
    for (int32_t card = 0; card < CARDS; card++) {
        weights[card] = !(out & bit(card));
    }
    return CARDS;
}

static void roll(const bk_setup *setup, void *state, int32_t card)
{
    struct deal *game = state;
    game->hands[game->dealt % SEATS] |= bit(card);
    game->sizes[game->dealt % SEATS]++;
    if (++game->dealt == CARDS && !game->passes_left) {
        begin_tricks(setup, game);
    }
}

static int32_t player(const bk_setup *setup, const void *state)
{
    const struct deal *game = state;
    return game->player;
}

static int32_t mid_turn(const bk_setup *setup, const void *state)
{
    const struct deal *game = state;
    return game->passes_left % 3 != 0;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    int32_t length = 0;
    for (uint64_t left = choices(state); left; left &= left - 1) {
        list[length++] = lowest(left);
    }
    return length;
}

static bk_move random_move(const bk_setup *setup, const void *state, uint64_t random)
{
    return any_of(choices(state), &random);
}

/* Passed cards stay in the hand, marked in secret, until everyone has chosen. */
static void apply(const bk_setup *setup, void *state, bk_move card)
{
    struct deal *game = state;
    int32_t mover = game->player;
    if (game->passes_left) {
        game->passed[mover] |= bit(card);
        game->player = (uint8_t)((PASSES - --game->passes_left) / 3);
        if (!game->passes_left) {
            begin_tricks(setup, game);
        }
        return;
    }
    /* The card shows that the player has none of those that would have come before it. */
    while (!(called_for(game, deck & ~game->lacks[mover]) & bit(card))) {
        game->lacks[mover] |= called_for(game, deck & ~game->lacks[mover]);
    }
    game->hands[mover] &= ~bit(card);
    game->sizes[mover]--;
    game->played |= bit(card);
    game->trick[game->in_trick++] = (uint8_t)card;
    game->player = (uint8_t)((mover + 1) % SEATS);
    if (game->in_trick == SEATS) {
        take_trick(game);
    }
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const struct deal *game = state;
    return game->played == deck ? BK_OVER : BK_ONGOING;
}

static int32_t score(const bk_setup *setup, const void *state, int32_t whose)
{
    const struct deal *game = state;
    for (int32_t seat = 0; seat < SEATS && game->played == deck; seat++) {
        if (game->points[seat] == ALL_POINTS) {
            return seat == whose ? 0 : ALL_POINTS;
        }
    }
    return game->points[whose];
}

static int32_t payoff(const bk_setup *setup, const void *state, int32_t whose)
{
    return -score(setup, state, whose);
}

/* Whoever gives up gets the worst score that there is. */
static int32_t forfeit(const bk_setup *setup, const void *state, int32_t quitter, int32_t whose)
{
    return whose == quitter ? -ALL_POINTS : payoff(setup, state, whose);
}

static void view(const bk_setup *setup, void *state, int32_t viewer)
{
    struct deal *game = state;
    for (int32_t seat = 0; seat < SEATS; seat++) {
        if (seat != viewer) {
            game->hands[seat] = game->passed[seat] = 0;
        }
    }
}

/* Deals `cards` to those with room who may hold them. Gives 0 if nobody can take one of them. */
static int32_t share_out(uint64_t cards, const uint64_t *lacks, int32_t *room, uint64_t *hands,
                         uint64_t *random)
{
    for (; cards; cards &= cards - 1) {
        uint64_t card = cards & (0 - cards);
        int32_t sums[SEATS];
        for (int32_t seat = 0, sum = 0; seat < SEATS; seat++) {
            sums[seat] = sum += lacks[seat] & card ? 0 : room[seat];
        }
        if (sums[SEATS - 1] == 0) {
            return 0;
        }
        int32_t place = below(random, sums[SEATS - 1]);
        int32_t seat = (place >= sums[0]) + (place >= sums[1]) + (place >= sums[2]);
        hands[seat] |= card;
        room[seat]--;
    }
    return 1;
}

/* The viewer's own seat stands for the pack. The cards with the fewest places are dealt first. */
static void resample(const bk_setup *setup, void *state, int32_t viewer, uint64_t random)
{
    struct deal *game = state;
    uint64_t unseen = deck & ~game->played & ~game->hands[viewer];
    uint64_t lacks[SEATS] = {0};
    uint64_t once = 0;
    uint64_t twice = 0;
    for (int32_t step = 1; step < SEATS; step++) {
        int32_t seat = (viewer + step) % SEATS;
        lacks[seat] = game->lacks[seat] | (step == setup->keys[PASS] ? 0 : game->passed[viewer]);
        twice |= once & lacks[seat];
        once |= lacks[seat];
    }
    for (int32_t is_dealt = 0; !is_dealt;) {
        uint64_t hands[SEATS] = {0};
        int32_t room[SEATS] = {game->sizes[0], game->sizes[1], game->sizes[2], game->sizes[3]};
        room[viewer] = CARDS - game->dealt;
        is_dealt = share_out(unseen & twice, lacks, room, hands, &random) &&
                   share_out(unseen & once & ~twice, lacks, room, hands, &random) &&
                   share_out(unseen & ~once, lacks, room, hands, &random);
        for (int32_t seat = 0; seat < SEATS; seat++) {
            game->hands[seat] = seat == viewer ? game->hands[seat] : hands[seat];
        }
    }
    for (int32_t made = 0; game->passes_left && made < PASSES - game->passes_left; made++) {
        int32_t seat = made / 3;
        if (seat != viewer) {
            game->passed[seat] |= bit(any_of(game->hands[seat] & ~game->passed[seat], &random));
        }
    }
}

static int32_t write_move(const bk_setup *setup, bk_move card, char *text, int32_t capacity)
{
    return snprintf(text, (size_t)capacity, "%c%c", "23456789TJQKA"[card % RANKS],
                    "CDHS"[card / RANKS]);
}

static int32_t describe(const bk_setup *setup, const void *state, char *text, int32_t capacity)
{
    const struct deal *game = state;
    static const char *const suits[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    size_t room = (size_t)capacity;
    return game->passes_left ? snprintf(text, room, "Pass three cards.")
           : game->in_trick  ? snprintf(text, room, "%s were led.", suits[game->trick[0] / RANKS])
           : game->played    ? snprintf(text, room, "Player %d took the trick.", game->player + 1)
                             : snprintf(text, room, "The two of clubs leads.");
}

static const char *why_illegal(const bk_setup *setup, const void *state, bk_move card)
{
    const struct deal *game = state;
    if (game->passes_left || !(game->hands[game->player] & bit(card))) {
        return "you must choose a card in your hand";
    }
    if (!game->in_trick) {
        return game->played ? "you must not lead a heart until a point has been played"
                            : "you must lead the two of clubs";
    }
    return lowest(choices(game)) / RANKS == game->trick[0] / RANKS
               ? "you must follow suit"
               : "you must not throw points on the first trick";
}

/* A trick that has been taken stays on show until the next is led. */
static int32_t card_played(const struct deal *game, int32_t seat, int32_t *card)
{
    int32_t is_taken = game->played && !game->in_trick;
    int32_t leader = game->player + SEATS - (is_taken ? best_in_trick(game) : game->in_trick);
    int32_t place = (seat + 2 * SEATS - leader) % SEATS;
    *card = game->trick[place];
    return is_taken || place < game->in_trick;
}

static int32_t zone(const bk_setup *setup, const void *state, int32_t which, int32_t seat,
                    int32_t *cards)
{
    const struct deal *game = state;
    if (which == PLAYED) {
        return card_played(game, seat, cards);
    }
    int32_t length = 0;
    uint64_t hand = game->hands[seat] & ~(game->passes_left ? game->passed[seat] : 0);
    for (; hand; hand &= hand - 1) {
        cards[length++] = lowest(hand);
    }
    while (!game->hands[seat] && length < game->sizes[seat]) {
        cards[length++] = BK_FACE_DOWN;
    }
    return length;
}

static const char look[] =
    "title = Hearts\n"
    "about = Pass three cards, and then play tricks. Follow the suit that was led if you can. The\n"
    "  highest card of that suit takes the trick. Each heart that you take costs a point, and the\n"
    "  queen of spades 13, so the lowest score wins. But if you take them all, the others get 26.\n"
    "ranks = 2 3 4 5 6 7 8 9 10 J Q K A\n"
    "suit-0 = clubs glyph:♣\n"
    "suit-1 = diamonds glyph:♦ color:red\n"
    "suit-2 = hearts glyph:♥ color:red\n"
    "suit-3 = spades glyph:♠\n"
    "zone-0 = Played card kind:pile owner:each\n"
    "zone-1 = Hand kind:hand moves:0\n";

static const bk_ruleset rules = {
    .size = sizeof(bk_ruleset),
    .version = 1,
    .name = "example.hearts",
    .configure = configure,
    .start = start,
    .player = player,
    .moves = moves,
    .apply = apply,
    .outcome = outcome,
    .keys = keys,
    .score = score,
    .describe = describe,
    .why_illegal = why_illegal,
    .write_move = write_move,
    .dice = dice,
    .roll = roll,
    .random_move = random_move,
    .payoff = payoff,
    .view = view,
    .resample = resample,
    .mid_turn = mid_turn,
    .forfeit = forfeit,
    .look = look,
    .zone = zone,
};

const bk_ruleset *bk_exported_rules(int32_t index)
{
    return index == 0 ? &rules : NULL;
}

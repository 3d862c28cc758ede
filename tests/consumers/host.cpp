// A C++17 host: a match-3 level drawn from events, with a booster, undo, a save, a hint thought in
// slices and a simulation. It checks its own results, and prints "ok" if all are right.
#include <boardkit/boardkit.h>

#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#define EXPECT(condition) expect(condition, #condition)

namespace
{

void expect(bool holds, const char *condition)
{
    if (!holds) {
        throw std::logic_error(condition);
    }
}

template <typename Number> Number checked(Number result)
{
    if (result < 0) {
        throw std::runtime_error(bk_status_message(static_cast<bk_status>(result)));
    }
    return result;
}

struct Free {
    void operator()(bk_game *game) const
    {
        bk_game_free(game);
    }
    void operator()(bk_bot *bot) const
    {
        bk_bot_free(bot);
    }
    void operator()(bk_report *report) const
    {
        bk_report_free(report);
    }
};

template <typename Handle> using Owned = std::unique_ptr<Handle, Free>;

template <typename Handle, typename... Parameters, typename... Arguments>
Owned<Handle> make(Handle *(*create)(Parameters...), Arguments... arguments)
{
    bk_error error;
    Owned<Handle> handle(create(arguments..., &error));
    if (!handle) {
        throw std::runtime_error(error.message);
    }
    return handle;
}

template <typename Handle>
std::string text(int32_t (*write)(const Handle *, char *, int32_t), const Owned<Handle> &handle)
{
    int32_t length = checked(write(handle.get(), nullptr, 0));
    std::string result(length, '\0');
    checked(write(handle.get(), result.data(), length + 1));
    return result;
}

template <typename Handle, typename Record>
std::vector<Record> records(int32_t (*list)(const Handle *, Record *, int32_t, int32_t),
                            const Owned<Handle> &handle)
{
    int32_t count = checked(list(handle.get(), nullptr, 0, sizeof(Record)));
    std::vector<Record> result(count);
    checked(list(handle.get(), result.data(), count, sizeof(Record)));
    return result;
}

// What is on screen.
struct Picture {
    std::vector<int32_t> cells;
    int64_t score;

    explicit Picture(const Owned<bk_game> &game)
        : cells(checked(bk_game_cells(game.get(), nullptr, 0))), score(bk_game_score(game.get(), 0))
    {
        bk_game_cells(game.get(), cells.data(), static_cast<int32_t>(cells.size()));
    }

    void animate(const Owned<bk_game> &game)
    {
        for (const bk_event &event : records(bk_game_events, game)) {
            if (event.source >= 0) {
                cells.at(event.source) = event.source_after;
            }
            if (event.cell >= 0) {
                cells.at(event.cell) = event.after;
            }
            if (event.kind == BK_EVENT_SCORE) {
                score += event.value;
            }
        }
    }

    bool shows(const Owned<bk_game> &game) const
    {
        Picture truth(game);
        return cells == truth.cells && score == truth.score;
    }
};

Owned<bk_game> open_level()
{
    const std::string file = "game = match3\n"
                             "colors = 4\n"
                             "moves = 12\n"
                             "collect = A:60\n"
                             "clear = ice\n"
                             "position =\n"
                             "  _ ? ?  ? ? _\n"
                             "  ? ? ?  ? ? ?\n"
                             "  ? ? 2  ? ? ?\n"
                             "  ? ? ?~ ? ? ?\n"
                             "  ? ? ?  ? ? ?\n"
                             "  _ ? ?  ? ? _\n";
    return make(bk_game_load_with, file.data(), static_cast<int32_t>(file.size()), "seed=7");
}

void use_a_booster_and_undo_it()
{
    const int32_t ice = 14;
    auto game = open_level();
    const Picture start(game);
    Picture picture = start;

    EXPECT(bk_match3_hit(game.get(), 0) == BK_ERROR_OFF_BOARD);
    checked(bk_match3_hit(game.get(), ice));
    picture.animate(game);
    EXPECT(picture.shows(game));
    EXPECT(bk_cell_ice(picture.cells[ice]) == 1);
    EXPECT(bk_match3_moves_left(game.get()) == 12);

    checked(bk_game_undo(game.get()));
    EXPECT(start.shows(game));
    checked(bk_game_redo(game.get()));
    EXPECT(picture.shows(game));
}

void play_with_a_reload_after_every_move()
{
    auto game = open_level();
    auto uninterrupted = open_level();
    auto bot = make(bk_bot_new, "greedy");
    Picture picture(game);

    bk_move move;
    while (bk_bot_choose(bot.get(), game.get(), &move) == BK_OK) {
        checked(bk_game_play(game.get(), move));
        checked(bk_game_play(uninterrupted.get(), move));
        picture.animate(game);
        EXPECT(picture.shows(uninterrupted));

        const std::string save = text(bk_game_save, game);
        game = make(bk_game_load, save.data(), static_cast<int32_t>(save.size()));
        EXPECT(picture.shows(game));
    }
    EXPECT(bk_game_outcome(game.get()) != BK_ONGOING);
    EXPECT(text(bk_game_save, game) == text(bk_game_save, uninterrupted));

    const auto goals = records(bk_match3_goals, game);
    EXPECT(goals.size() == 2);
    bool met = goals[0].progress == goals[0].target && goals[1].progress == goals[1].target;
    EXPECT(met == (bk_game_outcome(game.get()) == BK_FIRST_WINS));
    EXPECT(met == (bk_match3_stars(game.get()) > 0));
}

void think_of_a_hint_in_slices()
{
    auto game = open_level();
    auto bot = make(bk_bot_new, "hard(nodes=2000)");
    bk_move at_once;
    checked(bk_bot_choose(bot.get(), game.get(), &at_once));

    checked(bk_bot_start(bot.get(), game.get(), 1));
    int frames = 0;
    while (checked(bk_bot_think(bot.get(), 100, 0)) > 0) {
        frames++;
    }
    EXPECT(frames > 1);
    const auto hints = records(bk_bot_hints, bot);
    EXPECT(hints.size() == 1 && hints[0].move == at_once);

    int32_t cells[2];
    bk_move dragged;
    EXPECT(bk_game_move_cells(game.get(), at_once, cells, 2) == 2);
    checked(bk_game_move_from_cells(game.get(), cells[0], cells[1], &dragged));
    EXPECT(dragged == at_once);
}

void simulate_in_two_parts()
{
    auto game = open_level();
    auto whole = make(bk_simulate, game.get(), "greedy", nullptr, "games=100,threads=2");
    auto parts = make(bk_simulate, game.get(), "greedy", nullptr, "games=60");
    auto rest = make(bk_simulate, game.get(), "greedy", nullptr, "games=40,offset=60");
    checked(bk_report_merge(parts.get(), rest.get()));
    EXPECT(text(bk_report_save, parts) == text(bk_report_save, whole));
    EXPECT(bk_report_games(whole.get(), BK_FIRST_WINS) + bk_report_games(whole.get(), BK_LOST) ==
           100);

    double rate, low, high;
    checked(bk_report_win_rate(whole.get(), 0, &rate, &low, &high));
    EXPECT(low <= rate && rate <= high && low < high);
}

} // namespace

int main()
{
    try {
        use_a_booster_and_undo_it();
        play_with_a_reload_after_every_move();
        think_of_a_hint_in_slices();
        simulate_in_two_parts();
    } catch (const std::exception &error) {
        std::fprintf(stderr, "failed: %s\n", error.what());
        return 1;
    }
    std::puts("ok");
    return 0;
}

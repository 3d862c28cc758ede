using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Boardkit;

// Rules in C# that are right.
internal static class OwnGames
{
    public static void AGameIsPlayedReadAndUndone()
    {
        var rules = new Nim(4);
        var game = new Game(rules);
        game.TestRules();
        game.Play("two");
        Check.That(game.Rules == rules && game.Kind == "test.nim" && new Game("gomoku").Rules == null);
        Check.That(game.GetState<Heap>().Sticks == 2 && game.Player == 1 && game.GetScore(1) == -3);
        Check.Same(new byte[] { 1, 0, 0, 0, 2, 0, 0, 0 }, game.GetStateBytes());
        Check.Equal("test.nim Cerillas 🔥: 2", game.ToString());
        Check.Same(new[] { "one", "two" }, game.GetLegalMoves().Select(game.FormatMove));
        Check.Equal("three: só 2 are left", Check.Refused(Status.Illegal, () => game.Play("three")).Message);
        Check.Equal(null, game.WhyIllegal(new Move(0)));
        Check.Throws<ArgumentException>(() => game.GetState<long>());
        Check.Refused(Status.WrongGame, () => new Game("gomoku").GetState<Heap>());
        game.Play(new Move(1));
        Check.Equal(Outcome.SecondWins, game.Outcome);
        game.Seek(0);
        Check.Equal(4, game.GetState<Heap>().Sticks);
    }

    public static void ASaveNeedsTheSameKeysAndVersion()
    {
        var game = new Game(new Nim(9));
        game.PlayMoves("one three");
        string save = game.Save();
        Check.Equal(save, Game.Load(new Nim(9), save).Save());
        Says("made with sticks=9, not 21", Check.Refused(Status.Setup, () => Game.Load(new Nim(), save)));
        Says("needs version 1", Check.Refused(Status.Setup, () => Game.Load(new LaterNim(), save)));
        Says("test.nim", Check.Throws<BoardkitException>(() => Game.Load(save)));
        Says("shape", Check.Refused(Status.Setup, () => new Game(new Ring(), "shape=flat")));
        Check.That(new Game(new Ring()).Save().Contains("shape = round"));
        Check.Equal(null, Game.Load(new Nim(), new Game("gomoku").Save()).Rules);
    }

    public static void AllThatTakesAGameTakesThese()
    {
        var game = new Game(new Nim(10));
        Check.Equal("two", game.FormatMove(Solver.Solve(game).BestMove.Value));
        Check.Equal("two", game.FormatMove(Check.Result(new Bot("mcts(nodes=3000)").ChooseAsync(game))));
        Check.Equal(27L, Solver.Perft(game, 3));
        Report report = Simulation.Run(game, "random", "random", new SimulationOptions { Games = 30 });
        Check.Equal(30L, report.CountGames(Outcome.FirstWins) + report.CountGames(Outcome.SecondWins));
        Check.Equal(-1L, report.GetQuantile(Measure.SecondScore, 0.5));
        Check.Equal(Outcome.SecondWins, Verifier.Verify(game, "three, three, three, one").Outcome);

        var series = new Series(new Nim(3), target: 2);
        series.SetName(0, "Ann");
        series.SetName(1, "Bob");
        series.Play(new Bot("hard").Choose(series.Game));
        Series again = Series.Load(new Nim(3), series.Save());
        again.NextGame();
        Check.That(again.GetPoints(0) == 1 && again.Target == 2 && again.Game.GetState<Heap>().Sticks == 3);
    }

    public static void SimulationsAndSearchesKeepToTheCallersThread()
    {
        var threads = new HashSet<int>();
        var rules = new Everything { Culprit = "Apply" };
        rules.Mischief = () =>
        {
            lock (threads)
            {
                threads.Add(Thread.CurrentThread.ManagedThreadId);
            }
        };
        Simulation.Run(new Game(rules), "random", "random", new SimulationOptions { Games = 5000, Threads = 4 });
        new Bot("mcts(nodes=3000,threads=4)").Choose(new Game(rules));
        var small = new Game("connect4(rows=4,cols=5)");
        Check.Equal(Outcome.Draw, Solver.Solve(small, new SolverOptions { Threads = 2 }).Outcome);
        Check.Same(new[] { Thread.CurrentThread.ManagedThreadId }, threads);
    }

    public static void ACardGameHasSecretsPayoffsAndPositions()
    {
        new Game(new Kuhn()).TestRules();
        var game = new Game(new Kuhn(), "position=KJ");
        game.Play("bet");
        Game seen = Game.Load(new Kuhn(), game.SeenBy(1).Save());
        Check.That(game.HasSecrets && game.HasPayoffs && game.Description == "K J" && seen.Description == "? J");
        Check.Equal("pass", game.FormatMove(new Bot("mcts(nodes=300)").Choose(seen)));
        var guesses = Enumerable.Range(0, 20).Select(seed => seen.Clone((ulong)seed).Description);
        Check.Same(new[] { "K J", "Q J" }, guesses.Distinct().OrderBy(text => text, StringComparer.Ordinal));
        game.Play("bet");
        Check.Same(new[] { 2, -2 }, game.GetPayoffs());
        game.Undo();
        game.Resign(1);
        Check.Same(new[] { 4, -5 }, game.GetPayoffs());
        Says("give two of J, Q and K", Check.Refused(Status.Setup, () => new Game(new Kuhn(), "position=KK")));
    }

    public static void ThrowsCanBeEntered()
    {
        var game = new Game(new Kuhn(), "throws=entered");
        game.Throw(2);
        Check.Same(new[] { 1, 1, 0 }, game.GetDice());
        Check.Refused(Status.Illegal, () => game.Throw(2));
        game.Throw(1);
        Check.That(game.Description == "K Q" && game.GetDice().Count == 0);
    }

    public static void ABoardHasTurnsOfPartsEventsAndRepetitions()
    {
        var game = new Game(new Ring(), "position=.o..");
        game.TestRules(games: 10);
        game.Play("b1-c1");
        GameEvent step = game.GetEvents().Single();
        Check.That(game.IsMidTurn && game.Position == "..o." && step.Kind == EventKind.Swap && step.Source == 1);
        var motion = new GameMotion(game);
        Check.That(motion.GetSprites(motion.Length / 2).Any(sprite => sprite.X > 1 && sprite.X < 2));
        game.PlayMoves("c1-b1, b1-a1-b1");
        Check.Same(new[] { "b1-c1-b1", "b1-a1-b1" }, game.GetTurns());
        Check.That(game.Player == 2 && game.PlayerCount == 3 && !game.IsOver);
        game.Play("b1-c1-b1");
        Check.Equal(Ending.Repetition, game.Ending);
    }

    public static void MovesHaveTheirOwnTextAndLongDescriptionsAreCutWhole()
    {
        var rules = new Everything();
        var game = new Game(rules);
        game.TestRules();
        game.Play("number 1");
        Check.Equal("m1", game.GetHistory()[0].Text);
        Check.Refused(Status.Syntax, () => game.Play("none"));
        rules.Culprit = "Describe";
        rules.Result = 600;
        Check.Equal(new string('é', 511), game.Description);
    }

    public static void ASearchAllocatesNothing()
    {
        var searches = new Dictionary<Rules, string>
        {
            [new Nim(60)] = "mcts(nodes=1000000,memory=8)",
            [new Nim(900)] = "alphabeta(nodes=1000000,memory=8)",
            [new Kuhn()] = "mcts(nodes=1000000,memory=8)",
            [new Ring()] = "mcts(nodes=1000000,memory=8)",
            [new Everything()] = "mcts(nodes=1000000,memory=8)",
            [new EverythingHidden()] = "mcts(nodes=1000000,memory=8)",
        };
        foreach (var search in searches)
        {
            var game = new Game(search.Key);
            var bot = new Bot(search.Value);
            Check.Equal(0L, Check.Garbage(() =>
            {
                bot.Start(game);
                bot.ThinkNodes(40);
            }));
            Check.That(bot.Nodes >= 10, search.Key.Name + " was searched");
        }
        var nim = new Game(new Nim());
        Check.Equal(0L, Check.Garbage(() =>
        {
            nim.TryPlay(new Move(nim.GetState<Heap>().Player), out _);
            nim.Undo();
        }));
    }

    public static void RulesLiveAsLongAsWhatIsMadeFromThemAndNoLonger()
    {
        Outlive(game => game.Clone(), copy => copy.Play("one"), copy => copy.Dispose());
        Outlive(game => game.SeenBy(0).Clone(5), copy => copy.Play("one"), copy => { }, isForgotten: true);
        Outlive(game => new Series(game.Rules), series => series.Game.GetLegalMoves(), series => series.Dispose());
        Outlive(Started, bot => bot.ThinkNodes(50), bot => bot.Stop());
        Outlive(Started, bot => bot.ThinkNodes(50), bot => bot.Start(new Game("gomoku")));
        Outlive(game => ((NimWithAGame)game.Rules).Own = game.Clone(), copy => copy.Play("one"), copy => { }, true);
    }

    public static void TheGeneratorIsSplitMix64AndShufflesEvenly()
    {
        var random = new SeededRandom(0);
        Check.Equal(0xE220A8397B1DCDAF, random.NextUInt64());
        var orders = new Dictionary<string, int>();
        for (int count = 0; count < 6000; count++)
        {
            char[] cards = { 'J', 'Q', 'K' };
            random.Shuffle(new Span<char>(cards));
            orders.TryGetValue(new string(cards), out int before);
            orders[new string(cards)] = before + 1;
            Check.That(Math.Floor(random.NextDouble()) == 0);
        }
        Check.That(orders.Count == 6 && orders.Values.All(count => count > 900 && count < 1100));
    }

    private static void Says(string words, Exception refusal) =>
        Check.That(refusal.Message.Contains(words), $"'{words}' in '{refusal.Message}'");

    private static Bot Started(Game game)
    {
        var bot = new Bot("mcts(nodes=1000,memory=1)");
        bot.Start(game);
        return bot;
    }

    private static void Outlive<T>(Func<Game, T> make, Action<T> use, Action<T> end, bool isForgotten = false)
        where T : class
    {
        T made = null;
        WeakReference rules = null;
        Check.AndCollect(() =>
        {
            using (var game = new Game(new NimWithAGame()))
            {
                rules = new WeakReference(game.Rules, trackResurrection: true);
                made = make(game);
            }
        });
        Check.AndCollect(() => Check.That(rules.IsAlive, "that the rules are kept"));
        Check.AndCollect(() =>
        {
            use(made);
            end(made);
            made = isForgotten ? null : made;
        });
        Check.That(!rules.IsAlive, "that the rules are collected");
        GC.KeepAlive(made);
    }

    private sealed class LaterNim : Nim
    {
        public override int Version => 2;
    }

    private sealed class NimWithAGame : Nim
    {
        public Game Own { get; set; }
    }
}

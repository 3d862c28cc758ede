using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using Boardkit;

// Rules in C# that throw, or are wrong.
internal static class OwnFaults
{
    private static readonly Action<Game> Play = game => game.Play(new Move(0));
    private static readonly Action<Game> Simulate = game => Simulation.Run(game, "random", "random");

    public static void AnExceptionComesOutOfItsCallWithItsStack()
    {
        string[] inPlay = { "GetMoves", "Apply", "GetOutcome", "GetPlayer", "GetCells", "GetScore", "GetEvents" };
        foreach (string method in new List<string>(inPlay) { "GetDice", "Roll", "IsMidTurn" })
        {
            Throws(method, Play);
        }
        Throws("Start", game => game.Restart(4));
        Throws("Start", game => new Series(game.Rules));
        Throws("ParsePosition", game => new Game(game.Rules, "position=X."));
        Throws("Apply", game => game.TryPlay(new Move(0), out _));
        Throws("Apply", game => game.PlayMoves("m0 m1"));
        Throws("Apply", game => game.TestRules());
        Throws("Apply", game => Solver.Perft(game, 2));
        Throws("Apply", game => Verifier.Verify(game, "m0"));
        Throws("Apply", game => Game.Load(game.Rules, game.Save()));
        Throws("Apply", game => Check.Result(new Bot("hard").ChooseAsync(game)));
        Throws("GetMoves", game => game.CheckMove(new Move(0)));
        Throws("GetCells", game => new GameMotion(game));
        Throws("GetCells", game => game.Save());
        Throws("GetScore", game => game.GetScore());
        Throws("GetZone", game => game.GetItems(0));
        Throws("Describe", game => game.ToString());
        Throws("WhyIllegal", game => game.Play("m2"));
        Throws("FormatMove", game => game.GetHistory());
        Throws("TryParseMove", game => game.Play("m0"));
        Throws("Evaluate", game => new Bot("greedy").Choose(game));
        Throws("GetRandomMove", Simulate);
        Throws("View", game => game.SeenBy(0), new EverythingHidden());
        Throws("View", game => new Bot("hard").Choose(game), new EverythingHidden());
        Throws("Resample", game => game.SeenBy(1).Clone(3), new EverythingHidden());
        Throws("GetPayoff", game => game.PlayMoves("m0 m0 m0"), new EverythingHidden());
        Throws("GetForfeit", game => game.Resign(), new EverythingHidden());
    }

    public static void AWrongResultNamesItsMethod()
    {
        Wrong("GetPlayer", 2, "GetPlayer must give a player from 0 to 1, not 2", Play);
        Wrong("GetMoves", 0, "GetMoves gave no move in a game that goes on", Play);
        Wrong("GetMoves", 4097, "GetMoves must give a count from 1 to 4096, not 4097", Play);
        Wrong("a move", 3, "GetMoves must give a move from 0 to 2, not 3", Play);
        Wrong("a move", -1, "GetMoves must give a move from 0 to 2, not -1", game => game.GetLegalMoves());
        Wrong("a move", 0, "GetMoves must give each move once, not 0 twice", Play);
        Wrong("GetOutcome", 11, "GetOutcome must give Ongoing, FirstWins, SecondWins, Draw or, with", Play);
        Wrong("GetCells", 9, "GetCells must give indexes of Symbols, or holes, from -1 to 8, not 9", Play);
        Wrong("GetScore", int.MinValue, "GetScore must give a number from", Play);
        Wrong("GetEvents", -1, "GetEvents must give a count from 0 to 1024, not -1", Play);
        Wrong("a source", 2, "GetEvents must give sources from 0 to 1, not 2", Play);
        Wrong("a source", 1, "move only what is there", game => game.TestRules());
        Wrong("a kind", (int)EventKind.Dice, "GetEvents must give Move, Swap, Place, Transform or Remove", Play);
        Wrong("a weight", -3, "GetDice must give weights from 0 to 2147483647, not -3", Play);
        Wrong("a weight", 0, "GetDice must give weights with a sum from 1 to 2147483647, not 0", Play);
        Wrong("Roll", 1, "testing the rules tells which", Play);
        Wrong("Roll", 1, "one throw after another without end", game => game.TestRules());
        Wrong("GetRandomMove", 3, "GetRandomMove must give a move from 0 to 2, not 3", Simulate);
        Wrong("GetZone", 257, "GetZone must give a count from 0 to 256, not 257", game => game.GetItems(0));
        Wrong("FormatMove", '#', "FormatMove must give 1 to 63 bytes", game => game.FormatMove(new Move(0)));
        Wrong("TryParseMove", 7, "TryParseMove must give a move from 0 to 2, not 7", game => game.Play("m0"));
    }

    public static void AWrongPropertyIsNamed()
    {
        Refused("PlayerCount must be from 1 to 8, not 9", new Declared { Players = 9 });
        Refused("Columns must be from 1 to 32, not 0", new Declared { Height = 3 });
        Refused("BoardMoves must be None; or with Rows and Columns", new Declared { Kind = BoardMoves.Cell });
        Refused("MoveNames must be different words", new Declared { Words = new[] { "a", "a" } });
        Refused("must say which moves there are", new Declared { Words = Array.Empty<string>() });
        Refused("needs a name such as acme.reversi", new Declared { Title = "Nim" });
        Refused("needs a name such as acme.reversi", new Declared { Title = null });
        Refused("its key 'seed' has a name that is already taken", new Declared { Key = "seed" });
        Refused("the look of test.declared, line 2", new Declared { Drawing = "title = Nim\ncolour = red" });
        Refused("GetCells is needed", new Declared { Height = 3, Width = 3 });
#if __MonoCS__
        Refused("The state must hold no reference", new WithAnArray());
#endif
    }

    public static void AMistakeFurtherOnDoesNotStopASave()
    {
        var rules = new Everything();
        var game = new Game(rules);
        rules.Culprit = "Apply";
        string save = game.Save();
        Check.Equal(0, Game.Load(new Everything(), save, "save-check=none").HistoryCount);
    }

    public static void ABotIsUsableAfterAFailure()
    {
        var rules = new EverythingHidden();
        var game = new Game(rules);
        var bot = new Bot("mcts(nodes=50,memory=1)");
        bot.Start(game);
        rules.Culprit = "Apply";
        Check.Throws<InvalidTimeZoneException>(() => bot.ThinkNodes(50));
        rules.Culprit = "View";
        Check.Throws<InvalidTimeZoneException>(() => bot.Start(game));
        Check.Refused(Status.NotStarted, () => bot.ThinkNodes(50));
        rules.Culprit = null;
        bot.Start(game);
        Check.That(!bot.ThinkNodes(100) && game.TryPlay(bot.BestMove, out _));
    }

    public static void RulesMayUseOtherGamesButNotTheirCaller()
    {
        var rules = new Everything();
        var game = new Game(rules);
        var faulty = new Game(new Everything { Culprit = "Apply" });
        rules.Culprit = "Apply";
        rules.Mischief = () => Check.Throws<InvalidTimeZoneException>(() => Play(faulty));
        Play(game);
        rules.Mischief = game.Undo;
        Check.Throws<InvalidOperationException>(() => Play(game));
        Check.Equal(1, game.HistoryCursor);
        rules.Mischief = game.Dispose;
        Play(game);
        Check.Throws<ObjectDisposedException>(() => Play(game));
    }

    public static void AFailureStaysOnItsThread()
    {
        var faulty = new Game(new Everything { Culprit = "Apply" });
        var options = new SimulationOptions { Games = 9000 };
        var sound = Simulation.RunAsync(new Game(new Nim()), "random", "random", options);
        do
        {
            Check.Throws<InvalidTimeZoneException>(() => Play(faulty));
        }
        while (!sound.IsCompleted);
        Check.Equal(9000L, Check.Result(sound).Games);
#if __MonoCS__
        var aborting = new Game(new Everything { Culprit = "Apply", Mischief = () => Thread.CurrentThread.Abort() });
        Check.Throws<ThreadAbortException>(() => Play(aborting));
        Check.Equal(0, aborting.GetState<Tally>().Moves);
#endif
    }

    public static void TestRulesFindsPaddingThatVaries()
    {
        var refusal = Check.Refused(Status.Rules, () => new Game(new DirtyNim()).TestRules());
        Check.That(refusal.Message.Contains("(byte 2)"), refusal.Message);
    }

    private static void Throws(string method, Action<Game> call, Everything rules = null)
    {
        var thrown = Spoil<InvalidTimeZoneException>(rules ?? new Everything(), method, null, call);
        Check.That(thrown.StackTrace.Contains("Everything.Give"), method + "'s stack in " + thrown.StackTrace);
    }

    private static void Wrong(string method, int result, string message, Action<Game> call)
    {
        var refusal = Spoil<BoardkitException>(new Everything(), method, result, call);
        Check.That(refusal.Status == Status.Rules && refusal.Message.Contains(message), refusal.Message);
    }

    // After the call, the game must be as it was, and play on.
    private static T Spoil<T>(Everything rules, string method, int? result, Action<Game> call)
        where T : Exception
    {
        var game = new Game(rules);
        Play(game);
        string save = game.Save();
        rules.Culprit = method;
        rules.Result = result;
        T thrown = Check.Throws<T>(() => call(game), "with " + method + " at fault");
        rules.Culprit = null;
        Check.Equal(save, game.Save());
        Check.Equal(1, game.GetState<Tally>().Moves);
        Play(game);
        return thrown;
    }

    private static void Refused(string message, Rules rules)
    {
        var refusal = Check.Refused(Status.Rules, () => new Game(rules).Play("one"));
        Check.That(refusal.Message.Contains(message), refusal.Message);
    }

    private sealed class Declared : Nim
    {
        public string Title { get; set; } = "test.declared";

        public string Key { get; set; } = "size";

        public int Players { get; set; } = 2;

        public int Height { get; set; }

        public int Width { get; set; }

        public BoardMoves Kind { get; set; }

        public string[] Words { get; set; } = { "one", "two", "three" };

        public string Drawing { get; set; }

        public override string Name => Title;

        public override string Look => Drawing;

        public override IReadOnlyList<RulesKey> Keys => new[] { new RulesKey(Key, 1) };

        public override int PlayerCount => Players;

        public override int Rows => Height;

        public override int Columns => Width;

        public override BoardMoves BoardMoves => Kind;

        public override IReadOnlyList<string> MoveNames => Words;
    }

    private sealed class DirtyNim : Nim
    {
        private byte dirt;

        public override void Apply(ref Heap state, int move)
        {
            base.Apply(ref state, move);
            dirt++;
            Span<byte> bytes = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref state, 1));
            bytes[2] = dirt;
        }
    }

#if __MonoCS__
    private sealed class WithAnArray : Rules<ArraySegment<int>>
    {
        public override string Name => "test.array";

        public override void Start(ref ArraySegment<int> state) => state = new ArraySegment<int>(new int[1]);

        public override int GetPlayer(in ArraySegment<int> state) => 0;

        public override int GetMoves(in ArraySegment<int> state, Span<int> moves) => 0;

        public override void Apply(ref ArraySegment<int> state, int move) => state.Array[0]++;

        public override Outcome GetOutcome(in ArraySegment<int> state) => Outcome.Draw;
    }
#endif
}

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Boardkit;

// These find the members by reflection, so a new one is tried without a line here.
internal static class Misuse
{
    private const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

    public static void EveryMemberThrowsAfterDispose()
    {
        var series = new Series("tictactoe");
        var motion = new GameMotion(series.Game);
        var owners = new IDisposable[] { new Game("match3"), new Bot("easy"), series, motion, SmallReport() };
        foreach (IDisposable owner in owners.Concat(owners))
        {
            owner.Dispose();
        }
        string[] harmless = { "Dispose", "ToString", "get_Setup", "get_Weights", "get_Game" };
        int tried = 0;
        foreach (object target in owners.Concat(new object[] { series.Game }))
        {
            Check.That(target.ToString().Length > 0);
            foreach (MethodBase member in Members(target.GetType()).Where(NeedsTarget))
            {
                Exception fault = Outcome(member, target, member.GetParameters().Select(Usual).ToArray());
                Check.That(harmless.Contains(member.Name) || fault is ObjectDisposedException, member.ToString());
                tried++;
            }
        }
        Check.That(tried > 100);
    }

    public static void NoArgumentGetsPastAnOrdinaryException()
    {
        int tried = 0;
        foreach (Type type in typeof(Game).Assembly.GetExportedTypes().Where(each => !each.IsEnum && !IsForUsers(each)))
        {
            foreach (MethodBase member in Members(type))
            {
                ParameterInfo[] parameters = member.GetParameters();
                foreach (ParameterInfo parameter in parameters)
                {
                    foreach (object odd in Odd(parameter.ParameterType).Where(odd => !TakesHours(parameter, odd)))
                    {
                        foreach (object target in NeedsTarget(member) ? Targets(type) : new object[1])
                        {
                            object[] arguments = parameters.Select(Usual).ToArray();
                            arguments[parameter.Position] = odd;
                            Exception fault = Outcome(member, target, arguments);
                            Check.That(IsOrdinary(fault), $"{member} with {parameter.Name}: {fault}");
                            tried++;
                        }
                    }
                }
            }
        }
        Check.That(tried > 500);
    }

    public static void TextThatCWouldMisreadIsRefused()
    {
        using (var game = new Game("tictactoe"))
        {
            Check.Equal("text", Check.Throws<ArgumentException>(() => game.Play("b2\0 more")).ParamName);
            Check.Equal("setup", Check.Throws<ArgumentException>(() => new Game("gomoku\0").Dispose()).ParamName);
            Check.Equal("text", Check.Throws<ArgumentException>(() => Game.Load("name = \ud800")).ParamName);
            Check.Equal("text", Check.Throws<ArgumentNullException>(() => game.Play(null)).ParamName);
            Check.Throws<BoardkitException>(() => Game.Load("game = taiji\n\0size = 99\n"));
            Check.Refused(Status.Limit, () => Game.Load(new string(' ', 5 << 20)));
            Check.Equal(0, game.HistoryCount);
        }
    }

    public static void ThreadsShareObjectsWhileAnotherDisposesThem()
    {
        for (int round = 0; round < 20; round++)
        {
            var game = new Game("match3(level=1)");
            var bot = new Bot("mcts(nodes=30,memory=1)");
            var series = new Series("gomoku");
            series.SetName(0, "A");
            series.SetName(1, "B");
            var busy = new CountdownEvent(3);
            var threads = Enumerable.Range(0, 3).Select(_ => Check.OnAThread(() => Hammer(game, bot, series, busy)));
            var running = threads.ToList();
            Check.That(busy.Wait(60000));
            Check.That(Game.Load(game.Save()).Rows > 0 && Series.Load(series.Save()).Draws == 0);
            foreach (IDisposable shared in new IDisposable[] { game, bot, series, game, bot, series })
            {
                running.Add(Check.OnAThread(() =>
                {
                    shared.Dispose();
                    return true;
                }));
            }
            running.ForEach(thread => Check.That(Check.Result(thread)));
        }
    }

    private static bool Hammer(Game game, Bot bot, Series series, CountdownEvent busy)
    {
        for (int turn = 0; ; turn++)
        {
            try
            {
                if (turn == 10)
                {
                    busy.Signal();
                }
                bot.Start(turn % 2 == 0 ? game : series.Game);
                bot.ThinkNodes(5);
                game.TryPlay(bot.BestMove, out _);
                series.TryPlay(bot.BestMove, out _);
                Check.Equal(game.Rows * game.Columns, game.GetCells().Count);
                Check.That(game.GetEvents().All(step => step.Kind >= EventKind.Place && step.Kind <= EventKind.Dice));
                Check.Equal(15 * 16 - 1, series.Game.Position.Length);
                game.Restart((ulong)turn);
                series.RestartGame();
            }
            catch (BoardkitException refusal) when (refusal.Status == Status.GameOver)
            {
                game.Restart();
            }
            catch (ObjectDisposedException)
            {
                return true;
            }
        }
    }

    private static IEnumerable<MethodBase> Members(Type type) =>
        type.GetMethods(Public).Where(each => each.DeclaringType.Assembly == type.Assembly)
            .Where(each => !each.IsGenericMethod)
            .Concat<MethodBase>(type.GetConstructors());

    private static bool TakesHours(ParameterInfo parameter, object odd) => parameter.Name == "games" && (int)odd > 0;

    // Users write these methods, and the library calls them.
    private static bool IsForUsers(Type type) => type.IsInterface || type.IsGenericType;

    private static bool NeedsTarget(MethodBase member) => !member.IsStatic && !member.IsConstructor;

    private static bool IsOrdinary(Exception fault) =>
        fault == null || fault is BoardkitException || fault is ArgumentException || fault is ObjectDisposedException
        || fault is FileNotFoundException;

    private static Exception Outcome(MethodBase member, object target, object[] arguments)
    {
        try
        {
            object result = member is ConstructorInfo maker
                ? maker.Invoke(arguments)
                : member.Invoke(target, arguments);
            (result as Task)?.Wait();
            return null;
        }
        catch (Exception wrapper) when (wrapper is TargetInvocationException || wrapper is AggregateException)
        {
            return wrapper.InnerException;
        }
    }

    private static Report SmallReport() =>
        Simulation.Run(new Game("tictactoe"), "random", "random", new SimulationOptions { Games = 3 });

    private static object[] Targets(Type type)
    {
        if (type == typeof(Bot))
        {
            var started = new Bot("mcts(nodes=20,memory=1)");
            started.Start(new Game("tictactoe"));
            return new object[] { started, new Bot("random") };
        }
        return type == typeof(Game)
            ? new object[] { new Game("match3"), new Game("taiji"), new Game("renju"), new Game(new Kuhn()) }
            : type == typeof(GameView) ? new object[] { new Series("tictactoe").Game }
            : type == typeof(GameMotion) ? new object[] { new GameMotion(new Game("match3(level=1)")) }
            : type == typeof(Series) ? new object[] { new Series("tictactoe") }
            : type == typeof(LevelKinds) ? new object[] { Game.LoadWithKit(Kinds.Level, Kinds.Kit).Kinds }
            : type == typeof(CellKind) ? new object[] { Game.LoadWithKit(Kinds.Level, Kinds.Kit).Kinds.Find("hive") }
            : type == typeof(Report) ? new object[] { SmallReport() }
            : type == typeof(Tuner) ? new object[] { new Tuner(new Game("match3(target=99)"), 1, "random", "games=1") }
            : new[] { Activator.CreateInstance(type) };
    }

    private static object Usual(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        return parameter.Name.EndsWith("Bot", StringComparison.Ordinal) ? "random"
            : type == typeof(string) ? "tictactoe"
            : type == typeof(GameView) ? new Game("tictactoe")
            : type == typeof(Rules) ? new Nim()
            : type == typeof(Report) ? SmallReport()
            : type == typeof(int) ? 1
            : type.IsValueType ? Activator.CreateInstance(type)
            : null;
    }

    private static IEnumerable<object> Odd(Type type)
    {
        int[] numbers = { int.MinValue, -1, 0, 1 << 20, int.MaxValue };
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (type == typeof(GameView) || type == typeof(Report))
        {
            var disposed = type == typeof(Report) ? (IDisposable)SmallReport() : new Game("tictactoe");
            disposed.Dispose();
            return new object[] { null, disposed };
        }
        return type == typeof(int) ? numbers.Cast<object>()
            : type.IsEnum ? numbers.Select(number => Enum.ToObject(type, number))
            : type == typeof(Move) ? numbers.Select(number => (object)new Move(number))
            : type == typeof(CellContents) ? numbers.Select(number => (object)new CellContents(number))
            : type == typeof(long) ? new object[] { long.MinValue, -1L, 0L, long.MaxValue }
            : type == typeof(ulong) ? new object[] { ulong.MaxValue }
            : type == typeof(double) ? new object[] { double.NaN, double.NegativeInfinity, double.PositiveInfinity }
            : type == typeof(string) ? new object[] { null, "", "a\0b", "\ud800", "%s\n=", new string('(', 70000) }
            : type == typeof(byte[]) ? new object[] { null, Array.Empty<byte>(), new byte[] { 0xFF, 0xFE, 0 } }
            : type == typeof(SolverOptions) ? new object[] { new SolverOptions { MemoryMiB = int.MaxValue } }
            : type == typeof(SimulationOptions) ? new object[]
            {
                new SimulationOptions { Games = long.MinValue },
                new SimulationOptions { Threads = int.MaxValue },
                new SimulationOptions { Offset = long.MaxValue },
            }
            : type.IsValueType ? Array.Empty<object>()
            : new object[1];
    }
}

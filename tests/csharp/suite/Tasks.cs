using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Boardkit;

internal static class Tasks
{
    private static readonly SimulationOptions Endless = new SimulationOptions { Games = 1000000000000, Threads = 2 };

    public static void EveryWayOfThinkingGivesOneMove()
    {
        using (var game = new Game("taiji(size=7)"))
        using (var bot = new Bot("mcts(nodes=3000,seed=5)"))
        {
            Move move = bot.Choose(game);
            bot.Start(game);
            var tasks = Enumerable.Range(0, 4).Select(_ => bot.ChooseAsync(game)).ToList();
            int slices = 0;
            while (bot.ThinkNodes(100))
            {
                slices++;
            }
            Check.That(slices > 10 && bot.BestMove == move && bot.Nodes == 3000);
            Check.That(tasks.All(task => Check.Result(task) == move));
            Check.Same(
                bot.Analyze(game, 3).Select(hint => hint.Move),
                Check.Result(bot.AnalyzeAsync(game, 3)).Select(hint => hint.Move));
            bot.Stop();
            Check.Refused(Status.NotStarted, () => bot.Think(1));
        }
    }

    public static void ASliceOfNoTimeReturnsAtOnce()
    {
        using (var game = new Game("gomoku"))
        using (var bot = new Bot(Check.EndlessBot))
        {
            game.Play("h8");
            bot.Start(game);
            Check.That(bot.Think(0) && bot.Think(-3) && bot.Think(double.Epsilon) && bot.ThinkNodes(0));
            Check.Throws<ArgumentOutOfRangeException>(() => bot.Think(double.NaN));
        }
    }

    public static void ATaskIsAboutTheGameAsItWas()
    {
        var game = new Game("tictactoe(position=XX./OO./...)");
        var move = new Bot("hard").ChooseAsync(game);
        var solution = Solver.SolveAsync(game);
        var report = Simulation.RunAsync(game, "hard", "random", new SimulationOptions { Games = 9 });
        game.Play("c3");
        game.Dispose();
        Check.Equal(2, Check.Result(move).Number);
        Check.Equal(Outcome.FirstWins, Check.Result(solution).Outcome);
        Check.Equal(9L, Check.Result(report).CountGames(Outcome.FirstWins));
    }

    public static void ATokenCancelsEveryKindOfWork()
    {
        using (var game = new Game(Check.Unsolvable))
        using (var bot = new Bot(Check.EndlessBot))
        {
            foreach (CancellationToken token in new[] { new CancellationToken(true), CancelledSoon() })
            {
                var move = bot.ChooseAsync(game, token);
                var solution = Solver.SolveAsync(game, null, token);
                Check.Equal(token, Check.Cancelled(move).CancellationToken);
                Check.Equal(token, Check.Cancelled(solution).CancellationToken);
            }
            foreach (var work in new Action<CancellationToken>[]
            {
                token => bot.Choose(game, token),
                token => bot.Analyze(game, 2, token),
                token => Solver.Solve(game, null, token),
                token => Solver.Perft(game, 5, token),
                token => Simulation.Run(game, "random", "random", Endless, null, token),
                token => Check.Result(Simulation.RunAsync(game, "hard", "hard", Endless, new Told(_ => { }), token)),
            })
            {
                Check.Throws<OperationCanceledException>(() => work(CancelledSoon()));
            }
            Check.Equal((long)game.GetLegalMoves().Count, Solver.Perft(game, 1));
        }
    }

    public static void DisposingABotCancelsItsTasks()
    {
        using (var game = new Game(Check.Unsolvable))
        {
            var bot = new Bot(Check.EndlessBot);
            var move = bot.ChooseAsync(game);
            Thread.Sleep(30);
            bot.Dispose();
            Check.Cancelled(move);
        }
    }

    public static void ARefusalComesThroughTheTask()
    {
        using (var game = new Game("match3"))
        {
            Task<Solution> solution = Solver.SolveAsync(game);
            Check.Refused(Status.Chance, () => Check.Result(solution));
            Task<Report> report = Simulation.RunAsync(game, "nobody");
            Check.Refused(Status.Setup, () => Check.Result(report));
        }
    }

    public static void ProgressAndThreadsDoNotChangeAReport()
    {
        using (var game = new Game("match3(level=2)"))
        {
            var shares = new List<double>();
            var whole = Simulation.Run(game, "greedy", null, new SimulationOptions { Games = 101, Seed = 4 });
            var options = new SimulationOptions { Games = 101, Seed = 4, Threads = 3 };
            var task = Simulation.RunAsync(game, "greedy", null, options, new Told(shares.Add));
            options.Games = 7;
            Check.Equal(whole.Save(), Check.Result(task).Save());
            Check.That(shares.Count > 2 && shares[0] > 0 && shares.Last() == 1);
            Check.Same(shares.Distinct().OrderBy(share => share), shares);

            var first = Simulation.Run(game, "greedy", null, options);
            var rest = Simulation.Run(game, "greedy", null, new SimulationOptions { Games = 94, Seed = 4, Offset = 7 });
            Check.Equal(whole.Save(), Report.Merge(first, Report.Load(rest.Save())).Save());
            Check.Throws<FormatException>(
                () => Simulation.Run(game, "greedy", null, options, new Told(_ => throw new FormatException())));
        }
    }

    public static void TheProgramEndsWhileTasksRun()
    {
        var game = new Game(Check.Unsolvable);
        var solution = Solver.SolveAsync(game);
        var report = Simulation.RunAsync(game, "random", "random", Endless);
        Thread.Sleep(50);
        Check.That(!solution.IsCompleted && !report.IsCompleted);
    }

    private static CancellationToken CancelledSoon()
    {
        var source = new CancellationTokenSource();
        new Thread(() =>
        {
            Thread.Sleep(40);
            source.Cancel();
        }).Start();
        return source.Token;
    }

    private sealed class Told : IProgress<double>
    {
        private readonly Action<double> listener;

        public Told(Action<double> listener)
        {
            this.listener = listener;
        }

        public void Report(double value) => listener(value);
    }
}

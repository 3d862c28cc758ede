// Times each game in C and in C#, in turns, and prints a line for each: a name, and both speeds.
using System;
using System.IO;
using System.Runtime.InteropServices;
using Boardkit;

internal static class Speed
{
    private const int ThreadClock = 3;

    private static void Main(string[] arguments)
    {
        int turns = int.Parse(arguments[1]);
        foreach (Rules rules in new Rules[] { new Reversi(), new Breakthrough(), new Pig() })
        {
            string name = rules.Name.Split('.')[1];
            using (var inC = new Game(new CompiledRules(Path.Combine(arguments[0], name + ".so"))))
            using (var inCSharp = new Game(rules))
            {
                if (Reported(inC) != Reported(inCSharp))
                {
                    throw new InvalidOperationException(name + " plays differently in C and in C#");
                }
                Compare(name + ", random moves", PlayAtRandom, inC, inCSharp, turns);
                Compare(name + ", MCTS simulations", Search, inC, inCSharp, turns);
            }
        }
    }

    private static void Compare(string name, Func<Game, long> work, Game inC, Game inCSharp, int turns)
    {
        double first = 0, second = 0;
        for (int turn = 0; turn < turns; turn++)
        {
            first = Math.Max(first, PerSecond(work, inC));
            second = Math.Max(second, PerSecond(work, inCSharp));
        }
        Console.WriteLine(FormattableString.Invariant($"{name}\t{first:0}\t{second:0}"));
    }

    private static double PerSecond(Func<Game, long> work, Game game)
    {
        double began = Seconds();
        return work(game) / (Seconds() - began);
    }

    private static string Reported(Game game)
    {
        using (Report report = Simulation.Run(game, "random", "random"))
        {
            return report.Save();
        }
    }

    private static long PlayAtRandom(Game game)
    {
        using (Report report = Simulation.Run(game, "random", "random", new SimulationOptions { Games = 2000 }))
        {
            return report.Moves;
        }
    }

    private static long Search(Game game)
    {
        using (var bot = new Bot("mcts(nodes=2000,knowledge=off)"))
        {
            // In Pig, the first move is forced.
            using (Game later = game.Clone())
            {
                while (later.GetLegalMoves().Count == 1)
                {
                    later.Play(later.GetLegalMoves()[0]);
                }
                bot.Start(later);
            }
            bot.ThinkNodes(long.MaxValue);
            return bot.Nodes;
        }
    }

    private static double Seconds()
    {
        var time = new long[2];
        clock_gettime(ThreadClock, time);
        return time[0] + time[1] / 1e9;
    }

    [DllImport("libc")]
    private static extern void clock_gettime(int clock, [Out] long[] time);
}

// A script for GodotEditor.cs that is still working when it is unloaded.
using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Boardkit;

public sealed class Opponent
{
    private readonly Game game;

    public Opponent()
    {
        string path = Path.Combine(AppContext.BaseDirectory, "libboardkit.so");
        NativeLibrary.SetDllImportResolver(typeof(Game).Assembly, (name, _, _) => NativeLibrary.Load(path));
        game = new Game("taiji(size=11)");
    }

    public void _Ready()
    {
        var bot = new Bot("mcts(ms=3000000,memory=8)");
        var endless = new SimulationOptions { Games = 1000000000000, Threads = 2 };
        switch (Environment.GetEnvironmentVariable("WORK"))
        {
            case "tasks":
                bot.ChooseAsync(game);
                bot.AnalyzeAsync(game, 2);
                Solver.SolveAsync(game);
                Simulation.RunAsync(game, "random", "random", endless);
                Task.Run(() => Solver.Perft(game, 6));
                Thread.Sleep(100);
                break;
            case "own rules":
                EndlessRules.StartWork();
                Thread.Sleep(100);
                break;
            case "awaited":
                Await(bot.ChooseAsync(game));
                break;
            case "one after another":
                Task.Run(() => Solver.SolveAsync(game)).ContinueWith(first =>
                {
                    Console.WriteLine(first.IsCanceled);
                    return bot.ChooseAsync(game);
                });
                Thread.Sleep(100);
                break;
            case "begun too late":
                Task.Delay(300).ContinueWith(_ => Solver.SolveAsync(game));
                break;
        }
    }

    private static async void Await(Task<Move> move) => Console.WriteLine(await move);
}

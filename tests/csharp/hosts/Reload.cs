// Unloads a domain that is busy, again and again, as Unity's editor does when a script changes.
using System;
using System.Threading;
using Boardkit;

internal static class Reload
{
    private static Game kept;

    private static void Main()
    {
        for (int round = 0; round < 3; round++)
        {
            AppDomain scripts = AppDomain.CreateDomain("scripts");
            scripts.DoCallBack(StartEndlessWork);
            Thread.Sleep(round * 100);
            AppDomain.Unload(scripts);
            Console.WriteLine("unloaded");
        }
    }

    private static void StartEndlessWork()
    {
        kept = new Game("taiji(size=11)");
        new Bot("hard").Start(kept);
        Solver.SolveAsync(kept);
        Simulation.RunAsync(kept, "random", "random", new SimulationOptions { Games = 1000000000000, Threads = 2 });
        new Bot("mcts(ms=3000000,memory=8)").ChooseAsync(kept);
        EndlessRules.StartWork();
    }
}

using System;
using System.Runtime.InteropServices;
using System.Threading;
using Boardkit;

// Watches the native library's memory through its allocator.
internal static class Memory
{
    private static readonly Allocator Counting = Resize;
    private static int blocks;
    private static int allowed = int.MaxValue;

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate IntPtr Allocator(IntPtr context, IntPtr block, ulong size);

    public static void DisposeFreesEverythingAtOnce()
    {
        bk_allocator_set(Counting, IntPtr.Zero);
        UseEverything();
        Check.Equal(0, blocks);
    }

    public static void AFailedAllocationThrowsAndLeaksNothing()
    {
        bk_allocator_set(Counting, IntPtr.Zero);
        for (int limit = 0; ; limit++)
        {
            allowed = limit;
            try
            {
                UseEverything();
                Check.That(limit > 20);
                return;
            }
            catch (BoardkitException refusal)
            {
                Check.Equal(Status.Memory, refusal.Status);
                Check.Equal(0, blocks);
            }
        }
    }

    public static void WhatIsForgottenIsFinalizedButNotWhileItIsLent()
    {
        bk_allocator_set(Counting, IntPtr.Zero);
        Check.AndCollect(() =>
        {
            GameView lent = null;
            Check.AndCollect(() =>
            {
                lent = new Series("tictactoe").Game;
                new Bot("hard").Start(new Game("taiji"));
                Simulation.Run(lent, "random", "random");
            });
            Check.That(blocks > 0);
            Check.Equal(".../.../...", lent.Position);
            lent = null;
        });
        Check.Equal(0, blocks);
    }

    private static void UseEverything()
    {
        using (var game = new Game("tictactoe(position=XO./.../...)"))
        using (var copy = game.Clone(5))
        using (var loaded = Game.Load(copy.Save()))
        using (var bot = new Bot("mcts(nodes=20,memory=1)"))
        using (var series = new Series("tictactoe"))
        using (var report = Simulation.Run(game, "random", "random", new SimulationOptions { Games = 2 }))
        using (Report.Merge(report, report))
        {
            loaded.Play(Check.Result(bot.ChooseAsync(series.Game)) == new Move(4) ? "c3" : "b3");
            bot.Start(loaded);
            Solver.Solve(loaded);
            Check.That(blocks > 0);
        }
        using (var game = new Game(new EverythingHidden()))
        using (var seen = game.SeenBy(0))
        using (var bot = new Bot("random"))
        {
            bot.Start(seen);
            ((Everything)game.Rules).Culprit = "View";
            Check.Throws<InvalidTimeZoneException>(() => game.SeenBy(0));
        }
    }

    private static IntPtr Resize(IntPtr context, IntPtr block, ulong size)
    {
        if (size == 0)
        {
            Interlocked.Add(ref blocks, block == IntPtr.Zero ? 0 : -1);
            Marshal.FreeHGlobal(block);
            return IntPtr.Zero;
        }
        if (Interlocked.Decrement(ref allowed) < 0)
        {
            return IntPtr.Zero;
        }
        if (block != IntPtr.Zero)
        {
            return Marshal.ReAllocHGlobal(block, (IntPtr)size);
        }
        Interlocked.Increment(ref blocks);
        return Marshal.AllocHGlobal((IntPtr)size);
    }

    [DllImport("libboardkit", CallingConvention = CallingConvention.Cdecl)]
    private static extern void bk_allocator_set(Allocator allocator, IntPtr context);
}

using System;
using System.IO;
using System.Runtime.InteropServices;
using Boardkit;

// Rules in C. The tests run in the folder of the build.
internal static class Compiled
{
    public static void AFileGivesAGameWithKeysAndAState()
    {
        var rules = new CompiledRules("games/pig.so");
        var game = new Game(rules, "players=3,throws=entered");
        Check.That(rules.Name == "example.pig" && game.PlayerCount == 3 && game.Rules == rules);
        game.PlayMoves("roll, throw 5");
        Check.That(game.GetItems(1)[0].Value == 5 && game.GetState<Pig>().AtStake == 5);
        Check.Equal(5, BitConverter.ToInt32(Game.Load(rules, game.Save()).GetStateBytes(), 32));
        Check.Equal("The state has 44 bytes, and the struct 4.", Check.Throws<ArgumentException>(
            () => game.GetState<int>()).Message);
        game.Play("hold");
        string refusal = Check.Refused(Status.Illegal, () => game.Play("hold")).Message;
        Check.Equal("hold: there is nothing to hold until you roll", refusal);

        var hex = new Game(new CompiledRules("games/hex.so", "example.hex"), "size=4");
        Report report = Simulation.Run(hex, "random", "random", new SimulationOptions { Threads = 2 });
        Check.Equal(Simulation.Run(hex, "random", "random").Save(), report.Save());
    }

    public static void RulesThatAreLinkedInComeFromAFunctionOrAnAddress()
    {
        Check.Equal(4, new Game(new CompiledRules(ExportedByReversi)).GetLegalMoves().Count);
        Check.Equal("example.hex", new Game(CompiledRules.FromRuleset(ExportedByHex(0))).Kind);
        Func<int, IntPtr> both = index => index == 0 ? ExportedByHex(0) : ExportedByReversi(index - 1);
        Check.Equal("example.reversi", new Game(new CompiledRules(both, "example.reversi")).Kind);
        string refusal = Check.Refused(Status.Setup, () => new CompiledRules(both)).Message;
        Check.Equal("name one of the games: example.hex, example.reversi", refusal);
    }

    public static void WhatHoldsNoRulesIsRefused()
    {
        Check.Throws<FileNotFoundException>(() => new CompiledRules("games/none.so"));
        Says("does not define bk_exported_rules", Status.Setup, () => new CompiledRules("libboardkit.so"));
        Says("invalid ELF header", Status.Setup, () => new CompiledRules("CMakeCache.txt"));
        Says("no 'a.b', only: example.pig", Status.Setup, () => new CompiledRules("games/pig.so", "a.b"));
        Says("1 to 4096 rulesets", Status.Rules, () => new CompiledRules(index => IntPtr.Zero));
        Says("1 to 4096 rulesets", Status.Rules, () => new CompiledRules(index => ExportedByHex(0)));
        Says("already has this version", Status.Rules, () => new CompiledRules(index => ExportedByHex(index / 2)));
    }

    private static void Says(string words, Status status, Action call)
    {
        string message = Check.Refused(status, call).Message;
        Check.That(message.Contains(words), $"'{words}' in '{message}'");
    }

    [DllImport("games/hex.so", EntryPoint = "bk_exported_rules", CallingConvention = CallingConvention.Cdecl)]
    private static extern IntPtr ExportedByHex(int index);

    [DllImport("games/reversi.so", EntryPoint = "bk_exported_rules", CallingConvention = CallingConvention.Cdecl)]
    private static extern IntPtr ExportedByReversi(int index);

    [StructLayout(LayoutKind.Explicit, Size = 44)]
    private struct Pig
    {
        [FieldOffset(32)]
        public int AtStake;
    }
}

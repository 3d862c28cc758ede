// examples/games/reversi.c, without its positions, reasons and evaluation, which no measurement here uses.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Boardkit;

internal struct ReversiState
{
    public ulong Mine, Theirs, Choices;
    public int Player, IsOver;
}

internal sealed class Reversi : Rules<ReversiState>
{
    private const int Pass = 64;

    public override string Name => "example.reversi";

    public override int Rows => 8;

    public override int Columns => 8;

    public override BoardMoves BoardMoves => BoardMoves.Cell;

    public override IReadOnlyList<string> MoveNames => new[] { "pass" };

    public override int LongestGame => 120;

    public override void Start(ref ReversiState state) =>
        GiveTurn(ref state, 0, 1UL << 28 | 1UL << 35, 1UL << 27 | 1UL << 36);

    public override int GetPlayer(in ReversiState state) => state.Player;

    public override int GetMoves(in ReversiState state, Span<int> moves)
    {
        int count = 0;
        moves[0] = Pass;
        for (ulong rest = state.Choices; rest != 0; rest &= rest - 1)
        {
            moves[count++] = Bits.First(rest);
        }
        return Math.Max(count, 1);
    }

    public override void Apply(ref ReversiState state, int move)
    {
        ulong disc = move == Pass ? 0 : 1UL << move, mine = state.Mine, theirs = state.Theirs;
        ulong turned = Trapped(disc, mine, theirs, 1) | Trapped(disc, mine, theirs, 7)
            | Trapped(disc, mine, theirs, 8) | Trapped(disc, mine, theirs, 9);
        GiveTurn(ref state, 1 - state.Player, theirs & ~turned, mine | turned | disc);
    }

    public override Outcome GetOutcome(in ReversiState state)
    {
        if (state.IsOver == 0)
        {
            return Outcome.Ongoing;
        }
        int lead = GetScore(state, 0) - GetScore(state, 1);
        return lead == 0 ? Outcome.Draw : WonBy(lead > 0 ? 0 : 1);
    }

    public override int GetScore(in ReversiState state, int player) =>
        Bits.Count(player == state.Player ? state.Mine : state.Theirs);

    public override void GetCells(in ReversiState state, Span<int> cells) =>
        Bits.Draw(state.Player == 0 ? state.Mine : state.Theirs, state.Player == 0 ? state.Theirs : state.Mine, cells);

    private static void GiveTurn(ref ReversiState state, int player, ulong mine, ulong theirs)
    {
        state.Player = player;
        state.Mine = mine;
        state.Theirs = theirs;
        state.Choices = Choices(mine, theirs);
        state.IsOver = state.Choices == 0 && Choices(theirs, mine) == 0 ? 1 : 0;
    }

    private static ulong Choices(ulong mine, ulong theirs) => ~(mine | theirs)
        & (Ends(mine, theirs, 1) | Ends(mine, theirs, 7) | Ends(mine, theirs, 8) | Ends(mine, theirs, 9));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Ends(ulong mine, ulong theirs, int step)
    {
        FindLines(mine, theirs, step, out ulong up, out ulong down);
        return up << step | down >> step;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Trapped(ulong disc, ulong mine, ulong theirs, int step)
    {
        FindLines(disc, theirs, step, out ulong up, out ulong down);
        return ((up << step & mine) != 0 ? up : 0) | ((down >> step & mine) != 0 ? down : 0);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void FindLines(ulong start, ulong theirs, int step, out ulong up, out ulong down)
    {
        theirs &= step == 8 ? ulong.MaxValue : 0x7e7e7e7e7e7e7e7e;
        up = start << step & theirs;
        down = start >> step & theirs;
        for (int length = 1; length < 6; length++)
        {
            up |= up << step & theirs;
            down |= down >> step & theirs;
        }
    }
}

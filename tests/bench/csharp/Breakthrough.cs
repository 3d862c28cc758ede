// examples/games/breakthrough.c, which draws its random moves without listing them.
using System;
using Boardkit;

internal struct BreakthroughState
{
    public ulong Mine, Theirs;
    public long Player;
}

internal sealed class Breakthrough : Rules<BreakthroughState>, IHasRandomMove<BreakthroughState>,
    IHasEvaluation<BreakthroughState>
{
    private const ulong FirstColumn = 0x0101010101010101;

    public override string Name => "example.breakthrough";

    public override int Rows => 8;

    public override int Columns => 8;

    public override BoardMoves BoardMoves => BoardMoves.FromTo;

    public override int LongestGame => 2 * 8 * (5 + 6) + 1;

    public override void Start(ref BreakthroughState state)
    {
        state.Mine = HomeRow(0) | HomeRow(0) << 8;
        state.Theirs = HomeRow(1) | HomeRow(1) >> 8;
    }

    public override int GetPlayer(in BreakthroughState state) => (int)state.Player;

    public override int GetMoves(in BreakthroughState state, Span<int> moves)
    {
        FindMovers(state, out ulong left, out ulong straight, out ulong right);
        int count = 0;
        for (int way = 0; way < 3; way++)
        {
            for (ulong rest = way == 0 ? left : way == 1 ? straight : right; rest != 0; rest &= rest - 1)
            {
                moves[count++] = Step(state, Bits.First(rest), way);
            }
        }
        return count;
    }

    public int GetRandomMove(in BreakthroughState state, ulong random)
    {
        FindMovers(state, out ulong left, out ulong straight, out ulong right);
        int lefts = Bits.Count(left), others = lefts + Bits.Count(straight);
        int index = (int)((random >> 32) * (ulong)(others + Bits.Count(right)) >> 32);
        int way = index < lefts ? 0 : index < others ? 1 : 2;
        ulong rest = way == 0 ? left : way == 1 ? straight : right;
        for (index -= way == 0 ? 0 : way == 1 ? lefts : others; index > 0; index--)
        {
            rest &= rest - 1;
        }
        return Step(state, Bits.First(rest), way);
    }

    public override void Apply(ref BreakthroughState state, int move)
    {
        ulong to = 1UL << (move & 63), moved = state.Mine ^ (1UL << (move >> 6) | to);
        state.Mine = state.Theirs & ~to;
        state.Theirs = moved;
        state.Player = 1 - state.Player;
    }

    public override Outcome GetOutcome(in BreakthroughState state) =>
        (state.Theirs & HomeRow(state.Player)) != 0 || state.Mine == 0 ? WonBy(1 - (int)state.Player) : Outcome.Ongoing;

    public override void GetCells(in BreakthroughState state, Span<int> cells) =>
        Bits.Draw(state.Player == 0 ? state.Mine : state.Theirs, state.Player == 0 ? state.Theirs : state.Mine, cells);

    public int Evaluate(in BreakthroughState state) =>
        Worth(state.Mine, state.Player) - Worth(state.Theirs, 1 - state.Player);

    private static ulong HomeRow(long player) => player == 0 ? 0xff : 0xff00000000000000;

    private static int Worth(ulong pawns, long whose) =>
        300 * Bits.Count(pawns) + 100 * Bits.Count(pawns & HomeRow(whose)) + 30 * Bits.Count(pawns & 0x7e7e7e7e0000);

    private static int Step(in BreakthroughState state, int from, int way) =>
        from * 64 + from + (state.Player == 0 ? 8 : -8) + way - 1;

    private static void FindMovers(in BreakthroughState state, out ulong left, out ulong straight, out ulong right)
    {
        ulong mine = state.Mine, all = mine | state.Theirs;
        ulong behindMine = state.Player == 0 ? mine >> 8 : mine << 8;
        left = mine & ~(behindMine << 1 | FirstColumn);
        straight = mine & ~(state.Player == 0 ? all >> 8 : all << 8);
        right = mine & ~(behindMine >> 1 | FirstColumn << 7);
    }
}

// examples/games/pig.c, for two. Its functions do next to nothing, so the calls are all that is measured.
using System;
using System.Collections.Generic;
using Boardkit;

internal struct PigState
{
    public int Mine, Theirs, AtStake, Player;
    public short IsRolling, Pips;
}

internal sealed class Pig : Rules<PigState>, IHasDice<PigState>
{
    private const int RollMove = 0, HoldMove = 1, Goal = 100;

    public override string Name => "example.pig";

    public override IReadOnlyList<string> MoveNames => new[] { "roll", "hold" };

    public override int LongestGame => 30000;

    public override void Start(ref PigState state)
    {
    }

    public override int GetPlayer(in PigState state) => state.Player;

    public override int GetMoves(in PigState state, Span<int> moves)
    {
        moves[0] = RollMove;
        moves[1] = HoldMove;
        return state.AtStake > 0 ? 2 : 1;
    }

    public override void Apply(ref PigState state, int move)
    {
        state.Pips = 0;
        if (move == RollMove)
        {
            state.IsRolling = 1;
        }
        else
        {
            EndTurn(ref state, state.AtStake);
        }
    }

    public int GetDice(in PigState state, Span<int> weights)
    {
        if (state.IsRolling == 0)
        {
            return 0;
        }
        for (int pips = 0; pips <= 6; pips++)
        {
            weights[pips] = pips > 0 ? 1 : 0;
        }
        return 7;
    }

    public void Roll(ref PigState state, int result)
    {
        state.IsRolling = 0;
        state.Pips = (short)result;
        state.AtStake += result;
        if (result == 1)
        {
            EndTurn(ref state, 0);
        }
        else if (state.Mine + state.AtStake >= Goal)
        {
            EndTurn(ref state, state.AtStake);
        }
    }

    public override Outcome GetOutcome(in PigState state) => state.Mine >= Goal ? WonBy(state.Player) : Outcome.Ongoing;

    public override int GetScore(in PigState state, int player) => player == state.Player ? state.Mine : state.Theirs;

    private static void EndTurn(ref PigState state, int gain)
    {
        int banked = state.Mine += gain;
        state.AtStake = 0;
        if (banked < Goal)
        {
            state.Mine = state.Theirs;
            state.Theirs = banked;
            state.Player = 1 - state.Player;
        }
    }
}

// The game and the transcript of four.c.
using System;
using System.Collections.Generic;
using Boardkit;

// Cell number n is bit n.
internal struct Stones
{
    public ulong First, Second;
    public int Mover;
    public short Winner, IsThrowDue;
}

internal class Four : Rules<Stones>
{
    public override string Name => "test.four";

    public override IReadOnlyList<RulesKey> Keys =>
        new[] { new RulesKey("width", Columns), new RulesKey("height", Rows) };

    public override int Rows => 4;

    public override int Columns => 5;

    public override int MoveSpace => Columns;

    public override void Start(ref Stones state)
    {
    }

    public override int GetPlayer(in Stones state) => state.Mover;

    public override int GetMoves(in Stones state, Span<int> moves)
    {
        int count = 0;
        for (int column = 0; column < Columns; column++)
        {
            if (At(state, column) == 0)
            {
                moves[count++] = column;
            }
        }
        return count;
    }

    public override void Apply(ref Stones state, int move)
    {
        int cell = (Rows - 1) * Columns + move;
        while (At(state, cell) != 0)
        {
            cell -= Columns;
        }
        state.First |= state.Mover == 0 ? 1UL << cell : 0;
        state.Second |= state.Mover == 1 ? 1UL << cell : 0;
        for (int way = 0; way < 4; way++)
        {
            int down = way == 0 ? 0 : 1, right = way == 0 ? 1 : way - 2;
            if (Run(state, cell, down, right) + Run(state, cell, -down, -right) >= 3)
            {
                state.Winner = (short)(1 + state.Mover);
            }
        }
        state.Mover ^= 1;
    }

    public override Outcome GetOutcome(in Stones state) =>
        state.Winner > 0 ? WonBy(state.Winner - 1)
        : (state.First | state.Second) + 1 == 1UL << Rows * Columns ? Outcome.Draw
        : Outcome.Ongoing;

    public override void GetCells(in Stones state, Span<int> cells)
    {
        for (int cell = 0; cell < cells.Length; cell++)
        {
            cells[cell] = At(state, cell);
        }
    }

    protected static int At(in Stones state, int cell) =>
        (int)((state.First >> cell & 1) + 2 * (state.Second >> cell & 1));

    private int Run(in Stones state, int cell, int down, int right)
    {
        int length = 0, row = cell / Columns + down, column = cell % Columns + right;
        while (row >= 0 && row < Rows && column >= 0 && column < Columns
            && At(state, row * Columns + column) == At(state, cell))
        {
            row += down;
            column += right;
            length++;
        }
        return length;
    }
}

internal sealed class JudgedFour : Four, IHasEvaluation<Stones>
{
    public override string Name => "test.judged-four";

    public int Evaluate(in Stones state)
    {
        int lead = 0;
        for (int cell = 0; cell < Rows * Columns; cell++)
        {
            int stone = At(state, cell), worth = Math.Min(cell % Columns, Columns - 1 - cell % Columns);
            lead += stone == 0 ? 0 : stone == 1 + state.Mover ? worth : -worth;
        }
        return lead;
    }
}

internal sealed class LuckyFour : Four, IHasDice<Stones>
{
    public override string Name => "test.lucky-four";

    public override void Apply(ref Stones state, int move)
    {
        base.Apply(ref state, move);
        state.IsThrowDue = 1;
    }

    public int GetDice(in Stones state, Span<int> weights)
    {
        weights[0] = 3;
        weights[1] = 1;
        return 2 * state.IsThrowDue;
    }

    public void Roll(ref Stones state, int result)
    {
        state.Mover ^= result;
        state.IsThrowDue = 0;
    }
}

internal static class Transcript
{
    private static void Main()
    {
        Transcribe(new Four(), null, "random", "easy", "mcts(nodes=40)", "alphabeta(nodes=200)", "hard(nodes=80)");
        Transcribe(new JudgedFour(), null, "mcts(nodes=40)", "alphabeta(nodes=200)", "hard(nodes=200,seed=5)");
        Transcribe(new LuckyFour(), "seed=7", "hard(nodes=40)");
    }

    private static void Transcribe(Rules rules, string keys, params string[] bots)
    {
        foreach (string setup in bots)
        {
            using (var game = new Game(rules, keys))
            using (var bot = new Bot(setup))
            {
                while (!game.IsOver)
                {
                    game.Play(bot.Choose(game));
                }
                game.Seek(game.HistoryCursor / 2);
                Console.Write(setup + "\n" + game.Save() + "\n");
            }
        }
    }
}

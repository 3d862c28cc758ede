// A game in C# that no search finishes, for the hosts that unload scripts. It holds a game of its own.
using System;
using Boardkit;

internal sealed class EndlessRules : Rules<ulong>
{
    private static EndlessRules kept;

    public override string Name => "test.endless";

    public override int MoveSpace => 50;

    public override int LongestGame => 200;

    private Game Own { get; set; }

    public static void StartWork()
    {
        kept = new EndlessRules();
        kept.Own = new Game(kept);
        new Bot("hard").Start(kept.Own);
        new Bot("mcts(ms=3000000,memory=8)").ChooseAsync(kept.Own);
        Simulation.RunAsync(kept.Own, "random", "random", new SimulationOptions { Games = 1000000000000 });
    }

    public override void Start(ref ulong state) => state = 2;

    public override int GetPlayer(in ulong state) => (int)(state & 1);

    public override int GetMoves(in ulong state, Span<int> moves)
    {
        for (int move = 0; move < MoveSpace; move++)
        {
            moves[move] = move;
        }
        return MoveSpace;
    }

    public override void Apply(ref ulong state, int move) => state = state * 101 + 2 * (ulong)move + 1;

    public override Outcome GetOutcome(in ulong state) => Outcome.Ongoing;
}

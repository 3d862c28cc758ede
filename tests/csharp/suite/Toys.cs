// Small games that between them use all that rules in C# can have.
using System;
using System.Collections.Generic;
using Boardkit;

// Three bytes of padding follow the player.
internal struct Heap
{
    public byte Player;
    public int Sticks;
}

internal class Nim : Rules<Heap>
{
    private readonly int sticks;

    public Nim(int sticks = 21)
    {
        this.sticks = sticks;
    }

    public override string Name => "test.nim";

    public override IReadOnlyList<RulesKey> Keys => new[] { new RulesKey("sticks", sticks) };

    public override IReadOnlyList<string> MoveNames => new[] { "one", "two", "three" };

    public override void Start(ref Heap state) => state.Sticks = sticks;

    public override int GetPlayer(in Heap state) => state.Player;

    public override int GetMoves(in Heap state, Span<int> moves)
    {
        int count = Math.Min(3, state.Sticks);
        for (int index = 0; index < count; index++)
        {
            moves[index] = count - 1 - index;
        }
        return count;
    }

    public override void Apply(ref Heap state, int move) =>
        state = new Heap { Player = (byte)(1 - state.Player), Sticks = state.Sticks - move - 1 };

    public override Outcome GetOutcome(in Heap state) => state.Sticks > 0 ? Outcome.Ongoing : WonBy(1 - state.Player);

    public override int GetScore(in Heap state, int player) => -state.Sticks - player;

    public override string Describe(in Heap state) => "Cerillas 🔥: " + state.Sticks;

    public override string WhyIllegal(in Heap state, int move) => "só " + state.Sticks + " are left";
}

internal struct Deal
{
    public int First, Second, Dealt, Moves, Bets;
}

// Kuhn poker. A card is 0 to 2, or -1 if it is unknown. Bit n of the bets is move n.
internal sealed class Kuhn : Rules<Deal>, IHasDice<Deal>, IHasForfeits<Deal>, IHasSecrets<Deal>, IHasPositions<Deal>,
    IHasZones<Deal>
{
    public override string Name => "test.kuhn";

    public override IReadOnlyList<string> MoveNames => new[] { "pass", "bet" };

    public override string Look =>
        "title = Kuhn\nranks = J Q K\nsuit-0 = hearts glyph:♥ color:red\nplayer-0 = Ann color:blue\n"
        + "zone-0 = Hand kind:hand\nzone-1 = Bets kind:counter";

    public int GetZone(in Deal state, int zone, int player, Span<int> items)
    {
        items[0] = zone == 1 ? state.Bets : player == 0 ? state.First : state.Second;
        return 1;
    }

    public override void Start(ref Deal state) => state.First = state.Second = -1;

    public int GetDice(in Deal state, Span<int> weights)
    {
        for (int card = 0; card < 3; card++)
        {
            weights[card] = card == state.First ? 0 : 1;
        }
        return state.Dealt < 2 ? 3 : 0;
    }

    public void Roll(ref Deal state, int result) => CardOf(ref state, state.Dealt++) = result;

    public override int GetPlayer(in Deal state) => state.Moves % 2;

    public override int GetMoves(in Deal state, Span<int> moves)
    {
        moves[0] = 0;
        moves[1] = 1;
        return 2;
    }

    public override void Apply(ref Deal state, int move) => state.Bets |= move << state.Moves++;

    public override Outcome GetOutcome(in Deal state) =>
        state.Moves < 2 || (state.Moves == 2 && state.Bets == 2) ? Outcome.Ongoing : Outcome.Over;

    public int GetPayoff(in Deal state, int player)
    {
        int lastTwo = state.Bets >> (state.Moves - 2);
        int winner = lastTwo == 1 ? state.Moves % 2 : state.First > state.Second ? 0 : 1;
        return (lastTwo == 3 ? 2 : 1) * (player == winner ? 1 : -1);
    }

    public int GetForfeit(in Deal state, int quitter, int player) => player == quitter ? -5 : 4;

    public void View(ref Deal state, int player) => CardOf(ref state, 1 - player) = -1;

    public void Resample(ref Deal view, int player, ref SeededRandom random) =>
        CardOf(ref view, 1 - player) = (CardOf(ref view, player) + 1 + random.Next(2)) % 3;

    public void ParsePosition(ref Deal state, ReadOnlySpan<int> cells, string text)
    {
        if (text.Length != 2 || text[0] == text[1] || text.Trim('J', 'Q', 'K').Length > 0)
        {
            throw new FormatException("give two of J, Q and K");
        }
        state = new Deal { First = "JQK".IndexOf(text[0]), Second = "JQK".IndexOf(text[1]), Dealt = 2 };
    }

    public override string Describe(in Deal state) => "?JQK"[state.First + 1] + " " + "?JQK"[state.Second + 1];

    private static ref int CardOf(ref Deal state, int player)
    {
        if (player == 0)
        {
            return ref state.First;
        }
        return ref state.Second;
    }
}

// The cells come first, so they need no GetCells.
internal struct Track
{
    public byte A, B, C, D, Steps;
}

// One stone on a ring of four cells. A turn is two steps either way, and nobody ever wins.
internal sealed class Ring : Rules<Track>, IHasTurnParts<Track>, IHasPositions<Track>
{
    public override string Name => "test.ring";

    public override IReadOnlyList<RulesKey> Keys => new[] { new RulesKey("shape", "round") };

    public override int PlayerCount => 3;

    public override int Rows => 1;

    public override int Columns => 4;

    public override string Symbols => ".o";

    public override BoardMoves BoardMoves => BoardMoves.FromTo;

    public override int LongestGame => 14;

    public override int Repetitions => 2;

    public override string Look => "grid = points\nlines = a1-b1-d1";

    public override void Start(ref Track state) => Put(ref state, 0);

    public override int GetPlayer(in Track state) => state.Steps / 2;

    public override int GetMoves(in Track state, Span<int> moves)
    {
        int from = state.B + 2 * state.C + 3 * state.D;
        moves[0] = 4 * from + (from + 1) % 4;
        moves[1] = 4 * from + (from + 3) % 4;
        return 2;
    }

    public override void Apply(ref Track state, int move)
    {
        Put(ref state, move % 4);
        state.Steps = (byte)((state.Steps + 1) % 6);
    }

    public override Outcome GetOutcome(in Track state) => Outcome.Ongoing;

    public bool IsMidTurn(in Track state) => state.Steps % 2 == 1;

    public override int GetEvents(in Track state, int move, Span<BoardChange> changes)
    {
        changes[0] = new BoardChange(EventKind.Swap, move % 4, source: move / 4);
        return 1;
    }

    public void ParsePosition(ref Track state, ReadOnlySpan<int> cells, string text) =>
        Put(ref state, cells[1] + 2 * cells[2] + 3 * cells[3]);

    private static void Put(ref Track state, int cell)
    {
        int bit = 1 << cell;
        state.A = (byte)(bit & 1);
        state.B = (byte)(bit >> 1 & 1);
        state.C = (byte)(bit >> 2 & 1);
        state.D = (byte)(bit >> 3);
    }
}

internal struct Tally
{
    public int Moves, IsThrowDue, Secret;
}

// Four moves, with every method there is. One of them can be told to throw, or to give a wrong result.
internal class Everything : Rules<Tally>, IHasDice<Tally>, IHasEvaluation<Tally>, IHasRandomMove<Tally>,
    IHasPositions<Tally>, IHasTurnParts<Tally>, IHasZones<Tally>, IHasMoveParser
{
    public string Culprit { get; set; }

    public int? Result { get; set; }

    public Action Mischief { get; set; } = () => throw new InvalidTimeZoneException();

    public override string Name => "test.everything";

    public override int Rows => 1;

    public override int Columns => 2;

    public override int MoveSpace => 3;

    public override string Look => "zone-0 = Stock kind:pile";

    public int GetZone(in Tally state, int zone, int player, Span<int> items) => Give(nameof(GetZone), 0);

    public override void Start(ref Tally state) => Give(nameof(Start), 0);

    public override int GetPlayer(in Tally state) => Give(nameof(GetPlayer), state.Moves % 2);

    public override int GetMoves(in Tally state, Span<int> moves)
    {
        moves[0] = 0;
        moves[1] = Give("a move", 1);
        return Give(nameof(GetMoves), 2);
    }

    public override void Apply(ref Tally state, int move)
    {
        state.Moves++;
        state.IsThrowDue = Give(nameof(Apply), 1);
    }

    public override Outcome GetOutcome(in Tally state) => (Outcome)Give(nameof(GetOutcome), state.Moves < 4 ? 0 : 3);

    public override void GetCells(in Tally state, Span<int> cells) => cells[0] = Give(nameof(GetCells), 1);

    public override int GetScore(in Tally state, int player) => Give(nameof(GetScore), state.Moves);

    public override string Describe(in Tally state) => new string('é', Give(nameof(Describe), 1));

    public override string WhyIllegal(in Tally state, int move) => "not " + Give(nameof(WhyIllegal), move);

    public override int GetEvents(in Tally state, int move, Span<BoardChange> changes)
    {
        changes[0] = new BoardChange((EventKind)Give("a kind", (int)EventKind.Move), 1, Give("a source", 0));
        return Give(nameof(GetEvents), 1);
    }

    public int GetDice(in Tally state, Span<int> weights)
    {
        weights.Slice(0, 2).Fill(Give("a weight", 1));
        return Give(nameof(GetDice), 2 * state.IsThrowDue);
    }

    public void Roll(ref Tally state, int result) => state.IsThrowDue = Give(nameof(Roll), 0);

    public int Evaluate(in Tally state) => Give(nameof(Evaluate), 0);

    public int GetRandomMove(in Tally state, ulong random) => Give(nameof(GetRandomMove), (int)(random & 1));

    public void ParsePosition(ref Tally state, ReadOnlySpan<int> cells, string text) => Give(nameof(ParsePosition), 0);

    public bool IsMidTurn(in Tally state) => Give(nameof(IsMidTurn), 0) != 0;

    public string FormatMove(int move) => (char)Give(nameof(FormatMove), 'm') + move.ToString();

    public bool TryParseMove(string text, out int move)
    {
        move = Give(nameof(TryParseMove), text[text.Length - 1] - '0');
        return char.IsDigit(text[text.Length - 1]);
    }

    protected int Give(string method, int usual)
    {
        if (method == Culprit && Result == null)
        {
            Mischief();
        }
        return method == Culprit ? Result ?? usual : usual;
    }
}

// Payoffs take the place of the evaluation, so these are apart.
internal sealed class EverythingHidden : Everything, IHasSecrets<Tally>, IHasForfeits<Tally>
{
    public void View(ref Tally state, int player) => state.Secret = Give(nameof(View), -1);

    public void Resample(ref Tally view, int player, ref SeededRandom random) =>
        view.Secret = Give(nameof(Resample), random.Next(9));

    public int GetPayoff(in Tally state, int player) => Give(nameof(GetPayoff), 0);

    public int GetForfeit(in Tally state, int quitter, int player) => Give(nameof(GetForfeit), 0);
}

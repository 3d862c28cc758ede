using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

namespace Boardkit.Interop
{
    /// <summary>
    /// A method for each function of a bk_ruleset, and the checks of what rules in C# give. C checks too, but
    /// most of its calls can only say that something was wrong, and not what.
    /// </summary>
    internal abstract unsafe class Answers
    {
        private const int LongestMoveText = 63;

        private readonly IHasMoveText writer;
        private readonly IHasMoveParser parser;

        protected Answers(Rules rules, Ruleset ruleset)
        {
            Ruleset = ruleset;
            writer = rules as IHasMoveText;
            parser = rules as IHasMoveParser;
        }

        public Ruleset Ruleset { get; }

        public bool WritesMoves => writer != null;

        public bool ReadsMoves => parser != null;

        public abstract bool HasDice { get; }

        public abstract bool HasEvaluation { get; }

        public abstract bool HasRandomMove { get; }

        public abstract bool HasPayoffs { get; }

        public abstract bool HasForfeits { get; }

        public abstract bool HasSecrets { get; }

        public abstract bool HasPositions { get; }

        public abstract bool HasTurnParts { get; }

        public abstract bool HasZones { get; }

        public static Outcome WonBy(int player) =>
            player < 2 ? Boardkit.Outcome.FirstWins + player : Boardkit.Outcome.ThirdWins + (player - 2);

        public abstract void Start(IntPtr state);

        public abstract int Player(IntPtr state);

        public abstract int Moves(IntPtr state, IntPtr moves);

        public abstract void Apply(IntPtr state, int move);

        public abstract int Outcome(IntPtr state);

        public abstract void Cells(IntPtr state, IntPtr cells);

        public abstract int Score(IntPtr state, int player);

        public abstract int Describe(IntPtr state, IntPtr text, int capacity);

        public abstract string WhyIllegal(IntPtr state, int move);

        public abstract int Events(IntPtr state, int move, IntPtr changes);

        public abstract int Dice(IntPtr state, IntPtr weights);

        public abstract void Roll(IntPtr state, int result);

        public abstract int Evaluate(IntPtr state);

        public abstract int RandomMove(IntPtr state, ulong random);

        public abstract int Payoff(IntPtr state, int player);

        public abstract int Forfeit(IntPtr state, int quitter, int player);

        public abstract void View(IntPtr state, int player);

        public abstract void Resample(IntPtr state, int player, ulong random);

        public abstract string Position(IntPtr state, IntPtr cells, IntPtr text);

        public abstract int MidTurn(IntPtr state);

        public abstract int Zone(IntPtr state, int zone, int player, IntPtr items);

        public string Configure(bk_setup* setup) => Ruleset.Configure(setup);

        public int WriteMove(int move, IntPtr text, int capacity)
        {
            string written = writer.FormatMove(move);
            bool isPlain = written?.Length > 0
                && written == written.Trim()
                && Encoding.UTF8.GetByteCount(written) <= LongestMoveText
                && !written.Any(mark => char.IsControl(mark) || ",;#=\"'".Contains(mark));
            return isPlain
                ? Write(written, text, capacity)
                : throw Wrong(
                    "FormatMove",
                    "1 to 63 bytes of text, with no space at an end and none of , ; # = \" '",
                    written == null ? "null" : "\"" + written + "\"");
        }

        public int ReadMove(IntPtr text) =>
            parser.TryParseMove(Utf8.Decode((byte*)text), out int move) ? CheckMove("TryParseMove", move) : -1;

        /// <summary>Writes as many whole characters as fit.</summary>
        protected static int Write(string text, IntPtr buffer, int capacity)
        {
            byte[] bytes = Utf8.Lenient(text);
            int length = Math.Min(bytes.Length, capacity) - 1;
            while ((bytes[length] & 0xC0) == 0x80)
            {
                length--;
            }
            new Span<byte>(bytes, 0, length).CopyTo(new Span<byte>((void*)buffer, length));
            ((byte*)buffer)[length] = 0;
            return length;
        }

        protected int Check(string method, string what, int number, int least, int most) =>
            number >= least && number <= most ? number : throw OutOfRange(method, what, number, least, most);

        protected int CheckMove(string method, int move) => Check(method, "a move", move, 0, Ruleset.MoveSpace - 1);

        protected int CheckPoints(string method, int points) =>
            Check(method, "a number", points, C.BK_RULES_FAILED + 1, int.MaxValue);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        protected int CheckMoves(int* moves, int count)
        {
            // Most lists ascend, which makes one comparison a move enough.
            int rising = 0, last = -1;
            while (rising < count && rising < C.BK_MOST_LISTED && moves[rising] > last)
            {
                last = moves[rising++];
            }
            return rising == count && (uint)last < (uint)Ruleset.MoveSpace ? count : CheckEachMove(moves, count);
        }

        protected int CheckOutcome(Outcome outcome)
        {
            int players = Ruleset.PlayerCount;
            bool isValid = outcome == (players == 1 ? Boardkit.Outcome.Lost : Boardkit.Outcome.Draw)
                || (outcome == Boardkit.Outcome.Over && HasPayoffs);
            for (int player = 0; player < players; player++)
            {
                isValid |= outcome == WonBy(player);
            }
            return isValid ? (int)outcome : throw WrongOutcome(outcome);
        }

        protected int CheckWeights(int* weights, int count)
        {
            Check("GetDice", "a count", count, 1, C.BK_MOST_LISTED);

            // As an unsigned number, a negative weight is too much by itself.
            long total = 0;
            for (int result = 0; result < count; result++)
            {
                total += (uint)weights[result];
            }
            return total >= 1 && total <= int.MaxValue ? count : throw WrongWeights(weights, count, total);
        }

        protected int CheckChanges(BoardChange* changes, int count)
        {
            Check("GetEvents", "a count", count, 0, C.BK_MOST_CHANGES);
            for (int index = 0; index < count; index++)
            {
                BoardChange change = changes[index];
                Check("GetEvents", "cells", change.Cell, 0, Ruleset.Cells - 1);
                if (change.Kind == EventKind.Move || change.Kind == EventKind.Swap)
                {
                    Check("GetEvents", "sources", change.Source, 0, Ruleset.Cells - 1);
                }
                else if (change.Kind == EventKind.Place || change.Kind == EventKind.Transform)
                {
                    Check("GetEvents", "contents", change.Contents, 0, Ruleset.Symbols.Length - 1);
                }
                else if (change.Kind != EventKind.Remove)
                {
                    throw Wrong("GetEvents", "Move, Swap, Place, Transform or Remove", change.Kind.ToString());
                }
            }
            return count;
        }

        private int CheckEachMove(int* moves, int count)
        {
            if (count == 0)
            {
                throw Ruleset.Fault(
                    Ruleset.Name, "GetMoves gave no move in a game that goes on: end it in GetOutcome, or list a pass");
            }
            Check("GetMoves", "a count", count, 1, C.BK_MOST_LISTED);
            int space = Ruleset.MoveSpace, words = space / 64 + 1;
            ulong* listed = stackalloc ulong[words];
            new Span<ulong>(listed, words).Clear();
            for (int index = 0; index < count; index++)
            {
                int move = moves[index];
                if ((uint)move >= (uint)space || (listed[move >> 6] & 1UL << move) != 0)
                {
                    CheckMove("GetMoves", move);
                    throw Wrong("GetMoves", "each move once", FormattableString.Invariant($"{move} twice"));
                }
                listed[move >> 6] |= 1UL << move;
            }
            return count;
        }

        private BoardkitException WrongWeights(int* weights, int count, long total)
        {
            int least = new Span<int>(weights, count).ToArray().Min();
            return least < 0
                ? OutOfRange("GetDice", "weights", least, 0, int.MaxValue)
                : OutOfRange("GetDice", "weights with a sum", total, 1, int.MaxValue);
        }

        private BoardkitException WrongOutcome(Outcome outcome)
        {
            int players = Ruleset.PlayerCount;
            string wins = string.Join(", ", Enumerable.Range(0, players).Select(player => WonBy(player).ToString()));
            string wanted = "Ongoing, " + wins + (players == 1 ? ", Lost" : ", Draw") + " or, with IHasPayoffs, Over";
            return Wrong("GetOutcome", wanted, outcome.ToString());
        }

        private BoardkitException OutOfRange(string method, string what, long number, int least, int most) => Wrong(
            method,
            FormattableString.Invariant($"{what} from {least} to {most}"),
            FormattableString.Invariant($"{number}"));

        private BoardkitException Wrong(string method, string wanted, string given) =>
            Ruleset.Fault(Ruleset.Name, method + " must give " + wanted + ", not " + given);
    }
}

using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Boardkit.Interop
{
    /// <summary>Tells the type of a state, where it need not be known to be unmanaged.</summary>
    internal interface IAnswers<TState>
    {
    }

    /// <summary>Calls the methods of rules, on the state where it lies in C's memory.</summary>
    internal sealed unsafe class Answers<TState> : Answers, IAnswers<TState>
#if __MonoCS__
        where TState : struct
#else
        where TState : unmanaged
#endif
    {
        private const int EvaluationLimit = 10000;

        private readonly Rules<TState> rules;
        private readonly IHasDice<TState> dice;
        private readonly IHasEvaluation<TState> evaluation;
        private readonly IHasRandomMove<TState> randomMove;
        private readonly IHasPayoffs<TState> payoffs;
        private readonly IHasForfeits<TState> forfeits;
        private readonly IHasSecrets<TState> secrets;
        private readonly IHasPositions<TState> positions;
        private readonly IHasTurnParts<TState> turnParts;
        private readonly IHasZones<TState> zones;

        public Answers(Rules<TState> rules)
            : base(rules, Read(rules))
        {
            this.rules = rules;
            dice = rules as IHasDice<TState>;
            evaluation = rules as IHasEvaluation<TState>;
            randomMove = rules as IHasRandomMove<TState>;
            payoffs = rules as IHasPayoffs<TState>;
            forfeits = rules as IHasForfeits<TState>;
            secrets = rules as IHasSecrets<TState>;
            positions = rules as IHasPositions<TState>;
            turnParts = rules as IHasTurnParts<TState>;
            zones = rules as IHasZones<TState>;
        }

        public override bool HasDice => dice != null;

        public override bool HasEvaluation => evaluation != null;

        public override bool HasRandomMove => randomMove != null;

        public override bool HasPayoffs => payoffs != null;

        public override bool HasForfeits => forfeits != null;

        public override bool HasSecrets => secrets != null;

        public override bool HasPositions => positions != null;

        public override bool HasTurnParts => turnParts != null;

        public override bool HasZones => zones != null;

        public override void Start(IntPtr state) => rules.Start(ref At(state));

        public override int Player(IntPtr state) =>
            Check("GetPlayer", "a player", rules.GetPlayer(in At(state)), 0, Ruleset.PlayerCount - 1);

        public override int Moves(IntPtr state, IntPtr moves) =>
            CheckMoves((int*)moves, rules.GetMoves(in At(state), new Span<int>((void*)moves, C.BK_MOST_LISTED)));

        public override void Apply(IntPtr state, int move) => rules.Apply(ref At(state), move);

        public override int Outcome(IntPtr state)
        {
            Outcome outcome = rules.GetOutcome(in At(state));
            return outcome == Boardkit.Outcome.Ongoing ? (int)outcome : CheckOutcome(outcome);
        }

        public override void Cells(IntPtr state, IntPtr cells)
        {
            var contents = new Span<int>((void*)cells, Ruleset.Cells);
            rules.GetCells(in At(state), contents);
            for (int cell = 0; cell < contents.Length; cell++)
            {
                Check("GetCells", "indexes of Symbols, or holes,", contents[cell], -1, Ruleset.Symbols.Length - 1);
            }
        }

        public override int Score(IntPtr state, int player) =>
            CheckPoints("GetScore", rules.GetScore(in At(state), player));

        public override int Describe(IntPtr state, IntPtr text, int capacity) =>
            Write(rules.Describe(in At(state)) ?? "", text, capacity);

        public override string WhyIllegal(IntPtr state, int move) => rules.WhyIllegal(in At(state), move);

        public override int Events(IntPtr state, int move, IntPtr changes) => CheckChanges(
            (BoardChange*)changes,
            rules.GetEvents(in At(state), move, new Span<BoardChange>((void*)changes, C.BK_MOST_CHANGES)));

        public override int Dice(IntPtr state, IntPtr weights)
        {
            int count = dice.GetDice(in At(state), new Span<int>((void*)weights, C.BK_MOST_LISTED));
            return count == 0 ? 0 : CheckWeights((int*)weights, count);
        }

        public override void Roll(IntPtr state, int result) => dice.Roll(ref At(state), result);

        public override int Evaluate(IntPtr state) =>
            Math.Max(-EvaluationLimit, Math.Min(evaluation.Evaluate(in At(state)), EvaluationLimit));

        public override int RandomMove(IntPtr state, ulong random) =>
            CheckMove("GetRandomMove", randomMove.GetRandomMove(in At(state), random));

        public override int Payoff(IntPtr state, int player) =>
            CheckPoints("GetPayoff", payoffs.GetPayoff(in At(state), player));

        public override int Forfeit(IntPtr state, int quitter, int player) =>
            CheckPoints("GetForfeit", forfeits.GetForfeit(in At(state), quitter, player));

        public override void View(IntPtr state, int player) => secrets.View(ref At(state), player);

        public override void Resample(IntPtr state, int player, ulong random)
        {
            var generator = new SeededRandom(random);
            secrets.Resample(ref At(state), player, ref generator);
        }

        public override string Position(IntPtr state, IntPtr cells, IntPtr text)
        {
            try
            {
                var contents = new ReadOnlySpan<int>((void*)cells, Ruleset.Cells);
                positions.ParsePosition(ref At(state), contents, Utf8.Decode((byte*)text));
                return null;
            }
            catch (FormatException refusal)
            {
                return refusal.Message;
            }
        }

        public override int MidTurn(IntPtr state) => turnParts.IsMidTurn(in At(state)) ? 1 : 0;

        public override int Zone(IntPtr state, int zone, int player, IntPtr items)
        {
            int count = zones.GetZone(in At(state), zone, player, new Span<int>((void*)items, C.BK_MOST_ITEMS));
            return Check("GetZone", "a count", count, 0, C.BK_MOST_ITEMS);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static ref TState At(IntPtr state)
        {
#if __MonoCS__
            return ref MemoryMarshal.GetReference(new Span<TState>((void*)state, 1));
#else
            return ref *(TState*)state;
#endif
        }

        private static Ruleset Read(Rules<TState> rules) => new Ruleset
        {
            Name = rules.Name,
            Version = rules.Version,
            Keys = rules.Keys?.ToArray() ?? Array.Empty<RulesKey>(),
            StateSize = RuntimeHelpers.IsReferenceOrContainsReferences<TState>()
                ? throw Ruleset.Fault(rules.Name, "The state must hold no reference, such as an array or a string")
                : StateSize(),
            PlayerCount = rules.PlayerCount,
            Rows = rules.Rows,
            Columns = rules.Columns,
            Symbols = rules.Symbols,
            BoardMoves = rules.BoardMoves,
            MoveNames = rules.MoveNames?.ToArray() ?? Array.Empty<string>(),
            MoveSpace = rules.MoveSpace,
            LongestGame = rules.LongestGame,
            Repetitions = rules.Repetitions,
            Look = rules.Look,
        };

        // The span is only measured, so it needs no memory.
        private static int StateSize() => MemoryMarshal.AsBytes(new Span<TState>((void*)null, 1)).Length;
    }
}

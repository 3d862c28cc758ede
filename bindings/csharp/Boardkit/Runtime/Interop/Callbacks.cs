using System;
using System.Runtime.InteropServices;

namespace Boardkit.Interop
{
    /// <summary>
    /// The functions of a bk_ruleset, which all rules in C# share. An ahead-of-time compiler can let C call only
    /// a static method that is marked, in a class that is not generic. Each catches for itself, since a helper
    /// that takes a lambda costs a sixth of the speed.
    /// </summary>
    internal static unsafe class Callbacks
    {
        private const int Failed = C.BK_RULES_FAILED;

        // An address is good only while its delegate lives.
        private static readonly Configuring OnConfigure = Configure;
        private static readonly Starting OnStart = Start;
        private static readonly Asking OnPlayer = Player;
        private static readonly Listing OnMoves = Moves;
        private static readonly Changing OnApply = Apply;
        private static readonly Asking OnOutcome = Outcome;
        private static readonly Drawing OnCells = Cells;
        private static readonly AskingAbout OnScore = Score;
        private static readonly Describing OnDescribe = Describe;
        private static readonly Explaining OnWhyIllegal = WhyIllegal;
        private static readonly Foretelling OnEvents = Events;
        private static readonly Writing OnWriteMove = WriteMove;
        private static readonly Asking OnReadMove = ReadMove;
        private static readonly Listing OnDice = Dice;
        private static readonly Changing OnRoll = Roll;
        private static readonly Asking OnEvaluate = Evaluate;
        private static readonly Choosing OnRandomMove = RandomMove;
        private static readonly AskingAbout OnPayoff = Payoff;
        private static readonly Forfeiting OnForfeit = Forfeit;
        private static readonly Changing OnView = View;
        private static readonly Guessing OnResample = Resample;
        private static readonly Placing OnPosition = Position;
        private static readonly Asking OnMidTurn = MidTurn;
        private static readonly Dealing OnZone = Zone;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr Configuring(bk_setup* setup);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Starting(bk_setup* setup, IntPtr state);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Asking(bk_setup* setup, IntPtr state);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int AskingAbout(bk_setup* setup, IntPtr state, int number);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Changing(bk_setup* setup, IntPtr state, int number);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Listing(bk_setup* setup, IntPtr state, IntPtr list);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Drawing(bk_setup* setup, IntPtr state, IntPtr cells);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Describing(bk_setup* setup, IntPtr state, IntPtr text, int capacity);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr Explaining(bk_setup* setup, IntPtr state, int move);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Writing(bk_setup* setup, int move, IntPtr text, int capacity);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Choosing(bk_setup* setup, IntPtr state, ulong random);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void Guessing(bk_setup* setup, IntPtr state, int player, ulong random);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr Placing(bk_setup* setup, IntPtr state, IntPtr cells, IntPtr text);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Foretelling(bk_setup* setup, IntPtr state, int number, IntPtr list);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Forfeiting(bk_setup* setup, IntPtr state, int quitter, int player);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int Dealing(bk_setup* setup, IntPtr state, int zone, int player, IntPtr items);

        /// <summary>A ruleset with the functions that these rules have.</summary>
        public static bk_ruleset For(Answers answers) => new bk_ruleset
        {
            configure = Address(OnConfigure),
            start = Address(OnStart),
            player = Address(OnPlayer),
            moves = Address(OnMoves),
            apply = Address(OnApply),
            outcome = Address(OnOutcome),
            cells = Address(OnCells),
            score = Address(OnScore),
            describe = Address(OnDescribe),
            why_illegal = Address(OnWhyIllegal),
            events = Address(OnEvents),
            write_move = Address(OnWriteMove, answers.WritesMoves),
            read_move = Address(OnReadMove, answers.ReadsMoves),
            dice = Address(OnDice, answers.HasDice),
            roll = Address(OnRoll, answers.HasDice),
            evaluate = Address(OnEvaluate, answers.HasEvaluation),
            random_move = Address(OnRandomMove, answers.HasRandomMove),
            payoff = Address(OnPayoff, answers.HasPayoffs),
            forfeit = Address(OnForfeit, answers.HasForfeits),
            view = Address(OnView, answers.HasSecrets),
            resample = Address(OnResample, answers.HasSecrets),
            position = Address(OnPosition, answers.HasPositions),
            mid_turn = Address(OnMidTurn, answers.HasTurnParts),
            zone = Address(OnZone, answers.HasZones),
            // An exception on a thread that C has started would have no call to come out of.
            one_thread = 1,
        };

        private static IntPtr Address<T>(T function, bool isOffered = true) =>
            isOffered ? Marshal.GetFunctionPointerForDelegate(function) : IntPtr.Zero;

        // Null once the rules have failed in this call. The next function with a result then tells C.
        private static Answers Of(bk_setup* setup) => RulesCall.HasFailed ? null : Catalog.AnswersOf(setup->context);

        [MonoPInvokeCallback(typeof(Configuring))]
        private static IntPtr Configure(bk_setup* setup)
        {
            try { return RulesCall.Lend(Of(setup)?.Configure(setup)); }
            catch (Exception thrown) { RulesCall.Fail(thrown); return IntPtr.Zero; }
        }

        [MonoPInvokeCallback(typeof(Starting))]
        private static void Start(bk_setup* setup, IntPtr state)
        {
            try { Of(setup)?.Start(state); }
            catch (Exception thrown) { RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Asking))]
        private static int Player(bk_setup* setup, IntPtr state)
        {
            try { return Of(setup)?.Player(state) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Listing))]
        private static int Moves(bk_setup* setup, IntPtr state, IntPtr moves)
        {
            try { return Of(setup)?.Moves(state, moves) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Changing))]
        private static void Apply(bk_setup* setup, IntPtr state, int move)
        {
            try { Of(setup)?.Apply(state, move); }
            catch (Exception thrown) { RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Asking))]
        private static int Outcome(bk_setup* setup, IntPtr state)
        {
            try { return Of(setup)?.Outcome(state) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Drawing))]
        private static void Cells(bk_setup* setup, IntPtr state, IntPtr cells)
        {
            try { Of(setup)?.Cells(state, cells); }
            catch (Exception thrown) { RulesCall.Fail(thrown); }
            if (RulesCall.HasFailed)
            {
                *(int*)cells = Failed;
            }
        }

        [MonoPInvokeCallback(typeof(AskingAbout))]
        private static int Score(bk_setup* setup, IntPtr state, int player)
        {
            try { return Of(setup)?.Score(state, player) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Describing))]
        private static int Describe(bk_setup* setup, IntPtr state, IntPtr text, int capacity)
        {
            try { return Of(setup)?.Describe(state, text, capacity) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Explaining))]
        private static IntPtr WhyIllegal(bk_setup* setup, IntPtr state, int move)
        {
            try { return RulesCall.Lend(Of(setup)?.WhyIllegal(state, move)); }
            catch (Exception thrown) { RulesCall.Fail(thrown); return IntPtr.Zero; }
        }

        [MonoPInvokeCallback(typeof(Foretelling))]
        private static int Events(bk_setup* setup, IntPtr state, int move, IntPtr changes)
        {
            try { return Of(setup)?.Events(state, move, changes) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Writing))]
        private static int WriteMove(bk_setup* setup, int move, IntPtr text, int capacity)
        {
            try { return Of(setup)?.WriteMove(move, text, capacity) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Asking))]
        private static int ReadMove(bk_setup* setup, IntPtr text)
        {
            try { return Of(setup)?.ReadMove(text) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Listing))]
        private static int Dice(bk_setup* setup, IntPtr state, IntPtr weights)
        {
            try { return Of(setup)?.Dice(state, weights) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Changing))]
        private static void Roll(bk_setup* setup, IntPtr state, int result)
        {
            try { Of(setup)?.Roll(state, result); }
            catch (Exception thrown) { RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Asking))]
        private static int Evaluate(bk_setup* setup, IntPtr state)
        {
            try { return Of(setup)?.Evaluate(state) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Choosing))]
        private static int RandomMove(bk_setup* setup, IntPtr state, ulong random)
        {
            try { return Of(setup)?.RandomMove(state, random) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(AskingAbout))]
        private static int Payoff(bk_setup* setup, IntPtr state, int player)
        {
            try { return Of(setup)?.Payoff(state, player) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Forfeiting))]
        private static int Forfeit(bk_setup* setup, IntPtr state, int quitter, int player)
        {
            try { return Of(setup)?.Forfeit(state, quitter, player) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Changing))]
        private static void View(bk_setup* setup, IntPtr state, int player)
        {
            try { Of(setup)?.View(state, player); }
            catch (Exception thrown) { RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Guessing))]
        private static void Resample(bk_setup* setup, IntPtr state, int player, ulong random)
        {
            try { Of(setup)?.Resample(state, player, random); }
            catch (Exception thrown) { RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Placing))]
        private static IntPtr Position(bk_setup* setup, IntPtr state, IntPtr cells, IntPtr text)
        {
            try { return RulesCall.Lend(Of(setup)?.Position(state, cells, text)); }
            catch (Exception thrown) { RulesCall.Fail(thrown); return IntPtr.Zero; }
        }

        [MonoPInvokeCallback(typeof(Asking))]
        private static int MidTurn(bk_setup* setup, IntPtr state)
        {
            try { return Of(setup)?.MidTurn(state) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }

        [MonoPInvokeCallback(typeof(Dealing))]
        private static int Zone(bk_setup* setup, IntPtr state, int zone, int player, IntPtr items)
        {
            try { return Of(setup)?.Zone(state, zone, player, items) ?? Failed; }
            catch (Exception thrown) { return RulesCall.Fail(thrown); }
        }
    }

    /// <summary>IL2CPP and Mono know this attribute by its name, in whichever assembly it is.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type)
        {
            DelegateType = type;
        }

        public Type DelegateType { get; }
    }
}

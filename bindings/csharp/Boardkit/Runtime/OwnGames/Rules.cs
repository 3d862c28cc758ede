using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>The rules of a game of your own: <see cref="Rules{TState}"/> or <see cref="CompiledRules"/>.</summary>
    public abstract class Rules
    {
        internal Rules()
        {
        }

        /// <summary>Lower-case letters, digits and hyphens, with a dot: <c>acme.reversi</c>.</summary>
        public abstract string Name { get; }

        /// <summary>The name.</summary>
        public override string ToString() => Name;

        internal abstract void AddTo(Catalog catalog);
    }

    /// <summary>A game that is written in C#. Derive from this, and give an instance to a <see cref="Game"/>.</summary>
    /// <remarks>
    /// The methods must depend only on their arguments and on fields that never change, since bots jump from
    /// state to state. A move is a number from 0. The properties are read when a game is opened. For dice,
    /// secrets and more, implement interfaces such as <see cref="IHasDice{TState}"/> as well.
    /// </remarks>
    /// <typeparam name="TState">
    /// All that changes in a game: a struct of up to 65,536 bytes that holds no reference. The library copies
    /// and compares its bytes, padding included.
    /// </typeparam>
    public abstract class Rules<TState> : Rules
#if __MonoCS__
        // Mono's own compiler lacks the stricter constraint, so there a reference is refused when a game is opened.
        where TState : struct
#else
        where TState : unmanaged
#endif
    {
        /// <summary>Raise it from 1 when a change would make old saves play differently.</summary>
        public virtual int Version => 1;

        /// <summary>What this instance was made with, such as a size. A save opens only with the same values.</summary>
        public virtual IReadOnlyList<RulesKey> Keys => Array.Empty<RulesKey>();

        /// <summary>From 1 to 8. The default is 2.</summary>
        public virtual int PlayerCount => 2;

        /// <summary>Up to 32. The default is 0, for a game with no board.</summary>
        public virtual int Rows => 0;

        /// <summary>Up to 32. The default is 0, for a game with no board.</summary>
        public virtual int Columns => 0;

        /// <summary>
        /// A character for each kind of contents, from 0: printable ASCII, but no space, quotation mark or any of
        /// <c># , ; / _</c>. The default is <c>.XOABCDEF</c>.
        /// </summary>
        public virtual string Symbols => ".XOABCDEF";

        /// <summary>The moves that are made on the board, which have the lowest numbers.</summary>
        public virtual BoardMoves BoardMoves => BoardMoves.None;

        /// <summary>A lower-case word for each other move. They are numbered after those on the board.</summary>
        public virtual IReadOnlyList<string> MoveNames => Array.Empty<string>();

        /// <summary>How many move numbers there are, up to 32,767. By default, the board's and those named.</summary>
        public virtual int MoveSpace => Ruleset.CountMoves(BoardMoves, Rows * Columns) + (MoveNames?.Count ?? 0);

        /// <summary>A game of so many moves is a draw. The default is 10,000, and it can be 100,000.</summary>
        public virtual int LongestGame => 10000;

        /// <summary>0; or from 2 to 9, to draw when a state has come up that often within 128 moves.</summary>
        public virtual int Repetitions => 0;

        /// <summary>Lines such as <c>grid = hexagons</c>, which say how to draw the game; or null.</summary>
        public virtual string Look => null;

        /// <summary>Makes the first state, out of one that is all zeros.</summary>
        public abstract void Start(ref TState state);

        /// <summary>Whose turn it is, from 0, in any order. It is not asked of a finished game.</summary>
        public abstract int GetPlayer(in TState state);

        /// <summary>Lists the legal moves in any order. It is not asked of a finished game.</summary>
        /// <param name="state">The state to move in.</param>
        /// <param name="moves">Room for 4,096 moves.</param>
        /// <returns>How many there are. There must be one at least, so list a pass if need be.</returns>
        public abstract int GetMoves(in TState state, Span<int> moves);

        /// <summary>Plays a legal move.</summary>
        public abstract void Apply(ref TState state, int move);

        /// <summary>
        /// <see cref="Outcome.Ongoing"/>, a win, a draw, or in a solo game <see cref="Outcome.Lost"/>. With
        /// <see cref="IHasPayoffs{TState}"/>, also <see cref="Outcome.Over"/>.
        /// </summary>
        public abstract Outcome GetOutcome(in TState state);

        /// <summary>Writes what the cells hold. By default, the first bytes of the state are the cells.</summary>
        /// <param name="state">A state, or a view.</param>
        /// <param name="cells">In reading order, and all 0. Each is an index of the symbols, or -1 for a hole.</param>
        public virtual void GetCells(in TState state, Span<int> cells)
        {
            TState copy = state;
            Span<byte> bytes = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref copy, 1));
            if (bytes.Length < cells.Length)
            {
                throw Ruleset.Fault(Name, "GetCells is needed, since the state has fewer bytes than there are cells");
            }
            for (int cell = 0; cell < cells.Length; cell++)
            {
                cells[cell] = unchecked((sbyte)bytes[cell]);
            }
        }

        /// <summary>A player's score, which may be negative. By default it is 0.</summary>
        public virtual int GetScore(in TState state, int player) => 0;

        /// <summary>A line that says what the cells and scores do not. By default it is empty.</summary>
        public virtual string Describe(in TState state) => "";

        /// <summary>Why a move is not legal in a game that goes on; or null to give no reason.</summary>
        public virtual string WhyIllegal(in TState state, int move) => null;

        /// <summary>
        /// Lists what a move is about to do on the board, in order. The library adds events for whatever else
        /// turns out to differ, so this is needed only to tell which piece went where.
        /// </summary>
        /// <param name="state">The state before the move.</param>
        /// <param name="move">A legal move.</param>
        /// <param name="changes">Room for 1,024 changes.</param>
        /// <returns>How many there are.</returns>
        public virtual int GetEvents(in TState state, int move, Span<BoardChange> changes) => 0;

        /// <summary>The outcome in which a player, counted from 0, has won.</summary>
        protected static Outcome WonBy(int player) =>
            player >= 0 && player < C.BK_MOST_PLAYERS
                ? Answers.WonBy(player)
                : throw new ArgumentOutOfRangeException(nameof(player), "A player is a number from 0 to 7.");

        internal sealed override void AddTo(Catalog catalog) => Ruleset.Declare(new Answers<TState>(this), catalog);
    }
}

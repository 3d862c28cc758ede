using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>One thing that a move is about to do, from which the library makes a <see cref="GameEvent"/>.</summary>
    public readonly struct BoardChange
    {
        // The only field, so that rules can write straight into C's list.
        private readonly bk_change record;

        /// <summary>Describes a change.</summary>
        /// <param name="kind">Move, Swap, Place, Transform or Remove.</param>
        /// <param name="cell">Where it happens.</param>
        /// <param name="source">For a move or a swap, the cell that a piece comes from.</param>
        /// <param name="contents">What is placed, or what a piece turns into.</param>
        public BoardChange(EventKind kind, int cell, int source = -1, int contents = 0)
        {
            record = new bk_change { kind = (int)kind, cell = cell, source = source, contents = contents };
        }

        /// <summary>What happens.</summary>
        public EventKind Kind => (EventKind)record.kind;

        /// <summary>Where it happens.</summary>
        public int Cell => record.cell;

        /// <summary>The cell that a piece comes from, or -1.</summary>
        public int Source => record.source;

        /// <summary>What is placed, or what a piece turns into, as an index of the symbols.</summary>
        public int Contents => record.contents;
    }
}

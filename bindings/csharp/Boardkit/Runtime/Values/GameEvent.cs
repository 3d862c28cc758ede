using System;
using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>One thing that happened in a move. Animate the kinds that you know, and apply them all.</summary>
    public readonly struct GameEvent
    {
        private readonly bk_event record;

        internal GameEvent(bk_event record)
        {
            this.record = record;
        }

        /// <summary>What happened. A later release may give a kind that has no name here.</summary>
        public EventKind Kind => (EventKind)record.kind;

        /// <summary>0 for the move itself, then 1, 2 and so on for the waves of a cascade.</summary>
        public int Wave => record.wave;

        /// <summary>Where it happened, or -1.</summary>
        public int Cell => record.cell;

        /// <summary>What <see cref="Cell"/> held before this event.</summary>
        public CellContents Before => new CellContents(record.before);

        /// <summary>What <see cref="Cell"/> holds after it.</summary>
        public CellContents After => new CellContents(record.after);

        /// <summary>The cell that a piece came from, or -1.</summary>
        public int Source => record.source;

        /// <summary>What <see cref="Source"/> held before this event.</summary>
        public CellContents SourceBefore => new CellContents(record.source_before);

        /// <summary>What <see cref="Source"/> holds after it.</summary>
        public CellContents SourceAfter => new CellContents(record.source_after);

        /// <summary>Depends on the kind: points, say, or a number to cast to <see cref="BlastArea"/>.</summary>
        public int Value => record.value;

        /// <summary>Depends on the kind: a player, a colour, or a number to cast to <see cref="Way"/>.</summary>
        public int Detail => record.detail;

        /// <summary>
        /// Makes this event's changes in your picture of the board. Applied in order, a move's events
        /// lead from the cells before it to the cells after it, whatever their kinds.
        /// </summary>
        public void ApplyTo(IList<CellContents> cells)
        {
            if (cells == null)
            {
                throw new ArgumentNullException(nameof(cells));
            }
            if (Source >= 0)
            {
                cells[Source] = SourceAfter;
            }
            if (Cell >= 0)
            {
                cells[Cell] = After;
            }
        }

        /// <summary>The event in a few words, for a log.</summary>
        public override string ToString() => FormattableString.Invariant(
            $"{Kind} (wave {Wave}, cell {Cell}, source {Source}, value {Value}, detail {Detail})");
    }
}

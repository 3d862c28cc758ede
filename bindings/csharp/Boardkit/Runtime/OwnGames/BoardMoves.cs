using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>The moves that are made on the board of a game of your own, and their numbers.</summary>
    public enum BoardMoves
    {
        /// <summary>There are none.</summary>
        None = C.BK_MOVES_NONE,

        /// <summary>One cell, <c>c3</c>. Its number is the cell's.</summary>
        Cell = C.BK_MOVES_CELL,

        /// <summary>Two cells that share an edge, <c>c3-d3</c>: <c>4 * first</c> plus a <see cref="Way"/>.</summary>
        Pair = C.BK_MOVES_PAIR,

        /// <summary>From any cell to any other, <c>a2-c4</c>: <c>from * Rows * Columns + to</c>.</summary>
        FromTo = C.BK_MOVES_FROM_TO,
    }
}

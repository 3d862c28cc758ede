namespace Boardkit
{
    /// <summary>A straight line that is drawn on a board, between the middles of two cells.</summary>
    public readonly struct BoardLine
    {
        internal BoardLine(int from, int to)
        {
            From = from;
            To = to;
        }

        /// <summary>The cell at one end.</summary>
        public int From { get; }

        /// <summary>The cell at the other end.</summary>
        public int To { get; }
    }
}

namespace Boardkit
{
    /// <summary>A move, a booster or an ending in a game's history.</summary>
    public readonly struct HistoryEntry
    {
        internal HistoryEntry(string text, Move? move)
        {
            Text = text;
            Move = move;
        }

        /// <summary>Such as <c>c3-d3</c> or <c>hit c3</c>, which <see cref="Game.Enter"/> accepts.</summary>
        public string Text { get; }

        /// <summary>The move, or null for any other entry.</summary>
        public Move? Move { get; }

        /// <summary>The text.</summary>
        public override string ToString() => Text ?? "";
    }
}

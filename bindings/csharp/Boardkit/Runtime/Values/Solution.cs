namespace Boardkit
{
    /// <summary>How a game ends under perfect play.</summary>
    public readonly struct Solution
    {
        internal Solution(Outcome outcome, Move? bestMove, int? distance)
        {
            Outcome = outcome;
            BestMove = bestMove;
            Distance = distance;
        }

        /// <summary>The end that neither player can better.</summary>
        public Outcome Outcome { get; }

        /// <summary>A move that keeps that outcome, or null if the game is over.</summary>
        public Move? BestMove { get; }

        /// <summary>The moves still to be played; null without <see cref="SolverOptions.FindDistance"/>.</summary>
        public int? Distance { get; }
    }
}

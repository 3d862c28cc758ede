namespace Boardkit
{
    /// <summary>The moves to win within, or the score to reach, for two stars and for three.</summary>
    public readonly struct StarThresholds
    {
        internal StarThresholds(StarsBy by, long two, long three)
        {
            By = by;
            Two = two;
            Three = three;
        }

        /// <summary>Whether the numbers are moves or points.</summary>
        public StarsBy By { get; }

        /// <summary>What earns two stars.</summary>
        public long Two { get; }

        /// <summary>What earns three.</summary>
        public long Three { get; }
    }
}

using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>A move, and what a bot thinks of it.</summary>
    public readonly struct Hint
    {
        private readonly bk_hint record;

        internal Hint(bk_hint record)
        {
            this.record = record;
        }

        /// <summary>The move.</summary>
        public Move Move => new Move(record.move);

        /// <summary>From -1 (a loss) to 1 (a win), for the player who makes the move.</summary>
        public double Value => record.value;

        /// <summary>The result of best play after it, if the bot has proved one; else ongoing.</summary>
        public Outcome Outcome => (Outcome)record.outcome;
    }
}

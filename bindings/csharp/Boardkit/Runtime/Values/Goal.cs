using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>A goal of a match-3 level.</summary>
    public readonly struct Goal
    {
        private readonly bk_goal record;

        internal Goal(bk_goal record)
        {
            this.record = record;
        }

        /// <summary>What is to be done.</summary>
        public GoalKind Kind => (GoalKind)record.kind;

        /// <summary>The colour to collect, from 1; else 0.</summary>
        public int Color => record.color;

        /// <summary>The pieces, layers or points needed.</summary>
        public long Target => record.target;

        /// <summary>How many of them so far, never more than <see cref="Target"/>.</summary>
        public long Progress => record.progress;

        /// <summary>Whether nothing is left to do.</summary>
        public bool IsMet => Progress >= Target;
    }
}

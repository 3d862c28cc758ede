using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>An empty cell where renju does not let the first player play.</summary>
    public readonly struct ForbiddenCell
    {
        private readonly bk_forbidden_cell record;

        internal ForbiddenCell(bk_forbidden_cell record)
        {
            this.record = record;
        }

        /// <summary>The cell.</summary>
        public int Cell => record.cell;

        /// <summary>What a stone there would make.</summary>
        public ForbiddenReason Reason => (ForbiddenReason)record.reason;
    }
}

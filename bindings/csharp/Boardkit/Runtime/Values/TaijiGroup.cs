using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Taiji cells of one colour, joined along edges.</summary>
    public readonly struct TaijiGroup
    {
        private readonly bk_group record;

        internal TaijiGroup(bk_group record)
        {
            this.record = record;
        }

        /// <summary>0 for Light, 1 for Dark.</summary>
        public int Player => record.player;

        /// <summary>The number of cells.</summary>
        public int Size => record.size;

        /// <summary>Whether the group is part of its player's score.</summary>
        public bool IsCounted => record.counted != 0;
    }
}

using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>What never changes about a match-3 cell.</summary>
    public readonly struct CellTerrain
    {
        private readonly bk_terrain record;

        internal CellTerrain(bk_terrain record)
        {
            this.record = record;
        }

        /// <summary>The way that things fall.</summary>
        public Way Flow => (Way)record.flow;

        /// <summary>The cell that things fall to from here, or -1 at the end of a lane.</summary>
        public int Next => record.next;

        /// <summary>Whether the way to <see cref="Next"/> is through a portal.</summary>
        public bool IsPortal => record.is_portal != 0;

        /// <summary>Whether new things enter here.</summary>
        public bool IsSource => record.is_source != 0;

        /// <summary>Whether nuts are collected here.</summary>
        public bool IsExit => record.is_exit != 0;

        /// <summary>The cell to which a belt carries things from here, or -1.</summary>
        public int BeltTo => record.belt;

        /// <summary>Whether a wall bounds the cell on one side.</summary>
        public bool HasWall(Way side) => (uint)side < 32 && (record.walls >> (int)side & 1) != 0;
    }
}

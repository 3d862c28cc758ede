using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>A place off the board. <see cref="GameView.GetItems"/> lists what lies there.</summary>
    public readonly struct GameZone
    {
        internal unsafe GameZone(bk_zone* record)
        {
            Kind = (ZoneKind)record->kind;
            Player = record->player < 0 ? (int?)null : record->player;
            Name = Utf8.Decode(record->name);
        }

        /// <summary>How to lay it out.</summary>
        public ZoneKind Kind { get; }

        /// <summary>Whose it is, or null if it is shared.</summary>
        public int? Player { get; }

        /// <summary>Such as <c>Hand</c>.</summary>
        public string Name { get; }

        /// <summary>The name.</summary>
        public override string ToString() => Name ?? "";
    }
}

using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Something in a level that is allowed, but is probably a mistake.</summary>
    public readonly struct LevelWarning
    {
        internal unsafe LevelWarning(bk_warning* record)
        {
            Kind = (WarningKind)record->code;
            Cell = record->cell;
            Message = Utf8.Decode(record->message);
        }

        /// <summary>What is wrong.</summary>
        public WarningKind Kind { get; }

        /// <summary>The first cell that it is about, or -1.</summary>
        public int Cell { get; }

        /// <summary>A sentence in English.</summary>
        public string Message { get; }

        /// <summary>The message.</summary>
        public override string ToString() => Message ?? "";
    }
}

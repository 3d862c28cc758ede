namespace Boardkit
{
    /// <summary>The formats in which other programs keep games of five in a row.</summary>
    public enum RecordFormat
    {
        /// <summary>A <c>.psq</c> file. It cannot hold a game that starts from a position.</summary>
        Psq = 1,

        /// <summary>An <c>.sgf</c> file.</summary>
        Sgf = 2,
    }
}

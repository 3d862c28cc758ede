using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>How to draw a piece, a player or an item: a shape in a colour, with a glyph on it in an ink.</summary>
    /// <remarks>A colour is <c>0xRRGGBB</c>, or null to leave it to you. Only reading its text allocates.</remarks>
    public readonly unsafe struct Face
    {
        private readonly bk_face record;

        internal Face(bk_face record)
        {
            this.record = record;
        }

        /// <summary>The contents, the player, the card, the pips or the count. A face-down card is -1.</summary>
        public int Value => record.value;

        /// <summary>For an item, the legal move that choosing it makes now; else null.</summary>
        public Move? Move => Boardkit.Move.OrNone(record.move);

        /// <summary>What the glyph is drawn on.</summary>
        public FaceShape Shape => (FaceShape)record.shape;

        /// <summary>The colour of the shape.</summary>
        public int? Color => ColorOrNone(record.color);

        /// <summary>The colour of the glyph.</summary>
        public int? Ink => ColorOrNone(record.ink);

        /// <summary>Up to four characters, or a count. It may be empty if there is a shape.</summary>
        public string Glyph
        {
            get
            {
                bk_face copy = record;
                return Utf8.Decode(copy.glyph);
            }
        }

        /// <summary>To read aloud, or for a key. That of a player whom the rules do not name is empty.</summary>
        public string Name
        {
            get
            {
                bk_face copy = record;
                return Utf8.Decode(copy.name);
            }
        }

        /// <summary>The name.</summary>
        public override string ToString() => Name;

        internal static int? ColorOrNone(int color) => color < 0 ? (int?)null : color;
    }
}

using System.Collections.Generic;
using System.Linq;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>What never changes about how a game looks, with a default for all that its rules leave out.</summary>
    /// <remarks>
    /// Measured in cells, the middle of a cell is at <c>x = column + 0.5 + Slant * row</c> and
    /// <c>y = Height / 2 + Pitch * (row - (Rows - 1) / 2.0)</c>. A colour is <c>0xRRGGBB</c>, or null to leave it
    /// to you.
    /// </remarks>
    public sealed unsafe class GameLook
    {
        private readonly bk_look record;

        internal GameLook(NativeObject native)
        {
            bk_look look;
            using (var game = native.Hold())
            {
                BoardkitException.Check(C.bk_game_look(game.Pointer, &look, sizeof(bk_look)));
            }
            record = look;
            Title = Utf8.Decode(look.title);
            About = Utf8.Decode(look.about);
            List<int> ends = native.ReadNumbers(
                null, (game, cells, capacity) => C.bk_game_lines(game, (int*)cells, capacity));
            Lines = Enumerable.Range(0, ends.Count / 2)
                .Select(line => new BoardLine(ends[2 * line], ends[2 * line + 1])).ToArray();
            Players = native.ReadList(
                null,
                sizeof(bk_face),
                (game, faces, capacity) => C.bk_game_player_faces(game, (bk_face*)faces, capacity, sizeof(bk_face)),
                face => new Face(*(bk_face*)face));
            Zones = native.ReadList(
                null,
                sizeof(bk_zone),
                (game, zones, capacity) => C.bk_game_zones(game, (bk_zone*)zones, capacity, sizeof(bk_zone)),
                zone => new GameZone((bk_zone*)zone));
        }

        /// <summary>The game's title. By default, its <see cref="GameView.Kind"/>.</summary>
        public string Title { get; }

        /// <summary>How to play, in a few sentences; or empty.</summary>
        public string About { get; }

        /// <summary>The kind of board.</summary>
        public GridKind Grid => (GridKind)record.grid;

        /// <summary>The colour of the board.</summary>
        public int? Color => Face.ColorOrNone(record.color);

        /// <summary>The colour of the top edge, where it belongs to a player.</summary>
        public int? TopEdge => Face.ColorOrNone(record.top);

        /// <summary>The colour of the right edge, where it belongs to a player.</summary>
        public int? RightEdge => Face.ColorOrNone(record.right);

        /// <summary>The colour of the bottom edge, where it belongs to a player.</summary>
        public int? BottomEdge => Face.ColorOrNone(record.bottom);

        /// <summary>The colour of the left edge, where it belongs to a player.</summary>
        public int? LeftEdge => Face.ColorOrNone(record.left);

        /// <summary>The width of the whole board, in cells.</summary>
        public float Width => record.width;

        /// <summary>The height of the whole board, in cells.</summary>
        public float Height => record.height;

        /// <summary>How much further right each row starts than the one above.</summary>
        public float Slant => record.slant;

        /// <summary>How far each row is below the one above.</summary>
        public float Pitch => record.pitch;

        /// <summary>The straight lines that are drawn on the board.</summary>
        public IReadOnlyList<BoardLine> Lines { get; }

        /// <summary>A face for each player.</summary>
        public IReadOnlyList<Face> Players { get; }

        /// <summary>The places off the board. One that each player has comes once for each.</summary>
        public IReadOnlyList<GameZone> Zones { get; }
    }
}

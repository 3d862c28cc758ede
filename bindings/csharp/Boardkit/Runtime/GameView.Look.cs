using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    // All that it takes to draw a game that the program has never heard of.
    public unsafe partial class GameView
    {
        private GameLook look;

        /// <summary>How the board, the players and the zones look. Only the first use allocates.</summary>
        public GameLook Look
        {
            get
            {
                using (Native.Hold())
                {
                    return look ?? (look = new GameLook(Native));
                }
            }
        }

        /// <summary>How to draw what a cell holds. It never changes, so keep it.</summary>
        public Face GetFace(CellContents contents) => Native.Use(contents.Number, (game, number) =>
        {
            bk_face face;
            BoardkitException.Check(C.bk_game_face(game, number, &face, sizeof(bk_face)));
            return new Face(face);
        });

        /// <summary>
        /// What now lies in a zone. A whole game shows every hand, so draw a game with secrets from
        /// <see cref="SeenBy"/>.
        /// </summary>
        /// <param name="zone">Its place in <see cref="GameLook.Zones"/>.</param>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<Face> GetItems(int zone, List<Face> into = null) => Native.ReadList(
            into,
            sizeof(bk_face),
            zone,
            (game, index, items, capacity) => C.bk_game_items(game, index, (bk_face*)items, capacity, sizeof(bk_face)),
            item => new Face(*(bk_face*)item));
    }
}

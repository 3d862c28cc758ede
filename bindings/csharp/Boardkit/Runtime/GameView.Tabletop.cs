using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    // Endings, payoffs and what a player may see.
    public unsafe partial class GameView
    {
        /// <summary>Why the game has ended, or <see cref="Boardkit.Ending.None"/>.</summary>
        public Ending Ending => (Ending)Native.Call(game => C.bk_game_ending(game, null));

        /// <summary>The player who has resigned or run out of time, or null.</summary>
        public int? EndedBy
        {
            get
            {
                using (var game = Native.Hold())
                {
                    int player;
                    BoardkitException.Check(C.bk_game_ending(game.Pointer, &player));
                    return player < 0 ? (int?)null : player;
                }
            }
        }

        /// <summary>The player that <see cref="SeenBy"/> made this game for, or null for a whole game.</summary>
        public int? Viewer
        {
            get
            {
                int player = Native.Use(game => C.bk_game_viewer(game));
                return player < 0 ? (int?)null : player;
            }
        }

        /// <summary>
        /// What a finished game is worth to each player: 1 for a win, -1 for a loss and 0 for a draw,
        /// unless the rules have payoffs. The list is empty while the game goes on.
        /// </summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<int> GetPayoffs(List<int> into = null) => Native.ReadList(
            into,
            sizeof(int),
            (game, payoffs, capacity) => C.bk_game_payoffs(game, (int*)payoffs, capacity),
            payoff => *(int*)payoff);

        /// <summary>
        /// A game that holds only what a player may know, and so is safe to send. A level has no seed and
        /// no history then. It can be drawn, saved and thought about, but to play on it takes
        /// <see cref="Clone(ulong)"/>. A game with no chance and no secrets gives a plain copy.
        /// </summary>
        /// <param name="player">Counted from 0.</param>
        public Game SeenBy(int player) =>
            Derive(game => BoardkitException.Checked(error => C.bk_game_seen_by(game, player, error)));
    }
}

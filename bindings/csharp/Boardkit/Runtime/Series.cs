using System;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Games of one two-player setup between two named sides, 0 and 1, with a scoreboard.</summary>
    /// <remarks>
    /// Name both sides before the first move. Whichever side starts a game is its player 0. A game
    /// counts as soon as it ends, and undoing its last move takes the point back.
    /// </remarks>
    public sealed unsafe class Series : IDisposable
    {
        private static readonly Action<IntPtr> Free = series => C.bk_series_free(series);

        private readonly NativeObject native;

        /// <summary>Starts a series.</summary>
        /// <param name="setup">The game, such as <c>gomoku</c>.</param>
        /// <param name="target">The points that win the series, or 0 to play until <see cref="End"/>.</param>
        public Series(string setup, int target = 0)
            : this(Start(Utf8.Encode(setup, nameof(setup)), target))
        {
        }

        /// <summary>Starts a series of a game of your own.</summary>
        /// <param name="rules">Those of a game for two.</param>
        /// <param name="target">The points that win the series, or 0 to play until <see cref="End"/>.</param>
        /// <param name="keys">Keys of the game, such as <c>seed=7</c>.</param>
        public Series(Rules rules, int target = 0, string keys = null)
            : this(Open(rules, Utf8.File(rules?.Name + "(" + keys + ")", nameof(keys)), Options(target)))
        {
        }

        private Series(IntPtr pointer)
            : this(new NativeObject(pointer, Free, nameof(Series)))
        {
        }

        private Series(NativeObject native)
        {
            this.native = native;
            Game = new GameView(native.Lend(native.Use(series => C.bk_series_game(series))));
        }

        /// <summary>
        /// The current game, to draw and to show to bots. It is always the same object, which only
        /// the series changes, and which is disposed with it.
        /// </summary>
        public GameView Game { get; }

        /// <summary>The drawn games of this series.</summary>
        public int Draws => native.Call(series => C.bk_series_draws(series));

        /// <summary>The points that win the series, or 0 if there is no target.</summary>
        public int Target => native.Call(series => C.bk_series_target(series));

        /// <summary>How the series stands. <see cref="Boardkit.Outcome.FirstWins"/> is for side 0.</summary>
        public Outcome Outcome => (Outcome)native.Call(series => C.bk_series_outcome(series));

        /// <summary>Whether the series has ended.</summary>
        public bool IsOver => Outcome != Outcome.Ongoing;

        /// <summary>Opens the text that <see cref="Save"/> gave.</summary>
        public static Series Load(string text) => Open(Utf8.File(text, nameof(text)));

        /// <summary>Opens the bytes of a file that holds what <see cref="Save"/> gave.</summary>
        public static Series Load(byte[] bytes) => Open(Utf8.File(bytes, nameof(bytes)));

        /// <summary>Opens the text that <see cref="Save"/> gave for a game of your own.</summary>
        public static Series Load(Rules rules, string text) =>
            new Series(Open(rules, Utf8.File(text, nameof(text)), null));

        /// <summary>The same, for the bytes of a file.</summary>
        public static Series Load(Rules rules, byte[] bytes) =>
            new Series(Open(rules, Utf8.File(bytes, nameof(bytes)), null));

        /// <summary>The text of a save, for you to store. It holds the game in progress too.</summary>
        public string Save() => native.ReadText(
            (series, text, capacity) => RulesCall.Saved(C.bk_series_save(series, (byte*)text, capacity)));

        /// <summary>A side's name, which is empty until it is set.</summary>
        public string GetName(int side) =>
            native.ReadText((series, text, capacity) => C.bk_series_name(series, side, (byte*)text, capacity));

        /// <summary>Names a side, before the first move of a series.</summary>
        /// <param name="side">0 or 1.</param>
        /// <param name="name">Up to 255 bytes of UTF-8, not all spaces and with no control character.</param>
        public void SetName(int side, string name)
        {
            byte[] written = Utf8.Encode(name, nameof(name));
            native.Call(series => C.bk_series_set_name(series, side, written));
        }

        /// <summary>The side that plays as <paramref name="player"/> in the current game.</summary>
        public int GetSide(int player) => native.Call(player, (series, whose) => C.bk_series_side(series, whose));

        /// <summary>The games that a side has won in this series.</summary>
        public int GetPoints(int side) => native.Call(side, (series, whose) => C.bk_series_points(series, whose));

        /// <summary>The series that a side has won since the last <see cref="Reset"/>.</summary>
        public int GetSeriesWins(int side) => native.Call(side, (series, whose) => C.bk_series_wins(series, whose));

        /// <summary>Plays a move in the current game.</summary>
        /// <exception cref="BoardkitException">It is illegal, a side has no name, or the series is over.</exception>
        public void Play(Move move)
        {
            if (!TryPlay(move, out var status))
            {
                throw Game.Refusal(status, move);
            }
        }

        /// <summary>Plays a move such as <c>b2</c> in the current game.</summary>
        /// <exception cref="BoardkitException">It is illegal, a side has no name, or the series is over.</exception>
        public void Play(string text)
        {
            using (native.Hold())
            {
                Play(Game.ParseMove(text));
            }
        }

        /// <summary>Makes any entry of a history, such as <c>resign first</c> or <c>draw agreed</c>.</summary>
        /// <exception cref="BoardkitException">It is illegal, a side has no name, or the series is over.</exception>
        public void Enter(string text)
        {
            byte[] written = Utf8.Encode(text, nameof(text));
            using (native.Hold())
            {
                var status = (Status)native.Use(series => C.bk_series_enter(series, written));
                if (status != Status.Ok)
                {
                    throw Game.Refusal(status, text);
                }
            }
        }

        /// <summary>Plays a move in the current game, if it is allowed.</summary>
        /// <param name="move">The move to try.</param>
        /// <param name="status">Why it was refused, such as <see cref="Status.Occupied"/>.</param>
        /// <returns>Whether it was played.</returns>
        public bool TryPlay(Move move, out Status status)
        {
            status = (Status)native.Use(move.Number, (series, number) => C.bk_series_play(series, number));
            return status == Status.Ok;
        }

        /// <summary>Takes back a move of the current game.</summary>
        public void Undo() => native.Call(series => C.bk_series_undo(series));

        /// <summary>Plays the next undone move again.</summary>
        public void Redo() => native.Call(series => C.bk_series_redo(series));

        /// <summary>Starts the current game again, and takes back any point that it brought.</summary>
        public void RestartGame() => native.Call(series => C.bk_series_restart_game(series));

        /// <summary>Starts the next game. The loser begins; after a draw, the side that did not begin.</summary>
        public void NextGame() => native.Call(series => C.bk_series_next_game(series));

        /// <summary>Ends the series. A side that is ahead wins it.</summary>
        public void End() => native.Call(series => C.bk_series_end(series));

        /// <summary>Ends this series if need be, and starts another. The names may change again.</summary>
        public void NextSeries() => native.Call(series => C.bk_series_next_series(series));

        /// <summary>As <see cref="NextSeries"/>, and clears the series wins too.</summary>
        public void Reset() => native.Call(series => C.bk_series_reset(series));

        /// <summary>Frees the series and its game now, rather than when they are collected.</summary>
        public void Dispose() => native.Dispose();

        private static byte[] Options(int target) =>
            Utf8.Encode(FormattableString.Invariant($"target={target}"), nameof(target));

        private static IntPtr Start(byte[] setup, int target) =>
            BoardkitException.Checked(error => C.bk_series_new(setup, Options(target), error));

        private static NativeObject Open(Rules rules, byte[] file, byte[] options) => Catalog.Open(
            rules,
            catalog => BoardkitException.Checked(
                error => C.bk_catalog_open_series(catalog, file, file.Length, options, error)),
            series => C.bk_series_game(series),
            Free,
            nameof(Series));

        private static Series Open(byte[] file) =>
            new Series(BoardkitException.Checked(error => C.bk_series_load(file, file.Length, error)));
    }
}

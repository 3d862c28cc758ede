using System;
using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>
    /// A game that can be read but not changed: the base of <see cref="Game"/>, and the current game
    /// of a <see cref="Series"/>. A cell is a number, <c>row * Columns + column</c>, from the top left.
    /// </summary>
    /// <remarks>
    /// A method that takes a list, <c>into</c>, clears it, fills it and returns it. Pass the same
    /// list every frame and nothing is allocated. Leave it out to get a new list.
    /// </remarks>
    public unsafe partial class GameView
    {
        internal GameView(NativeObject native)
        {
            Native = native;
        }

        internal NativeObject Native { get; }

        /// <summary><c>mnk</c> for k in a row, <c>taiji</c>, <c>match3</c>, or the name of your rules.</summary>
        public string Kind => Native.Use(game => Utf8.Decode(C.bk_game_kind(game)));

        /// <summary>The number of players, which is 1 in match-3.</summary>
        public int PlayerCount => Native.Call(game => C.bk_game_player_count(game));

        /// <summary>The number of rows.</summary>
        public int Rows => Native.Call(game => C.bk_game_rows(game));

        /// <summary>The number of columns.</summary>
        public int Columns => Native.Call(game => C.bk_game_cols(game));

        /// <summary>Whose turn it is, from 0. Once the game is over, it is still some player.</summary>
        public int Player => Native.Call(game => C.bk_game_player(game));

        /// <summary><see cref="Boardkit.Outcome.Ongoing"/>, or how the game ended.</summary>
        public Outcome Outcome => (Outcome)Native.Call(game => C.bk_game_outcome(game));

        /// <summary>Whether the game has ended.</summary>
        public bool IsOver => Outcome != Outcome.Ongoing;

        /// <summary>The board as text, such as <c>XO./.X./...</c>.</summary>
        public string Position =>
            Native.ReadText((game, text, capacity) => C.bk_game_position(game, (byte*)text, capacity));

        /// <summary>The number of entries in the history, the undone ones included.</summary>
        public int HistoryCount => Native.Call(game => C.bk_game_entry_count(game));

        /// <summary>How many entries of the history are in effect. The rest were undone.</summary>
        public int HistoryCursor => Native.Call(game => C.bk_game_cursor(game));

        /// <summary>Whether there is an entry to take back.</summary>
        public bool CanUndo => HistoryCursor > 0;

        /// <summary>Whether there is an undone entry to play again.</summary>
        public bool CanRedo => HistoryCursor < HistoryCount;

        /// <summary>The current score of a player, counted from 0. In a game of your own it may be negative.</summary>
        public long GetScore(int player = 0) => Native.Use(player, (game, whose) =>
        {
            long* scores = stackalloc long[C.BK_MOST_PLAYERS];
            int players = BoardkitException.Check(C.bk_game_scores(game, scores, C.BK_MOST_PLAYERS));
            return whose >= 0 && whose < players ? scores[whose] : throw BoardkitException.For(Status.Argument);
        });

        /// <summary>What every cell holds, in reading order.</summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<CellContents> GetCells(List<CellContents> into = null) =>
            ReadContents(into, (game, cells, capacity) => C.bk_game_cells(game, (int*)cells, capacity));

        /// <summary>
        /// What the last move, booster or redo did, in the order to animate it. Undo, seek, restart
        /// and load leave no events.
        /// </summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<GameEvent> GetEvents(List<GameEvent> into = null) => Native.ReadList(
            into,
            sizeof(bk_event),
            (game, events, capacity) => C.bk_game_events(game, (bk_event*)events, capacity, sizeof(bk_event)),
            record => new GameEvent(*(bk_event*)record));

        /// <summary>A cell's contents as this game's positions write them: <c>X</c>, <c>A+~</c>.</summary>
        public string FormatContents(CellContents contents) => Native.ReadText(
            (game, text, capacity) => C.bk_game_format_contents(game, contents.Number, (byte*)text, capacity));

        /// <summary>Every move, booster and ending so far, the undone ones included.</summary>
        public List<HistoryEntry> GetHistory()
        {
            using (Native.Hold())
            {
                var entries = new List<HistoryEntry>();
                for (int index = 0, count = HistoryCount; index < count; index++)
                {
                    entries.Add(EntryAt(index));
                }
                return entries;
            }
        }

        /// <summary>
        /// Every key of the setup with its value at the start, such as <c>name</c> or <c>moves</c>.
        /// Defaults are included, and so are keys of your own, which start with <c>x-</c>.
        /// </summary>
        public Dictionary<string, string> GetSettings()
        {
            using (Native.Hold())
            {
                var settings = new Dictionary<string, string>();
                for (int index = 0; Native.Use(game => C.bk_game_setting_key(game, index, null, 0)) >= 0; index++)
                {
                    string key = Native.ReadText(
                        (game, text, capacity) => C.bk_game_setting_key(game, index, (byte*)text, capacity));
                    byte[] name = Utf8.Encode(key, nameof(key));
                    settings[key] = Native.ReadText(
                        (game, text, capacity) => C.bk_game_setting(game, name, (byte*)text, capacity));
                }
                return settings;
            }
        }

        /// <summary>Whether a key, such as <c>seed</c>, was written rather than left to its default.</summary>
        public bool IsSettingGiven(string key)
        {
            byte[] name = Utf8.Encode(key, nameof(key));
            return Native.Call(game => C.bk_game_setting_given(game, name)) != 0;
        }

        /// <summary>What is probably a mistake in the level, whatever has been played since.</summary>
        public List<LevelWarning> GetWarnings() => Native.ReadList(
            null,
            sizeof(bk_warning),
            (game, list, capacity) => C.bk_level_warnings(game, (bk_warning*)list, capacity, sizeof(bk_warning)),
            record => new LevelWarning((bk_warning*)record));

        /// <summary>
        /// The text of a save, history included, for you to store. <see cref="Game.Load(string, string)"/>
        /// opens it in this and every later release, and so do C, Python and JavaScript.
        /// </summary>
        public string Save() =>
            Native.ReadText((game, text, capacity) => RulesCall.Saved(C.bk_game_save(game, (byte*)text, capacity)));

        /// <summary>
        /// The text of a record of gomoku or renju, for other programs. It leaves out undone moves.
        /// <see cref="Game.Load(string, string)"/> opens such records too.
        /// </summary>
        public string SaveAs(RecordFormat format)
        {
            byte[] name = Utf8.Encode(
                format == RecordFormat.Psq ? "psq" : format == RecordFormat.Sgf ? "sgf" : "unknown", nameof(format));
            return Native.ReadText((game, text, capacity) =>
                BoardkitException.Checked(error => C.bk_game_save_as(game, name, (byte*)text, capacity, error)));
        }

        /// <summary>An independent copy, with the same history, events and future refills.</summary>
        public Game Clone() => Derive(game => C.bk_game_clone(game));

        /// <summary>A copy with other refills to come, and before the first move another deal.</summary>
        public Game Clone(ulong seed)
        {
            using (Native.Hold())
            {
                try
                {
                    return Derive(game => C.bk_game_clone_with_seed(game, seed));
                }
                catch (BoardkitException refusal) when (refusal.Status == Status.Memory)
                {
                    // NULL comes with no cause. Dealing again in a plain copy gives one.
                    using (var plain = Clone())
                    {
                        plain.Restart(seed);
                    }
                    throw;
                }
            }
        }

        /// <summary>The kind of game, its position and its description.</summary>
        public override string ToString() =>
            Native.IsDisposed ? "disposed game" : ((Kind + " " + Position).TrimEnd() + " " + Description).TrimEnd();

        private Game Derive(Func<IntPtr, IntPtr> make)
        {
            using (var game = Native.Hold())
            {
                return new Game(make(game.Pointer), Native.Catalog);
            }
        }

        private List<CellContents> ReadContents(List<CellContents> into, Filler fill) =>
            Native.ReadList(into, sizeof(int), fill, contents => new CellContents(*(int*)contents));

        private HistoryEntry EntryAt(int index)
        {
            using (var held = Native.Hold())
            {
                string written = Native.ReadText(
                    (game, text, capacity) => C.bk_game_entry_text(game, index, (byte*)text, capacity));
                int move;
                BoardkitException.Check(C.bk_game_entry_move(held.Pointer, index, &move));
                return new HistoryEntry(written, Move.OrNone(move));
            }
        }
    }
}

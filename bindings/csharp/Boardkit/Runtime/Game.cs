using System;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>A game of k in a row, Taiji, match-3 or your own rules, with its history.</summary>
    /// <remarks>
    /// A call that is refused throws a <see cref="BoardkitException"/> and changes nothing. Any thread
    /// may call any member; calls on one game take turns.
    /// </remarks>
    public sealed unsafe class Game : GameView, IDisposable
    {
        private static readonly Action<IntPtr> Free = game => C.bk_game_free(game);

        /// <summary>Starts a game.</summary>
        /// <param name="setup">Such as <c>gomoku</c>, <c>taiji(size=11)</c> or <c>match3(level=1,seed=7)</c>.</param>
        public Game(string setup)
            : this(BoardkitException.Checked(error => C.bk_game_new(Utf8.Encode(setup, nameof(setup)), error)))
        {
        }

        /// <summary>Starts a game of your own.</summary>
        /// <param name="rules">They are kept for as long as anything that is made from them.</param>
        /// <param name="keys">Such as <c>seed=7,throws=entered</c>, or for rules in C, <c>size=9</c>.</param>
        public Game(Rules rules, string keys = null)
            : base(Open(rules, Utf8.File(rules?.Name ?? "", nameof(rules)), Utf8.EncodeOptional(keys, nameof(keys))))
        {
        }

        internal Game(IntPtr pointer, Catalog catalog = null)
            : base(new NativeObject(pointer, Free, nameof(Game), catalog))
        {
        }

        private Game(NativeObject native)
            : base(native)
        {
        }

        /// <summary>Opens a level, a save, or a record in one of the <see cref="RecordFormat"/>s.</summary>
        /// <param name="text">What the file holds, not its path.</param>
        /// <param name="overrides">Keys of a level to replace, such as <c>moves=30,seed=7</c>.</param>
        public static Game Load(string text, string overrides = null) =>
            Open(Utf8.File(text, nameof(text)), null, overrides);

        /// <summary>Opens a level or a save in UTF-8, UTF-16 or Windows-1252.</summary>
        /// <param name="bytes">What the file holds.</param>
        /// <param name="overrides">Keys of a level to replace, such as <c>moves=30,seed=7</c>.</param>
        public static Game Load(byte[] bytes, string overrides = null) =>
            Open(Utf8.File(bytes, nameof(bytes)), null, overrides);

        /// <summary>Opens a save or a setup of a game of your own. A save holds no code, so it needs rules.</summary>
        /// <param name="rules">With the name, version and keys of those that it was saved with.</param>
        /// <param name="text">What the file holds, not its path.</param>
        /// <param name="overrides">Keys to replace, such as <c>save-check=none</c>.</param>
        public static Game Load(Rules rules, string text, string overrides = null) =>
            new Game(Open(rules, Utf8.File(text, nameof(text)), Utf8.EncodeOptional(overrides, nameof(overrides))));

        /// <summary>The same, for a file in UTF-8, UTF-16 or Windows-1252.</summary>
        /// <param name="rules">With the name, version and keys of those that it was saved with.</param>
        /// <param name="bytes">What the file holds.</param>
        /// <param name="overrides">Keys to replace, such as <c>save-check=none</c>.</param>
        public static Game Load(Rules rules, byte[] bytes, string overrides = null) =>
            new Game(Open(rules, Utf8.File(bytes, nameof(bytes)), Utf8.EncodeOptional(overrides, nameof(overrides))));

        /// <summary>Opens a level that may use the kinds of a kit. Its saves carry them, and need no kit.</summary>
        /// <param name="text">What the level's file holds.</param>
        /// <param name="kit">What the kit's file holds.</param>
        /// <param name="overrides">Keys of the level to replace, such as <c>moves=30,seed=7</c>.</param>
        public static Game LoadWithKit(string text, string kit, string overrides = null) =>
            Open(Utf8.File(text, nameof(text)), Utf8.File(kit, nameof(kit)), overrides);

        /// <summary>The same, for files in UTF-8, UTF-16 or Windows-1252.</summary>
        /// <param name="bytes">What the level's file holds.</param>
        /// <param name="kit">What the kit's file holds.</param>
        /// <param name="overrides">Keys of the level to replace, such as <c>moves=30,seed=7</c>.</param>
        public static Game LoadWithKit(byte[] bytes, byte[] kit, string overrides = null) =>
            Open(Utf8.File(bytes, nameof(bytes)), Utf8.File(kit, nameof(kit)), overrides);

        /// <summary>Plays a move for the player whose turn it is, and forgets any that were undone.</summary>
        /// <exception cref="BoardkitException">The move is illegal.</exception>
        public void Play(Move move)
        {
            if (!TryPlay(move, out var status))
            {
                throw Refusal(status, move);
            }
        }

        /// <summary>Plays a move such as <c>c3-d3</c>, a whole turn, or a booster such as <c>hit c3</c>.</summary>
        /// <exception cref="BoardkitException">It cannot be read, or is illegal.</exception>
        public void Play(string text) => Submit(text, (game, written) => C.bk_game_play_text(game, written));

        /// <summary>
        /// Makes any entry of a history, such as <c>resign second</c> or <c>throw 5</c>. Those are the host's to
        /// decide, so do not pass this what a player has sent.
        /// </summary>
        /// <exception cref="BoardkitException">It cannot be read, or is illegal.</exception>
        public void Enter(string text) => Submit(text, (game, written) => C.bk_game_enter(game, written));

        /// <summary>Plays a list such as <c>h8 i9 j10</c>: all of it, or if any move is refused, none.</summary>
        /// <param name="moves">As people write them, with or without numbers. Under gravity, <c>4453</c> too.</param>
        /// <returns>How many were played.</returns>
        public int PlayMoves(string moves)
        {
            byte[] written = Utf8.Encode(moves, nameof(moves));
            return Native.Call(game => BoardkitException.Checked(error => C.bk_game_play_moves(game, written, error)));
        }

        /// <summary>Plays a move if it is legal. This is the call for a player's input.</summary>
        /// <param name="move">The move to try.</param>
        /// <param name="status">Why it was refused, such as <see cref="Status.NoMatch"/>.</param>
        /// <returns>Whether it was played.</returns>
        public bool TryPlay(Move move, out Status status)
        {
            status = (Status)Native.Use(move.Number, (game, number) => C.bk_game_play(game, number));
            return status == Status.Ok;
        }

        /// <summary>With the key <c>throws=entered</c>, enters the result of the throw that is due.</summary>
        /// <param name="result">An index of <see cref="GameView.GetDice"/>.</param>
        public void Throw(int result) => Native.Call(result, (game, index) => C.bk_game_throw(game, index));

        /// <summary>Ends the game as a loss for a player, with an entry of the history that can be undone.</summary>
        /// <param name="player">Counted from 0; or null for the one to move.</param>
        public void Resign(int? player = null) => End(Ending.Resign, player);

        /// <summary>As <see cref="Resign"/>, when time is up. A level is won if its goals are met.</summary>
        /// <param name="player">Counted from 0; or null for the one to move.</param>
        public void TimeOut(int? player = null) => End(Ending.Timeout, player);

        /// <summary>Ends a game for two as a draw.</summary>
        public void AgreeDraw() => End(Ending.Agreed, 0);

        /// <summary>Takes back one entry of the history. It leaves no events.</summary>
        public void Undo() => Native.Call(game => C.bk_game_undo(game));

        /// <summary>Plays the next undone entry again, with its events.</summary>
        public void Redo() => Native.Call(game => C.bk_game_redo(game));

        /// <summary>Undoes or redoes until so many entries of the history are in effect.</summary>
        /// <param name="cursor">From 0 to <see cref="GameView.HistoryCount"/>.</param>
        public void Seek(int cursor) => Native.Call(game => C.bk_game_seek(game, cursor));

        /// <summary>Returns to the start, with the same deal and refills, and clears the history.</summary>
        public void Restart() => Native.Call(game => C.bk_game_restart(game));

        /// <summary>Returns to the start, with a new deal and new refills, and clears the history.</summary>
        public void Restart(ulong seed) => Native.Call(game => C.bk_game_restart_with_seed(game, seed));

        /// <summary>Match-3 booster: hits one cell. Like every booster, it costs no move.</summary>
        public void Hit(int cell) => Native.Call(game => C.bk_match3_hit(game, cell));

        /// <summary>Match-3 booster: shuffles the plain pieces.</summary>
        public void Shuffle() => Native.Call(game => C.bk_match3_shuffle(game));

        /// <summary>Match-3 booster: adds moves, which reopens a game that was lost for lack of them.</summary>
        public void AddMoves(int moves) => Native.Call(game => C.bk_match3_add_moves(game, moves));

        /// <summary>Match-3 booster: lengthens every fuse, which reopens a game that was lost to one.</summary>
        public void LengthenFuses(int moves) => Native.Call(game => C.bk_match3_lengthen_fuses(game, moves));

        /// <summary>Match-3 booster: replaces all that a cell holds, and lets the board settle.</summary>
        /// <param name="cell">The cell to change.</param>
        /// <param name="contents">As in a position, such as <c>A+~</c>.</param>
        public void Put(int cell, string contents)
        {
            byte[] written = Utf8.Encode(contents, nameof(contents));
            Native.Call(game => C.bk_match3_put(game, cell, written));
        }

        /// <summary>Match-3 booster: a special piece fires from any cell but a hole, without being there.</summary>
        /// <param name="piece"><c>row</c>, <c>column</c>, <c>wrapped</c>, <c>seeker</c> or a declared name.</param>
        /// <param name="cell">Where it fires from.</param>
        public void Fire(string piece, int cell)
        {
            byte[] name = Utf8.Encode(piece, nameof(piece));
            Native.Call(game => C.bk_match3_fire(game, name, cell));
        }

        /// <summary>Match-3 booster: changes how often new pieces have each colour.</summary>
        /// <param name="weights">Such as <c>A:3 C:2</c>, each from 1 to 100; or <c>none</c> for the level's.</param>
        public void SetWeights(string weights)
        {
            byte[] written = Utf8.Encode(weights, nameof(weights));
            Native.Call(game => C.bk_match3_set_weights(game, written));
        }

        /// <summary>
        /// Frees the game now, rather than when it is collected. Bots and tasks that were given it
        /// go on, as they have copies.
        /// </summary>
        public void Dispose() => Native.Dispose();

        private static Game Open(byte[] file, byte[] kit, string overrides)
        {
            byte[] keys = Utf8.EncodeOptional(overrides, nameof(overrides));
            return new Game(BoardkitException.Checked(
                error => C.bk_game_load_with_kit(file, file.Length, keys, kit, kit?.Length ?? 0, error)));
        }

        private static NativeObject Open(Rules rules, byte[] file, byte[] keys) => Catalog.Open(
            rules,
            catalog => BoardkitException.Checked(
                error => C.bk_catalog_open_game(catalog, file, file.Length, keys, error)),
            game => game,
            Free,
            nameof(Game));

        private void Submit(string text, Func<IntPtr, byte[], int> call)
        {
            byte[] written = Utf8.Encode(text, nameof(text));
            using (Native.Hold())
            {
                var status = (Status)Native.Use(written, call);
                if (status != Status.Ok)
                {
                    throw Refusal(status, text);
                }
            }
        }

        private void End(Ending ending, int? player) =>
            Native.Call(game => C.bk_game_end(game, (int)ending, player ?? C.bk_game_player(game)));
    }
}

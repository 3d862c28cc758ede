using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using Boardkit.Interop;

namespace Boardkit
{
    // What games of your own have.
    public unsafe partial class GameView
    {
        /// <summary>The rules that the game was opened with, or null for a built-in game.</summary>
        public Rules Rules
        {
            get
            {
                using (Native.Hold())
                {
                    return Native.Catalog?.Rules;
                }
            }
        }

        /// <summary>What the rules say that the cells and scores do not show. In most games it is empty.</summary>
        public string Description =>
            Native.ReadText((game, text, capacity) => C.bk_game_describe(game, (byte*)text, capacity));

        /// <summary>Whether the rules give payoffs of their own.</summary>
        public bool HasPayoffs => Native.Call(game => C.bk_game_has_payoffs(game)) != 0;

        /// <summary>Whether the rules hide something from a player. If so, draw <see cref="SeenBy"/>.</summary>
        public bool HasSecrets => Native.Call(game => C.bk_game_has_secrets(game)) != 0;

        /// <summary>Whether the last move began or continued a turn that is not yet complete.</summary>
        public bool IsMidTurn => Native.Call(game => C.bk_game_mid_turn(game)) != 0;

        /// <summary>A copy of the state of a game of your own. In a seen game, it is the view.</summary>
        /// <typeparam name="TState">That of the rules. For rules in C, a struct with the same layout.</typeparam>
        /// <exception cref="ArgumentException">The state is of another type or size.</exception>
        public TState GetState<TState>()
            where TState : struct
        {
            var state = default(TState);
            Span<byte> bytes = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref state, 1));
            using (var game = Native.Hold())
            {
                Answers answers = Native.Catalog?.Answers;
                if (answers != null && !(answers is IAnswers<TState>))
                {
                    throw new ArgumentException("The rules of " + Kind + " have a state of another type.");
                }
                fixed (byte* copy = &MemoryMarshal.GetReference(bytes))
                {
                    int size = BoardkitException.Check(C.bk_game_state(game.Pointer, copy, bytes.Length));
                    return size == bytes.Length ? state : throw WrongSize(size, bytes.Length);
                }
            }
        }

        /// <summary>A copy of the state of a game of your own, as bytes.</summary>
        public byte[] GetStateBytes() => Native.ReadList(
            null,
            1,
            (game, bytes, capacity) => C.bk_game_state(game, (byte*)bytes, capacity),
            item => *(byte*)item).ToArray();

        /// <summary>
        /// With the key <c>throws=entered</c>, the weight of each result of the throw that is due. The game then
        /// waits for <see cref="Game.Throw"/>. The list is empty if no throw is due.
        /// </summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<int> GetDice(List<int> into = null) =>
            Native.ReadNumbers(into, (game, weights, capacity) => C.bk_game_dice(game, (int*)weights, capacity));

        /// <summary>The history in effect, with the parts of a turn as one, such as <c>a3-c5-e7</c>.</summary>
        public List<string> GetTurns()
        {
            using (Native.Hold())
            {
                var turns = new List<string>();
                for (int index = 0, count = HistoryCursor; index < count; index++)
                {
                    turns.Add(Native.ReadText(
                        (game, text, capacity) => C.bk_game_turn_text(game, index, (byte*)text, capacity)));
                }
                turns.RemoveAll(turn => turn.Length == 0);
                return turns;
            }
        }

        /// <summary>Plays random games from the start, and looks for the usual mistakes in new rules.</summary>
        /// <param name="games">How many. A game counts once more for every 250 moves.</param>
        /// <param name="seed">Decides the games.</param>
        /// <param name="cancellationToken">Stops the games promptly.</param>
        /// <exception cref="BoardkitException">The first mistake, with <see cref="Status.Rules"/>.</exception>
        public void TestRules(int games = 100, ulong seed = 1, CancellationToken cancellationToken = default)
        {
            byte[] options = Utf8.Encode(FormattableString.Invariant($"games={games},seed={seed}"), nameof(games));
            Job.Run(
                this,
                job => BoardkitException.Checked(error => C.bk_game_test_rules(job.Game, options, error)),
                cancellationToken);
        }

        private static ArgumentException WrongSize(int size, int given) =>
            new ArgumentException(FormattableString.Invariant($"The state has {size} bytes, and the struct {given}."));
    }
}

using System;
using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Where everything is at each moment of a game's last move.</summary>
    /// <remarks>
    /// After a move, call <see cref="Follow"/>. Then draw each frame from the sprites, effects, scores and
    /// goals at that moment, in milliseconds from the start of the move. Up to 0 they show the old
    /// position, and from <see cref="Length"/> on the new one. Pass the same lists every frame and nothing
    /// is allocated.
    /// </remarks>
    public sealed unsafe class GameMotion : IDisposable
    {
        private readonly NativeObject native;

        // What names the goals, or null in a game that has none.
        private LevelKinds kinds;

        /// <summary>Makes a motion that follows the game's last move. It does not keep the game.</summary>
        /// <param name="game">The game to show.</param>
        /// <param name="pace">
        /// Any of <c>swap=160,pop=220,fall=160,blast=30,flight=450</c>, each from 1 to 1,000 milliseconds.
        /// </param>
        public GameMotion(GameView game, string pace = "")
        {
            byte[] options = Utf8.Encode(pace, nameof(pace));
            using (Hold(game))
            {
                native = game.Native.Use(shown => new NativeObject(
                    BoardkitException.Checked(error => C.bk_motion_new(shown, options, error)),
                    motion => C.bk_motion_free(motion),
                    nameof(GameMotion)));
                NameGoals(game);
            }
        }

        /// <summary>How many milliseconds the move lasts.</summary>
        public int Length => native.Call(motion => C.bk_motion_length(motion));

        /// <summary>Turns to the game's last move. With no events, as after an undo, it shows it at rest.</summary>
        public void Follow(GameView game)
        {
            using (native.Hold())
            using (Hold(game))
            {
                using (var motion = native.Hold())
                using (var shown = Hold(game))
                {
                    BoardkitException.Check(C.bk_motion_follow(motion.Pointer, shown.Pointer));
                }
                NameGoals(game);
            }
        }

        /// <summary>Turns to a move that the game has refused, by its one or two cells. It bounces or shakes.</summary>
        public void Refuse(GameView game, int first, int second = -1)
        {
            using (native.Hold())
            using (Hold(game))
            {
                using (var motion = native.Hold())
                using (var shown = Hold(game))
                {
                    BoardkitException.Check(C.bk_motion_refuse(motion.Pointer, shown.Pointer, first, second));
                }
                NameGoals(game);
            }
        }

        /// <summary>The sprites at a moment, in the order to draw them.</summary>
        /// <param name="milliseconds">The time since the move began.</param>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<SceneSprite> GetSprites(double milliseconds, List<SceneSprite> into = null) => native.ReadList(
            into,
            sizeof(bk_sprite),
            Moment(milliseconds),
            (motion, ms, list, capacity) =>
                C.bk_motion_sprites(motion, ms, (bk_sprite*)list, capacity, sizeof(bk_sprite)),
            record => new SceneSprite(*(bk_sprite*)record));

        /// <summary>The effects that are under way at a moment.</summary>
        /// <param name="milliseconds">The time since the move began.</param>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<SceneEffect> GetEffects(double milliseconds, List<SceneEffect> into = null) => native.ReadList(
            into,
            sizeof(bk_effect),
            Moment(milliseconds),
            (motion, ms, list, capacity) =>
                C.bk_motion_effects(motion, ms, (bk_effect*)list, capacity, sizeof(bk_effect)),
            record => new SceneEffect(*(bk_effect*)record));

        /// <summary>The score of a player, counted from 0, at a moment.</summary>
        public long GetScore(double milliseconds, int player = 0)
        {
            long* scores = stackalloc long[C.BK_MOST_PLAYERS];
            using (var motion = native.Hold())
            {
                int players = BoardkitException.Check(
                    C.bk_motion_scores(motion.Pointer, Moment(milliseconds), scores, C.BK_MOST_PLAYERS));
                return player >= 0 && player < players ? scores[player] : throw BoardkitException.For(Status.Argument);
            }
        }

        /// <summary>A level's goals at a moment. They advance as things are struck. Other games have none.</summary>
        /// <param name="milliseconds">The time since the move began.</param>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<Goal> GetGoals(double milliseconds, List<Goal> into = null)
        {
            using (native.Hold())
            {
                List<Goal> list = native.ReadList(
                    into,
                    sizeof(bk_goal),
                    Moment(milliseconds),
                    (motion, ms, goals, capacity) =>
                        C.bk_motion_goals(motion, ms, (bk_goal*)goals, capacity, sizeof(bk_goal)),
                    record => new Goal(*(bk_goal*)record));
                return Goal.Named(list, kinds);
            }
        }

        /// <summary>For each of <see cref="GameView.GetEvents"/>, when it begins to show and to sound.</summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<int> GetEventTimes(List<int> into = null) => native.ReadNumbers(
            into,
            (motion, times, capacity) => C.bk_motion_event_times(motion, (int*)times, capacity));

        /// <summary>Frees the motion now, rather than when it is collected.</summary>
        public void Dispose() => native.Dispose();

        private static NativeObject.Lease Hold(GameView game) =>
            (game ?? throw new ArgumentNullException(nameof(game))).Native.Hold();

        private static int Moment(double milliseconds) =>
            double.IsNaN(milliseconds)
                ? throw new ArgumentOutOfRangeException(nameof(milliseconds), "The time is not a number.")
                : (int)Math.Max(0, Math.Min(milliseconds, int.MaxValue));

        private void NameGoals(GameView game)
        {
            int goals = native.Call(motion => C.bk_motion_goals(motion, 0, null, 0, sizeof(bk_goal)));
            kinds = goals > 0 ? game.Kinds : null;
        }
    }
}

using System;
using System.Collections.Generic;
using Boardkit;

// What a game does in every frame must leave no garbage.
internal static class Frames
{
    private static long sum;

    public static void ReadingEveryFrameAllocatesNothing()
    {
        var level = new Game("match3(level=30,seed=2)");
        var taiji = new Game("taiji");
        var renju = new Game("renju");
        var series = new Series("tictactoe");
        level.Play(level.GetLegalMoves()[0]);
        taiji.Play("e5-e6");
        renju.PlayMoves("f8 a1 g8 a3 h6 a5 h7 a7");
        var cells = new List<CellContents>();
        var events = new List<GameEvent>();
        var moves = new List<Move>();
        var goals = new List<Goal>();
        var terrain = new List<CellTerrain>();
        var groups = new List<TaijiGroup>();
        var forbidden = new List<ForbiddenCell>();
        var numbers = new List<int>();

        Check.Equal(0L, Check.Garbage(() =>
        {
            foreach (CellContents cell in level.GetCells(cells))
            {
                sum += cell.Color + cell.Ice + cell.Jelly + (int)cell.Special + (int)cell.Thing + cell.ThingAmount;
            }
            foreach (GameEvent step in level.GetEvents(events))
            {
                step.ApplyTo(cells);
                sum += (int)step.Kind + step.After.Color;
            }
            sum += level.Rows + level.Columns + level.Player + level.GetScore() + level.MovesLeft + level.Stars;
            sum += level.IsOver || level.CanRedo ? 0 : level.StarThresholds.Two + level.MovesPlayed;
            sum += level.GetGoals(goals).Count + level.GetTerrain(terrain).Count;
            sum += level.GetBoostersUsed(numbers).Count;
            sum += level.GetMoveCells(level.GetLegalMoves(moves)[0], numbers).Count;
            sum += level.TryGetMove(10, 11, out var move) ? (int)level.CheckMove(move) : 0;
            sum += taiji.GetGroups(groups).Count + taiji.GetGroupIndices(numbers).Count;
            sum += renju.GetForbiddenCells(forbidden).Count + renju.GetWinningLine(numbers).Count;
            sum += series.Game.Rows + series.GetPoints(0) + series.GetSide(0) + series.GetSeriesWins(0) + series.Draws;
        }));
        Check.That(cells.Count > 9 && events.Count > 3 && groups.Count == 2 && forbidden.Count == 1);
    }

    public static void LookingUpKindsAllocatesNothing()
    {
        var level = Game.LoadWithKit(Kinds.Level, Kinds.Kit);
        level.Fire("rake", 10);
        int blast = level.GetEvents().FindIndex(step => step.Kind == EventKind.Blast);
        var cells = new List<CellContents>();
        var goals = new List<Goal>();
        var numbers = new List<int>();

        Check.Equal(0L, Check.Garbage(() =>
        {
            foreach (CellContents cell in level.GetCells(cells))
            {
                sum += level.Kinds.Find(cell)?.Name.Length ?? 0;
            }
            foreach (CellKind kind in level.Kinds)
            {
                sum += kind.Has(Traits.Endless) && kind.Throws == level.Kinds.Find("honey") ? 1 : 0;
            }
            foreach (Goal goal in level.GetGoals(goals))
            {
                sum += goal.Name.Length;
            }
            sum += level.GetOrigins(numbers).Count + level.GetBlastCells(blast, numbers).Count;
        }));
        Check.Equal(5, numbers.Count);
    }

    public static void FollowingAMoveAndReadingItsScenesAllocateNothing()
    {
        var level = Game.LoadWithKit(Kinds.Level, Kinds.Kit);
        level.Fire("rake", 10);
        var motion = new GameMotion(level);
        Move move = level.GetLegalMoves()[0];
        var sprites = new List<SceneSprite>();
        var effects = new List<SceneEffect>();
        var goals = new List<Goal>();
        var times = new List<int>();
        var marks = new List<PreviewMarks>();
        int effectsSeen = 0;

        Check.Equal(0L, Check.Garbage(() =>
        {
            motion.Refuse(level, 0, 1);
            motion.Follow(level);
            for (double ms = 0; ms < motion.Length; ms += 99.9)
            {
                foreach (SceneSprite sprite in motion.GetSprites(ms, sprites))
                {
                    sum += sprite.Contents.Color + (int)sprite.Stage + (int)sprite.Y;
                }
                effectsSeen += motion.GetEffects(ms, effects).Count;
                sum += motion.GetScore(ms) + motion.GetGoals(ms, goals)[1].Name.Length;
            }
            sum += motion.GetEventTimes(times).Count + level.GetPreview(move, marks).Count;
        }));
        Check.That(sprites.Count > 9 && effectsSeen > 0 && times.Count > 3 && marks.Count == 20);
    }

    public static void PlayingAndThinkingInSlicesAllocateNothing()
    {
        var game = new Game("taiji(size=5)");
        var bot = new Bot("mcts(nodes=20,memory=1)");
        var hints = new List<Hint>(2);
        Check.Equal(0L, Check.Garbage(() =>
        {
            bot.Start(game, 2);
            while (bot.ThinkNodes(4))
            {
                bot.Think(0.01);
                sum += bot.Nodes + bot.GetHints(hints).Count;
            }
            game.Play(bot.BestMove);
            Check.That(!game.TryPlay(bot.BestMove, out _));
            game.Undo();
        }));
    }

    public static void TheMeasureOfGarbageSeesOneSmallList()
    {
        var game = new Game("tictactoe");
        Check.That(Check.Garbage(() => game.GetCells()) >= 200 * 9 * sizeof(int));
    }
}

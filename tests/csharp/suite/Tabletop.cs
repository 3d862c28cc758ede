using System;
using System.Linq;
using Boardkit;

// Endings, payoffs and seen games.
internal static class Tabletop
{
    public static void AnEndingIsAnEntryThatRecordsKeep()
    {
        CheckEnding(game => game.Resign(), "resign second", Ending.Resign, 1, 1);
        CheckEnding(game => game.TimeOut(0), "timeout first", Ending.Timeout, 0, -1);
        CheckEnding(game => game.AgreeDraw(), "draw agreed", Ending.Agreed, null, 0);
        Check.Refused(Status.Argument, () => new Game("gomoku").Resign(2));
        Check.Refused(Status.WrongGame, () => new Game("match3").AgreeDraw());
    }

    public static void AnEndingIsEnteredAndCannotBePlayed()
    {
        var game = new Game("gomoku");
        Check.Throws<BoardkitException>(() => game.Play("resign second"));
        game.Enter("h8");
        game.Enter("resign second");
        Check.That(game.Outcome == Outcome.FirstWins && game.HistoryCount == 2);
    }

    public static void ASeriesScoresEndings()
    {
        var series = new Series("tictactoe");
        series.SetName(0, "Ann");
        series.SetName(1, "Bob");
        series.Enter("resign first");
        series.NextGame();
        series.Enter("draw agreed");
        Check.Same(new[] { 0, 1, 1 }, new[] { series.GetPoints(0), series.GetPoints(1), series.Draws });
        Check.Refused(Status.GameOver, () => series.Enter("timeout second"));
    }

    public static void ASeenLevelHasNoSeedAndIsPlayedOnOnlyInACopy()
    {
        var level = new Game("match3(seed=987654321)");
        level.Play(level.GetLegalMoves()[0]);
        string save = level.SeenBy(0).Save();
        Check.That(!save.Contains("987654321") && level.Viewer == null);
        Game seen = Game.Load(save);
        Check.That(seen.Viewer == 0 && seen.HistoryCount == 0 && seen.Position == level.Position);
        Move move = new Bot("greedy").Choose(seen);
        Check.Refused(Status.Hidden, () => seen.Play(move));
        Check.That(seen.Clone(5).TryPlay(move, out _));
        Check.Refused(Status.Argument, () => level.SeenBy(1));
    }

    public static void AReportGivesMeanPayoffs()
    {
        Report report = Simulation.Run(new Game("tictactoe"), "random", "random");
        MeanPayoff first = report.GetPayoff();
        long lead = report.CountGames(Outcome.FirstWins) - report.CountGames(Outcome.SecondWins);
        Check.That(Math.Abs(first.Value - lead / 1000.0) < 1e-9 && first.Low < first.Value && first.Value < first.High);
        Check.Equal(-first.Value, report.GetPayoff(1).Value);
        Check.Refused(Status.Argument, () => report.GetPayoff(8));
    }

    private static void CheckEnding(Action<Game> end, string entry, Ending ending, int? endedBy, int payoff)
    {
        var game = new Game("gomoku");
        game.Play("h8");
        end(game);
        Check.Refused(Status.GameOver, () => end(game));
        Game again = Game.Load(game.SaveAs(RecordFormat.Sgf));
        Check.Same(new[] { "h8", entry }, again.GetHistory().Select(each => each.Text));
        Check.That(again.Ending == ending && again.EndedBy == endedBy && again.GetHistory()[1].Move == null);
        Check.Same(new[] { payoff, -payoff }, again.GetPayoffs());
        again.Undo();
        Check.That(again.Ending == Ending.None && again.GetPayoffs().Count == 0);
    }
}

using System.Collections.Generic;
using System.Linq;
using Boardkit;

// What a host reads to draw any game.
internal static class Looks
{
    public static void ABoardHasItsGridEdgesLinesAndFaces()
    {
        var hex = new Game(new CompiledRules("games/hex.so"), "size=5");
        GameLook look = hex.Look;
        Check.That(look.Title == "Hex" && look.About.Contains("Place a stone") && look.Grid == GridKind.Hexagons);
        Check.That(look.Width == 7 && look.Slant == 0.5f && look.Pitch < 1 && look.Height < 5 && look.Zones.Count == 0);
        Check.That(look.TopEdge == look.Players[0].Color && look.BottomEdge == look.TopEdge && look.TopEdge != null);
        Check.That(look.LeftEdge == look.Players[1].Color && look.RightEdge == look.LeftEdge);
        hex.Play("a1");
        Face stone = hex.GetFace(hex.GetCells()[0]);
        Check.That(stone.Name == "red stone" && stone.Shape == FaceShape.Disc && stone.Color == look.TopEdge);
        Check.Refused(Status.Argument, () => hex.GetFace(new CellContents(77)));

        Check.Same(new[] { "0-1", "1-3" }, new Game(new Ring()).Look.Lines.Select(line => line.From + "-" + line.To));
        var plain = new Game(new Nim());
        Check.That(plain.Look.Title == "test.nim" && plain.Look.Grid == GridKind.None && plain.Look.Color == null);
        Check.Equal(2, new Game("gomoku").Look.Players.Count);
    }

    public static void ZonesShowWhatAPlayerMaySee()
    {
        var game = new Game(new Kuhn(), "position=KJ");
        game.Play("bet");
        Game seen = game.SeenBy(1);
        Check.Same(
            new[] { "Hand Hand 0: face-down card", "Hand Hand 1: J of hearts", "Counter Bets : 1" },
            seen.Look.Zones.Select((zone, index) => $"{zone.Kind} {zone} {zone.Player}: {seen.GetItems(index)[0]}"));
        Face king = game.GetItems(0).Single();
        Check.That(king.Value == 2 && king.Glyph == "K♥" && king.Ink == 0xd23c34 && king.Move == null);
        Check.Refused(Status.NotFound, () => game.GetItems(3));
        var items = new List<Face>();
        Check.Equal(0L, Check.Garbage(() => game.GetItems(game.Look.Zones.Count - 1, items)));

        var hearts = new Game(new CompiledRules("games/hearts.so"));
        List<Face> hand = hearts.GetItems(hearts.PlayerCount + hearts.Player);
        Check.Same(hearts.GetLegalMoves(), hand.Select(card => card.Move.Value).OrderBy(move => move.Number));
    }
}

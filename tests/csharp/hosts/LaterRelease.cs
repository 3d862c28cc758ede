// Runs against later_release.c.
using System;
using Boardkit;

internal static class LaterRelease
{
    private static void Main()
    {
        using (var game = new Game("match3(refill=off,position=BCD/CDA/AAB)"))
        {
            var picture = game.GetCells();
            game.Play("c2-c3");
            game.GetEvents().ForEach(step => step.ApplyTo(picture));
            Console.WriteLine(string.Join(" ", picture) == string.Join(" ", game.GetCells()));
            Console.WriteLine($"{game.GetEvents()[0].Kind} {picture[0].Thing} {game.Outcome} {game.IsOver}");
            try
            {
                game.Undo();
            }
            catch (BoardkitException refusal)
            {
                Console.WriteLine($"{refusal.Status} {refusal.Message.Length > 0}");
            }
        }
    }
}

using System.IO;
using System.Linq;
using Boardkit;

// Bots and simulations with weights.
internal static class Trained
{
    private const string Four = "connect4(rows=4,cols=5)";
    private const string Glance = "alphabeta(depth=1,knowledge=off)";

    // The tests run in build/release.
    private static byte[] Golden() => File.ReadAllBytes("../../tests/golden/weights-1/four.weights");

    public static void ABotKeepsItsWeightsHoweverItThinks()
    {
        var game = new Game(Four);
        var bot = new Bot(Glance, new Weights(Golden()));
        bool differs = false;
        while (game.Outcome == Outcome.Ongoing)
        {
            Move move = bot.Choose(game);
            bot.Start(game);
            while (bot.ThinkNodes(2))
            {
            }
            Check.Equal(move, bot.BestMove);
            differs |= !move.Equals(new Bot(Glance).Choose(game));
            game.Play(move);
        }
        Check.That(differs);
    }

    public static void ASimulationGivesEachBotItsOwnWeights()
    {
        var weights = new Weights(Golden());
        for (int seat = 0; seat < 2; seat++)
        {
            var options = new SimulationOptions { Games = 100, Weights = new Weights[seat].Append(weights).ToArray() };
            Check.That(Simulation.Run(new Game(Four), Glance, Glance, options).GetWinRate(seat).Value > 0.6);
        }
    }

    public static void WrongWeightsAreRefusedWithTheCause()
    {
        Check.Refused(Status.Truncated, () => new Weights(new byte[0]));
        Check.Refused(Status.Truncated, () => new Weights(Golden().Take(99).ToArray()));
        Check.Refused(Status.Setup, () => new Bot("easy", new Weights(Golden())));
        var bot = new Bot("hard", new Weights(Golden()));
        Check.That(Check.Refused(Status.WrongGame, () => bot.Choose(new Game("gomoku"))).Message.Contains("are for"));
    }
}

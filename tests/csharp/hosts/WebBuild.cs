// Compiled with the symbols of Unity's web platform, where the library is linked in and there are no threads.
using System;
using Boardkit;

internal static class WebBuild
{
    private static void Main()
    {
        using (var game = new Game("tictactoe(position=XX./OO./...)"))
        using (var bot = new Bot("hard"))
        {
            Console.WriteLine(game.FormatMove(bot.Choose(game)));
            try
            {
                bot.ChooseAsync(game);
            }
            catch (PlatformNotSupportedException)
            {
                Console.WriteLine("no threads");
            }
        }
    }
}

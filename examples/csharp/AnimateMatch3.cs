// A bot plays a match-3 level, and the terminal shows it. The board is read from the game only once:
// every later frame comes from events, as it would in an engine.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using Boardkit;

internal sealed class AnimateMatch3
{
    private const string Usage = "usage: AnimateMatch3 [LEVEL_OR_SAVE] [--moves N] [--save FILE]";
    private const int FrameMilliseconds = 220;
    private static readonly int[] Paints = { 250, 203, 214, 227, 114, 75, 177, 218, 87 };

    private readonly Game game;
    private readonly List<CellContents> picture;
    private readonly List<GameEvent> events = new List<GameEvent>();
    private readonly HashSet<int> lit = new HashSet<int>();
    private long score;

    private AnimateMatch3(Game game)
    {
        this.game = game;
        picture = game.GetCells();
        score = game.GetScore();
    }

    private enum Phase
    {
        Move,
        Hit,
        Damage,
        Fall,
        Other,
    }

    private static int Main(string[] arguments)
    {
        string level = null, save = null;
        int moves = int.MaxValue;
        for (int at = 0; at < arguments.Length; at++)
        {
            bool hasValue = at + 1 < arguments.Length;
            if (arguments[at] == "--save" && hasValue)
            {
                save = arguments[++at];
            }
            else if (arguments[at] == "--moves" && hasValue && int.TryParse(arguments[at + 1], out moves))
            {
                at++;
            }
            else if (level == null && !arguments[at].StartsWith("-", StringComparison.Ordinal))
            {
                level = arguments[at];
            }
            else
            {
                Console.Error.WriteLine(Usage);
                return 2;
            }
        }

        try
        {
            using (var game = level == null ? new Game("match3(level=1,seed=7)") : Game.Load(File.ReadAllBytes(level)))
            {
                new AnimateMatch3(game).Play(moves);
                if (save != null)
                {
                    File.WriteAllText(save, game.Save());
                }
            }
            return 0;
        }
        catch (Exception fault) when (fault is BoardkitException || fault is SystemException)
        {
            Console.Error.WriteLine(fault.Message);
            return 1;
        }
    }

    private static Phase PhaseOf(EventKind kind)
    {
        switch (kind)
        {
            case EventKind.Swap:
            case EventKind.Tap:
                return Phase.Move;
            case EventKind.Match:
            case EventKind.Transform:
            case EventKind.Blast:
                return Phase.Hit;
            case EventKind.Remove:
            case EventKind.Ice:
            case EventKind.Jelly:
            case EventKind.Layer:
            case EventKind.Create:
            case EventKind.Score:
                return Phase.Damage;
            case EventKind.Fall:
            case EventKind.Portal:
            case EventKind.Spawn:
            case EventKind.Enter:
                return Phase.Fall;
            default:
                return Phase.Other;
        }
    }

    private void Play(int moves)
    {
        Draw();
        using (var bot = new Bot("medium"))
        {
            for (; moves > 0 && !game.IsOver; moves--)
            {
                bot.Start(game);
                while (bot.Think(4))
                {
                    // An engine would draw a frame here.
                }
                game.Play(bot.BestMove);
                Animate();
            }
        }
        Console.WriteLine(game.IsOver ? $"{game.Stars} of 3 stars" : "To be continued");
    }

    // Events that follow each other in one phase make one frame.
    private void Animate()
    {
        game.GetEvents(events);
        for (int at = 0; at < events.Count; at++)
        {
            GameEvent step = events[at];
            Phase phase = PhaseOf(step.Kind);
            step.ApplyTo(picture);
            score += step.Kind == EventKind.Score ? step.Value : 0;
            if (phase == Phase.Move || phase == Phase.Hit)
            {
                lit.Add(step.Cell);
                lit.Add(step.Source);
            }
            if (at + 1 == events.Count || PhaseOf(events[at + 1].Kind) != phase)
            {
                Draw();
                lit.Clear();
            }
        }
    }

    private void Draw()
    {
        var frame = new StringBuilder("\u001b[H\u001b[J");
        frame.Append(score).Append(" points, ").Append(game.MovesLeft).Append(" moves left\n");
        int width = Math.Max(2, picture.Max(contents => game.FormatContents(contents).Length));
        for (int cell = 0; cell < picture.Count; cell++)
        {
            CellContents contents = picture[cell];
            if (!contents.IsHole && !contents.IsEmpty)
            {
                frame.Append("\u001b[30;48;5;").Append(lit.Contains(cell) ? 231 : Paints[contents.Color]).Append('m');
            }
            frame.Append(' ').Append(game.FormatContents(contents).PadRight(width)).Append("\u001b[m");
            frame.Append((cell + 1) % game.Columns == 0 ? "\n" : "");
        }
        Console.Write(frame);
        Thread.Sleep(Console.IsOutputRedirected ? 0 : FrameMilliseconds);
    }
}

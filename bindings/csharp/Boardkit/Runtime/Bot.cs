using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>A computer player of any game.</summary>
    /// <remarks>
    /// It can think at once with <see cref="Choose"/>, on another thread with <see cref="ChooseAsync"/>,
    /// or a little in each frame with <see cref="Start"/> and <see cref="Think"/>. Unless its budget is
    /// in <c>ms</c>, all three give the same move. None of them plays it.
    /// </remarks>
    public sealed unsafe class Bot : IDisposable
    {
        // How long a cancellation may go unnoticed.
        private const double SliceMilliseconds = 5;

        private readonly NativeObject native;

        /// <summary>Makes a bot.</summary>
        /// <param name="setup">Such as <c>easy</c>, <c>hard</c> or <c>mcts(ms=100,seed=7)</c>.</param>
        public Bot(string setup)
        {
            IntPtr made = BoardkitException.Checked(error => C.bk_bot_new(Utf8.Encode(setup, nameof(setup)), error));
            native = new NativeObject(made, bot => C.bk_bot_free(bot), nameof(Bot));
            Setup = setup;
        }

        /// <summary>Makes a bot that judges by trained weights, and so plays only their game.</summary>
        /// <param name="setup">One that searches, such as <c>hard</c>.</param>
        /// <param name="weights">Null for none.</param>
        public Bot(string setup, Weights weights)
            : this(setup)
        {
            Weights = weights;
            try
            {
                using (var bot = native.Hold())
                {
                    weights?.GiveTo(bot.Pointer);
                }
            }
            catch
            {
                native.Dispose();
                throw;
            }
        }

        /// <summary>The setup that the bot was made from.</summary>
        public string Setup { get; }

        /// <summary>Its weights, or null.</summary>
        public Weights Weights { get; }

        /// <summary>The best move so far since <see cref="Start"/>. It is always legal.</summary>
        public Move BestMove => native.Use(bot =>
        {
            int move;
            BoardkitException.Check(C.bk_bot_best(bot, &move));
            return new Move(move);
        });

        /// <summary>The nodes searched since <see cref="Start"/>.</summary>
        public long Nodes => native.CallLong(bot => C.bk_bot_nodes(bot));

        /// <summary>Thinks on this thread for the bot's whole budget, and gives its move.</summary>
        public Move Choose(GameView game, CancellationToken cancellationToken = default) =>
            Job.Run(game, Search(1, bot => bot.BestMove), cancellationToken);

        /// <summary>
        /// Thinks on another thread about the game as it is now, and gives a move. The token cancels
        /// the task, and so does disposing the bot. Several such tasks may run at once.
        /// </summary>
        public Task<Move> ChooseAsync(GameView game, CancellationToken cancellationToken = default) =>
            Job.RunAsync(game, Search(1, bot => bot.BestMove), cancellationToken);

        /// <summary>As <see cref="Choose"/>, for the best few moves with their values, best first.</summary>
        public List<Hint> Analyze(GameView game, int hints, CancellationToken cancellationToken = default) =>
            Job.Run(game, Search(hints, bot => bot.GetHints()), cancellationToken);

        /// <summary>As <see cref="ChooseAsync"/>, for the best few moves with their values, best first.</summary>
        public Task<List<Hint>> AnalyzeAsync(
            GameView game, int hints, CancellationToken cancellationToken = default) =>
            Job.RunAsync(game, Search(hints, bot => bot.GetHints()), cancellationToken);

        /// <summary>Gives the bot a position to <see cref="Think"/> about, in place of any other.</summary>
        /// <param name="game">The bot takes a copy, so the game may then be changed or disposed.</param>
        /// <param name="hints">How many of the best moves to find values for.</param>
        public void Start(GameView game, int hints = 1)
        {
            if (game == null)
            {
                throw new ArgumentNullException(nameof(game));
            }
            using (native.Hold())
            using (var position = game.Native.Hold())
            {
                Begin(position.Pointer, game.Native.Catalog, hints);
            }
        }

        /// <summary>Thinks on this thread for about so many milliseconds. For 0 or less it takes one step.</summary>
        /// <returns>True while there is more to think about; false once <see cref="BestMove"/> is final.</returns>
        public bool Think(double milliseconds) =>
            double.IsNaN(milliseconds)
                ? throw new ArgumentOutOfRangeException(nameof(milliseconds), "The time is not a number.")
                : milliseconds > 0 ? Slice(0, Math.Min(milliseconds, 1e12)) : Slice(1, 0);

        /// <summary>As <see cref="Think"/>, for about so many nodes, which is the same on every machine.</summary>
        /// <returns>True while there is more to think about; false once <see cref="BestMove"/> is final.</returns>
        public bool ThinkNodes(long nodes) => Slice(Math.Max(nodes, 1), 0);

        /// <summary>The best moves so far, best first: at most as many as <see cref="Start"/> asked for.</summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<Hint> GetHints(List<Hint> into = null) => native.ReadList(
            into,
            sizeof(bk_hint),
            (bot, hints, capacity) => C.bk_bot_hints(bot, (bk_hint*)hints, capacity, sizeof(bk_hint)),
            record => new Hint(*(bk_hint*)record));

        /// <summary>Drops the position of <see cref="Start"/>, and frees its memory. Tasks go on.</summary>
        public void Stop()
        {
            using (var bot = native.Hold())
            {
                int status = C.bk_bot_cancel(bot.Pointer);
                native.Catalog = null;
                BoardkitException.Check(status);
            }
        }

        /// <summary>Frees the bot now, rather than when it is collected, and cancels its tasks.</summary>
        public void Dispose() => native.Dispose();

        /// <summary>The bot's setup.</summary>
        public override string ToString() => Setup;

        private void Begin(IntPtr game, Catalog catalog, int hints)
        {
            using (var bot = native.Hold())
            {
                if (Weights != null)
                {
                    CheckWeights(bot.Pointer, game);
                }
                int status = C.bk_bot_start(bot.Pointer, game, hints);
                if (status == (int)Status.Rules || RulesCall.HasFailed)
                {
                    // What the bot has taken of the position is spoilt.
                    BoardkitException.Check(C.bk_bot_cancel(bot.Pointer));
                    native.Catalog = null;
                }
                BoardkitException.Check(status);
                native.Catalog = catalog;
            }
        }

        // A method of its own, since the lambda would make its caller allocate on every call.
        private static void CheckWeights(IntPtr bot, IntPtr game) =>
            BoardkitException.Checked(error => C.bk_bot_check(bot, game, error));

        private bool Slice(long nodes, double milliseconds)
        {
            using (var bot = native.Hold())
            {
                return BoardkitException.Check(C.bk_bot_think(bot.Pointer, nodes, milliseconds)) != 0;
            }
        }

        // A bot remembers nothing between moves, so a twin can search and leave this one free.
        private Func<Job, T> Search<T>(int hints, Func<Bot, T> read)
        {
            if (native.IsDisposed)
            {
                throw new ObjectDisposedException(nameof(Bot));
            }
            return job =>
            {
                using (var twin = new Bot(Setup, Weights))
                {
                    twin.Begin(job.Game, job.Catalog, hints);
                    do
                    {
                        job.ThrowIfStopped();
                        if (native.IsDisposed)
                        {
                            throw new OperationCanceledException("The bot was disposed.");
                        }
                    }
                    while (twin.Think(SliceMilliseconds));
                    return read(twin);
                }
            };
        }
    }
}

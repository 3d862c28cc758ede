using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Many games between bots, as to find the win rate of a level.</summary>
    public static class Simulation
    {
        // The time between reports of progress.
        private const long PartMilliseconds = 50;

        /// <summary>
        /// Plays many games from the current position. Each has its own refills, and its own deal if
        /// nothing has been played yet, unless the setup gave a <c>seed</c>. The threads change nothing.
        /// </summary>
        /// <param name="game">Where every game starts. It is left as it is.</param>
        /// <param name="firstBot">The setup of player 0's bot, such as <c>greedy</c>.</param>
        /// <param name="secondBot">That of the others, or one for each, as in <c>hard; easy</c>; or null.</param>
        /// <param name="options">Null plays 1,000 games on one thread.</param>
        /// <param name="progress">Is told the share of games played, from 0 to 1, many times a second.</param>
        /// <param name="cancellationToken">Stops the games promptly.</param>
        public static Report Run(
            GameView game,
            string firstBot,
            string secondBot = null,
            SimulationOptions options = null,
            IProgress<double> progress = null,
            CancellationToken cancellationToken = default) =>
            Job.Run(game, Work(firstBot, secondBot, options, progress), cancellationToken);

        /// <summary>As <see cref="Run"/>, on another thread, from the game as it is now.</summary>
        public static Task<Report> RunAsync(
            GameView game,
            string firstBot,
            string secondBot = null,
            SimulationOptions options = null,
            IProgress<double> progress = null,
            CancellationToken cancellationToken = default) =>
            Job.RunAsync(game, Work(firstBot, secondBot, options, progress), cancellationToken);

        private static Func<Job, Report> Work(
            string firstBot, string secondBot, SimulationOptions options, IProgress<double> progress)
        {
            byte[] first = Utf8.Encode(firstBot, nameof(firstBot));
            byte[] second = Utf8.EncodeOptional(secondBot, nameof(secondBot));
            var plan = options == null ? new SimulationOptions().Copy() : options.Copy();
            byte[] weights = plan.Weights.Where(each => each != null).SelectMany(each => each.Bytes).ToArray();
            return job =>
            {
                Func<long, long, Report> play = (done, games) =>
                    Play(job.Game, first, second, weights, plan.Part(done, games));
                return progress == null ? play(0, plan.Games) : PlayInParts(play, plan, progress);
            };
        }

        private static Report PlayInParts(
            Func<long, long, Report> play, SimulationOptions plan, IProgress<double> progress)
        {
            long size = Math.Min(plan.Games, Math.Max(plan.Threads, 1));
            Report total = play(0, size);
            try
            {
                while (total.Games < plan.Games)
                {
                    long done = total.Games;
                    progress.Report((double)done / plan.Games);
                    var clock = Stopwatch.StartNew();
                    using (Report part = play(done, Math.Min(size, plan.Games - done)))
                    {
                        total.Absorb(part);
                    }
                    size *= clock.ElapsedMilliseconds < PartMilliseconds ? 2 : 1;
                }
                progress.Report(1);
                return total;
            }
            catch
            {
                total.Dispose();
                throw;
            }
        }

        private static unsafe Report Play(IntPtr game, byte[] first, byte[] second, byte[] weights, string options)
        {
            byte[] keys = Utf8.Encode(options, nameof(options));
            return new Report(BoardkitException.Checked(error =>
            {
                fixed (byte* bytes = weights)
                {
                    return weights.Length == 0
                        ? C.bk_simulate(game, first, second, keys, error)
                        : C.bk_simulate_with_weights(game, first, second, bytes, weights.Length, keys, error);
                }
            }));
        }
    }

    /// <summary>Which games a <see cref="Simulation"/> plays, and how.</summary>
    public sealed class SimulationOptions
    {
        /// <summary>How many games to play. The default is 1,000.</summary>
        public long Games { get; set; } = 1000;

        /// <summary>Decides every deal, refill and choice. The default is 1.</summary>
        public ulong Seed { get; set; } = 1;

        /// <summary>The number of the first game, to split a run for <see cref="Report.Merge"/>.</summary>
        public long Offset { get; set; }

        /// <summary>How many threads play. The default is 1, and rules in C# never get more.</summary>
        public int Threads { get; set; } = 1;

        /// <summary>
        /// Whether every game keeps the given game's deal and refills, so that only the bots vary. With
        /// null, the default, it does if its setup gave a <c>seed</c>.
        /// </summary>
        public bool? KeepSeed { get; set; }

        /// <summary>Match-3: whether to count what <see cref="Report.GetDetail"/> gives, which is slower.</summary>
        public bool Details { get; set; }

        /// <summary>Match-3: an entry such as <c>weights A:3</c> that each game gets once; or null.</summary>
        public string Booster { get; set; }

        /// <summary>The moves that are played before <see cref="Booster"/>. The default is 0.</summary>
        public int BoosterAfter { get; set; }

        /// <summary>The weights of each bot in order, with null for one that has none.</summary>
        public IReadOnlyList<Weights> Weights { get; set; }

        private string Trained => string.Join(" ", Enumerable.Range(0, Weights.Count).Where(at => Weights[at] != null));

        internal SimulationOptions Copy()
        {
            var copy = (SimulationOptions)MemberwiseClone();
            copy.Weights = Weights?.ToArray() ?? Array.Empty<Weights>();
            return copy;
        }

        internal string Part(long done, long games) =>
            FormattableString.Invariant($"games={games},offset={Offset + done},seed={Seed},threads={Threads}")
            + (KeepSeed.HasValue ? ",keep-seed=" + KeepSeed.Value : "")
            + (Trained == "" ? "" : ",trained=" + Trained)
            + (Details ? ",details=on" : "")
            + (Booster == null ? "" : ",booster=\"" + Booster.Replace("\"", "\"\"") + "\"")
            + (BoosterAfter == 0 ? "" : FormattableString.Invariant($",booster-after={BoosterAfter}"));
    }
}

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;
using System.Threading.Tasks;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Exact answers about a position. A search that cannot finish throws, and never guesses.</summary>
    public static class Solver
    {
        /// <summary>
        /// Finds how a game ends under perfect play, or the shortest win of a match-3 puzzle that has
        /// <c>refill=off</c>.
        /// </summary>
        /// <exception cref="BoardkitException">
        /// The budget ran out (<see cref="Status.Limit"/>), or the game has chance (<see cref="Status.Chance"/>).
        /// </exception>
        public static Solution Solve(
            GameView game,
            SolverOptions options = null,
            CancellationToken cancellationToken = default) =>
            Job.Run(game, Work(options ?? new SolverOptions()), cancellationToken);

        /// <summary>As <see cref="Solve"/>, on another thread, for the game as it is now.</summary>
        public static Task<Solution> SolveAsync(
            GameView game,
            SolverOptions options = null,
            CancellationToken cancellationToken = default) =>
            Job.RunAsync(game, Work(options ?? new SolverOptions()), cancellationToken);

        /// <summary>Counts the sequences of exactly <paramref name="depth"/> legal moves.</summary>
        public static long Perft(GameView game, int depth, CancellationToken cancellationToken = default) =>
            Job.Run(game, job => BoardkitException.Check(C.bk_perft(job.Game, depth)), cancellationToken);

        private static Func<Job, Solution> Work(SolverOptions options)
        {
            var keys = new List<string>();
            AddKey(keys, "nodes", options.Nodes);
            AddKey(keys, "ms", options.Milliseconds);
            AddKey(keys, "memory", options.MemoryMiB);
            AddKey(keys, "threads", options.Threads);
            byte[] written = Utf8.Encode(string.Join(",", keys), nameof(options));
            bool findDistance = options.FindDistance;
            return job => Search(job.Game, written, findDistance);
        }

        private static void AddKey(List<string> keys, string key, long? value)
        {
            if (value.HasValue)
            {
                keys.Add(key + "=" + value.Value.ToString(CultureInfo.InvariantCulture));
            }
        }

        private static unsafe Solution Search(IntPtr game, byte[] options, bool findDistance)
        {
            int outcome, best, distance = 0;
            bk_error error;
            int status = findDistance
                ? C.bk_solve_distance(game, options, &outcome, &best, &distance, &error)
                : C.bk_solve(game, options, &outcome, &best, &error);
            if (status < 0)
            {
                throw BoardkitException.For(&error);
            }
            return new Solution((Outcome)outcome, Move.OrNone(best), findDistance ? distance : (int?)null);
        }
    }

    /// <summary>What <see cref="Solver"/> is to find, and what it may spend.</summary>
    public sealed class SolverOptions
    {
        /// <summary>Whether to find <see cref="Solution.Distance"/> too, which takes longer.</summary>
        public bool FindDistance { get; set; }

        /// <summary>The most positions to search, or null for no limit.</summary>
        public long? Nodes { get; set; }

        /// <summary>The most time to take, or null for no limit.</summary>
        public int? Milliseconds { get; set; }

        /// <summary>The most memory to use, or null for the library's default.</summary>
        public int? MemoryMiB { get; set; }

        /// <summary>How many threads search. The default is 1, and rules in C# never get more.</summary>
        public int Threads { get; set; } = 1;
    }
}

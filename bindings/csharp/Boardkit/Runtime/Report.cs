using System;
using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Exact counts from a <see cref="Simulation"/>. A report never changes.</summary>
    /// <remarks>Where a method takes an outcome, it looks only at the games that ended so.</remarks>
    public sealed unsafe class Report : IDisposable
    {
        private readonly NativeObject native;

        internal Report(IntPtr pointer)
        {
            native = new NativeObject(pointer, report => C.bk_report_free(report), nameof(Report));
        }

        /// <summary>The number of games.</summary>
        public long Games => native.CallLong(report => C.bk_report_games(report, C.BK_ANY_OUTCOME));

        /// <summary>The number of moves in all games together.</summary>
        public long Moves => native.CallLong(report => C.bk_report_moves(report));

        /// <summary>Opens the text that <see cref="Save"/> gave.</summary>
        public static Report Load(string text)
        {
            byte[] file = Utf8.File(text, nameof(text));
            return new Report(BoardkitException.Checked(error => C.bk_report_load(file, file.Length, error)));
        }

        /// <summary>A new report with the games of both.</summary>
        public static Report Merge(Report first, Report second)
        {
            if (first == null || second == null)
            {
                throw new ArgumentNullException(first == null ? nameof(first) : nameof(second));
            }
            Report both = Load(first.Save());
            both.Absorb(second);
            return both;
        }

        /// <summary>The number of games that ended in one way.</summary>
        public long CountGames(Outcome outcome) => native.CallLong(report => C.bk_report_games(report, (int)outcome));

        /// <summary>The share of games that a player won.</summary>
        /// <param name="player">Counted from 0.</param>
        /// <param name="withinMoves">Counts only the wins that took at most so many moves.</param>
        public WinRate GetWinRate(int player = 0, long? withinMoves = null)
        {
            using (var report = native.Hold())
            {
                double rate, low, high;
                BoardkitException.Check(withinMoves.HasValue
                    ? C.bk_report_win_rate_within(report.Pointer, player, withinMoves.Value, &rate, &low, &high)
                    : C.bk_report_win_rate(report.Pointer, player, &rate, &low, &high));
                return new WinRate(rate, low, high);
            }
        }

        /// <summary>The mean of what <see cref="GameView.GetPayoffs"/> gave a player.</summary>
        /// <param name="player">Counted from 0.</param>
        public MeanPayoff GetPayoff(int player = 0)
        {
            using (var report = native.Hold())
            {
                double mean, low, high;
                BoardkitException.Check(C.bk_report_payoff(report.Pointer, player, &mean, &low, &high));
                return new MeanPayoff(mean, low, high);
            }
        }

        /// <summary>For each value that a measure took, the number of games.</summary>
        public SortedDictionary<long, long> GetHistogram(Measure measure, Outcome? outcome = null)
        {
            using (var report = native.Hold())
            {
                int length = BoardkitException.Check(
                    C.bk_report_histogram(report.Pointer, (int)measure, Among(outcome), null, null, 0));
                var histogram = new SortedDictionary<long, long>();
                fixed (long* values = new long[length], counts = new long[length])
                {
                    BoardkitException.Check(
                        C.bk_report_histogram(report.Pointer, (int)measure, Among(outcome), values, counts, length));
                    for (int index = 0; index < length; index++)
                    {
                        histogram.Add(values[index], counts[index]);
                    }
                }
                return histogram;
            }
        }

        /// <summary>The mean of a measure, or null if there is no such game.</summary>
        public double? GetMean(Measure measure, Outcome? outcome = null)
        {
            using (var report = native.Hold())
            {
                double mean;
                int status = C.bk_report_mean(report.Pointer, (int)measure, Among(outcome), &mean);
                if (status == (int)Status.NotFound)
                {
                    return null;
                }
                BoardkitException.Check(status);
                return mean;
            }
        }

        /// <summary>
        /// The least value of a measure that <paramref name="fraction"/> of the games did not exceed,
        /// so that 0.5 gives the median; or null if there is no such game.
        /// </summary>
        public long? GetQuantile(Measure measure, double fraction, Outcome? outcome = null)
        {
            // A score or a payoff can be negative, and so look like a status.
            if (!(fraction >= 0 && fraction <= 1))
            {
                throw BoardkitException.For(Status.Argument);
            }
            return GetMean(measure, outcome) == null
                ? (long?)null
                : native.Use(report => C.bk_report_quantile(report, (int)measure, Among(outcome), fraction));
        }

        /// <summary>Tells why a level is hard. It is 0 without <see cref="SimulationOptions.Details"/>.</summary>
        /// <param name="detail">What was counted.</param>
        /// <param name="index">The goal, the cell or whatever else that detail is listed by, from 0.</param>
        public long GetDetail(ReportDetail detail, int index = 0)
        {
            if (index < 0)
            {
                throw new ArgumentOutOfRangeException(nameof(index), "The index is negative.");
            }
            var counts = native.ReadList(
                null,
                sizeof(long),
                (report, list, capacity) => C.bk_report_detail(report, (int)detail, (long*)list, capacity),
                count => *(long*)count);
            return index < counts.Count ? counts[index] : 0;
        }

        /// <summary>The report as text. Equal reports give equal text.</summary>
        public string Save() =>
            native.ReadText((report, text, capacity) => C.bk_report_save(report, (byte*)text, capacity));

        /// <summary>Frees the report now, rather than when it is collected.</summary>
        public void Dispose() => native.Dispose();

        // Only for a report that no caller has yet, so two threads cannot lock a pair in opposite orders.
        internal void Absorb(Report other) =>
            native.Call(report => other.native.Use(part => C.bk_report_merge(report, part)));

        private static int Among(Outcome? outcome) => (int?)outcome ?? C.BK_ANY_OUTCOME;
    }
}

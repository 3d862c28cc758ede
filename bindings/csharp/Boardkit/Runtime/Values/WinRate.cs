using System;

namespace Boardkit
{
    /// <summary>A share of games from 0 to 1, and its 95% Wilson interval.</summary>
    public readonly struct WinRate
    {
        internal WinRate(double value, double low, double high)
        {
            Value = value;
            Low = low;
            High = high;
        }

        /// <summary>The share of the games that were played.</summary>
        public double Value { get; }

        /// <summary>The lower end of the interval.</summary>
        public double Low { get; }

        /// <summary>The upper end of the interval.</summary>
        public double High { get; }

        /// <summary>Such as <c>41.2% (38.2% to 44.3%)</c>.</summary>
        public override string ToString() => FormattableString.Invariant($"{Value:0.0%} ({Low:0.0%} to {High:0.0%})");
    }
}

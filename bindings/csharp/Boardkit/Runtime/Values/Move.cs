using System;

namespace Boardkit
{
    /// <summary>A move. Only its game can name it or tell its cells: see <see cref="GameView.FormatMove"/>.</summary>
    public readonly struct Move : IEquatable<Move>
    {
        /// <summary>The move that has this number, as when one comes over the network.</summary>
        public Move(int number)
        {
            Number = number;
        }

        /// <summary>The move as a number, which is the same on every platform and in every release.</summary>
        public int Number { get; }

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(Move left, Move right) => left.Number == right.Number;

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Move left, Move right) => left.Number != right.Number;

        /// <inheritdoc/>
        public bool Equals(Move other) => Number == other.Number;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Move && Equals((Move)obj);

        /// <inheritdoc/>
        public override int GetHashCode() => Number;

        /// <summary>The move's number, as text.</summary>
        public override string ToString() => FormattableString.Invariant($"move {Number}");

        internal static Move? OrNone(int number) => number < 0 ? (Move?)null : new Move(number);
    }
}

using System;

namespace Boardkit
{
    /// <summary>Random numbers that are the same for a seed on every platform. It allocates nothing.</summary>
    /// <remarks>A copy repeats the numbers of its original, so pass it on by <c>ref</c>.</remarks>
    public struct SeededRandom
    {
        private ulong state;

        /// <summary>Starts from a seed.</summary>
        public SeededRandom(ulong seed)
        {
            state = seed;
        }

        /// <summary>64 random bits, from SplitMix64.</summary>
        public ulong NextUInt64()
        {
            unchecked
            {
                ulong bits = state += 0x9E3779B97F4A7C15;
                bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
                bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
                return bits ^ bits >> 31;
            }
        }

        /// <summary>A number from 0 up to, but not including, the limit.</summary>
        public int Next(int limit) =>
            limit > 0
                ? (int)(NextUInt64() % (ulong)limit)
                : throw new ArgumentOutOfRangeException(nameof(limit), "The limit must be 1 or more.");

        /// <summary>A number from 0 up to, but not including, 1.</summary>
        public double NextDouble() => (NextUInt64() >> 11) / (double)(1UL << 53);

        /// <summary>Puts the items in a random order.</summary>
        public void Shuffle<T>(Span<T> items)
        {
            for (int last = items.Length - 1; last > 0; last--)
            {
                int other = Next(last + 1);
                T item = items[last];
                items[last] = items[other];
                items[other] = item;
            }
        }
    }
}

using System;
using System.Globalization;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Checks a game that a player claims to have played.</summary>
    public static class Verifier
    {
        /// <summary>Replays a claim on the server's own level. A bad claim is a verdict, and does not throw.</summary>
        /// <param name="level">The server's level, whatever has been played on it.</param>
        /// <param name="claim">A save, or a list of moves.</param>
        /// <param name="options">The seed, and the boosters that are allowed.</param>
        /// <exception cref="BoardkitException">The options are wrong.</exception>
        public static Verdict Verify(GameView level, string claim, VerifierOptions options = null) =>
            Check(level, Utf8.File(claim, nameof(claim)), options ?? new VerifierOptions());

        /// <summary>The same, for the bytes of a file in UTF-8, UTF-16 or Windows-1252.</summary>
        public static Verdict Verify(GameView level, byte[] claim, VerifierOptions options = null) =>
            Check(level, Utf8.File(claim, nameof(claim)), options ?? new VerifierOptions());

        private static unsafe Verdict Check(GameView level, byte[] claim, VerifierOptions options)
        {
            if (options.AnySeed && options.Seed.HasValue)
            {
                throw new ArgumentException("Set Seed or AnySeed, and not both.", nameof(options));
            }
            string seed = options.AnySeed ? "any" : options.Seed?.ToString(CultureInfo.InvariantCulture);
            string allow = "allow=\"" + options.Allow?.Replace("\"", "\"\"") + "\"";
            byte[] keys = Utf8.Encode(seed == null ? allow : allow + ",seed=" + seed, nameof(options));
            bk_verdict record;
            bk_error error;
            // On a copy, so that threads that share a level need not take turns.
            using (Game own = (level ?? throw new ArgumentNullException(nameof(level))).Clone())
            using (var game = own.Native.Hold())
            {
                IntPtr played =
                    C.bk_game_verify(game.Pointer, claim, claim.Length, keys, &record, sizeof(bk_verdict), &error);
                if (played == IntPtr.Zero)
                {
                    throw BoardkitException.For(&error);
                }
                using (var truth = new Game(played, own.Native.Catalog))
                {
                    return new Verdict(&record, truth);
                }
            }
        }
    }

    /// <summary>What the server knows of a game that <see cref="Verifier"/> is to check.</summary>
    public sealed class VerifierOptions
    {
        /// <summary>The seed that the server gave out, or null for the level's.</summary>
        public ulong? Seed { get; set; }

        /// <summary>Whether to take the seed from the save instead, which lets the player choose it.</summary>
        public bool AnySeed { get; set; }

        /// <summary>The entries other than moves that may be used, such as <c>hit:3 fire row:1</c>; or null.</summary>
        public string Allow { get; set; }
    }
}

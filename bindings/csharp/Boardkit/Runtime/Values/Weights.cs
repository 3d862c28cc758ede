using System;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>What <c>boardkit train</c> has learned about one game, for a bot or a simulation.</summary>
    public sealed class Weights
    {
        /// <summary>Takes a copy of the bytes of a file of weights, and refuses one that is damaged.</summary>
        public Weights(byte[] file)
        {
            Bytes = (byte[])(file ?? throw new ArgumentNullException(nameof(file))).Clone();
            new Bot("hard", this).Dispose();
        }

        internal byte[] Bytes { get; }

        internal unsafe void GiveTo(IntPtr bot) => BoardkitException.Checked(error =>
        {
            fixed (byte* bytes = Bytes.Length > 0 ? Bytes : new byte[1])
            {
                return C.bk_bot_set_weights(bot, bytes, Bytes.Length, error);
            }
        });
    }
}

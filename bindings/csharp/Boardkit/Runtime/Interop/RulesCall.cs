using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Boardkit.Interop
{
    /// <summary>
    /// What callbacks leave for the call into C that this thread is making. An exception must not unwind through
    /// C, so it waits here until C has returned.
    /// </summary>
    internal static class RulesCall
    {
        [ThreadStatic]
        private static ExceptionDispatchInfo failure;

        [ThreadStatic]
        private static GCHandle lent;

        // Of all threads together. Reading a thread's own field in every callback would cost a sixth of the speed.
        private static int failures;

        public static bool HasFailed => failures != 0 && failure != null;

        /// <summary>After a call into C, throws what the rules threw during it.</summary>
        public static void End()
        {
            TakeBack();
            TakeFailure()?.Throw();
        }

        /// <summary>A save plays a little ahead, and a mistake of the rules there must not lose the game.</summary>
        public static int Saved(int length)
        {
            if (length >= 0)
            {
                TakeFailure();
            }
            return length;
        }

        public static int Fail(Exception thrown)
        {
            if (failure == null)
            {
                failure = ExceptionDispatchInfo.Capture(thrown);
                Interlocked.Increment(ref failures);
            }
#if !NET5_0_OR_GREATER
            // Mono would raise an abort again at the end of the catch.
            if ((Thread.CurrentThread.ThreadState & ThreadState.AbortRequested) != 0)
            {
                Thread.ResetAbort();
            }
#endif
            return C.BK_RULES_FAILED;
        }

        /// <summary>Keeps text in place for C, which reads it after the callback has returned.</summary>
        public static IntPtr Lend(string text)
        {
            TakeBack();
            if (text == null)
            {
                return IntPtr.Zero;
            }
            lent = GCHandle.Alloc(Utf8.Lenient(text), GCHandleType.Pinned);
            return lent.AddrOfPinnedObject();
        }

        private static ExceptionDispatchInfo TakeFailure()
        {
            if (!HasFailed)
            {
                return null;
            }
            ExceptionDispatchInfo taken = failure;
            failure = null;
            Interlocked.Decrement(ref failures);
            return taken;
        }

        private static void TakeBack()
        {
            if (lent.IsAllocated)
            {
                lent.Free();
            }
        }
    }
}

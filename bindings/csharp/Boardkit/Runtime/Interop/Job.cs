using System;
using System.Threading;
using System.Threading.Tasks;

namespace Boardkit.Interop
{
    /// <summary>
    /// Long work on a private copy of a game. The caller's own game stays free to draw, change or
    /// dispose, and stopping one job disturbs no other.
    /// </summary>
    internal sealed class Job
    {
        private const int UnloadPatienceMilliseconds = 1000;

        private readonly object gate = new object();
        private readonly Game copy;
        private readonly CancellationToken token;
        private readonly CancellationToken unloading = LoadContext.Unloading;
        private volatile bool stopped;

        // Zero before and after the work, when there is nothing to interrupt.
        private IntPtr running;

        private Job(GameView game, CancellationToken token)
        {
            copy = (game ?? throw new ArgumentNullException(nameof(game))).Clone();
            this.token = token;

            // To reload scripts or to quit, Mono waits for every thread to come back from C. The
            // handlers go when the job ends, as they would keep this assembly from unloading.
            AppDomain.CurrentDomain.DomainUnload += OnUnload;
            AppDomain.CurrentDomain.ProcessExit += OnUnload;
        }

        /// <summary>The copy, for the work to pass to C.</summary>
        public IntPtr Game => running;

        /// <summary>The copy's rules, or null for a built-in game.</summary>
        public Catalog Catalog => copy.Native.Catalog;

        public static T Run<T>(GameView game, Func<Job, T> work, CancellationToken token) =>
            new Job(game, token).Do(work);

        public static Task<T> RunAsync<T>(GameView game, Func<Job, T> work, CancellationToken token)
        {
#if UNITY_WEBGL && !UNITY_EDITOR
            throw new PlatformNotSupportedException(
                "A web build has no threads. Use Bot.Start and Bot.Think, or the call without Async.");
#else
            return new Job(game, token).DoAsync(work);
#endif
        }

        public void ThrowIfStopped()
        {
            if (stopped)
            {
                throw new OperationCanceledException(token);
            }
        }

        // A thread of its own leaves the pool to the host. Awaiting turns a stop into a cancelled task.
        private async Task<T> DoAsync<T>(Func<Job, T> work)
        {
            bool resumesInHost = SynchronizationContext.Current != null;
            try
            {
                return await Task.Factory.StartNew(
                    () => Do(work), CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default)
                .ConfigureAwait(false);
            }
            finally
            {
                // The awaiting script would be queued for the very thread that is waiting for it to be
                // unloaded. So the task never ends, and is collected with that script.
                if (resumesInHost && unloading.IsCancellationRequested)
                {
                    await new TaskCompletionSource<bool>().Task.ConfigureAwait(false);
                }
            }
        }

        private T Do<T>(Func<Job, T> work)
        {
            using (copy)
            using (var lease = copy.Native.Hold())
            {
                try
                {
                    SetRunning(lease.Pointer);
                    using (token.Register(Stop))
                    using (unloading.Register(Stop))
                    {
                        ThrowIfStopped();
                        return work(this);
                    }
                }
                catch (BoardkitException refusal) when (refusal.Status == Status.Interrupted)
                {
                    throw new OperationCanceledException(token);
                }
                finally
                {
                    AppDomain.CurrentDomain.DomainUnload -= OnUnload;
                    AppDomain.CurrentDomain.ProcessExit -= OnUnload;
                    SetRunning(IntPtr.Zero);
                }
            }
        }

        private void SetRunning(IntPtr game)
        {
            lock (gate)
            {
                running = game;
                Monitor.PulseAll(gate);
            }
        }

        private void OnUnload(object sender, EventArgs arguments)
        {
            Stop();

            // Mono aborts the thread next. On its way into rules in C#, that would unwind through C.
            lock (gate)
            {
                if (running != IntPtr.Zero && Catalog?.Answers != null)
                {
                    Monitor.Wait(gate, UnloadPatienceMilliseconds);
                }
            }
        }

        private void Stop()
        {
            stopped = true;
            lock (gate)
            {
                if (running != IntPtr.Zero)
                {
                    BoardkitException.Check(C.bk_game_interrupt(running, 1));
                }
            }
        }
    }
}

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Boardkit;

// A test is a public static method. Each gets a process of its own, so a crash names its test.
internal static class Check
{
    // Budgets that no test outlives, so only stopping the work can end it.
    public const string EndlessBot = "mcts(ms=3000000,memory=8)";
    public const string Unsolvable = "taiji(size=11)";

    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(60);

    public static void That(bool holds, string what = "the condition")
    {
        if (!holds)
        {
            throw new CheckFailedException(what + " does not hold");
        }
    }

    public static void Equal<T>(T expected, T actual)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
        {
            throw new CheckFailedException($"expected {expected}, got {actual}");
        }
    }

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        Equal(string.Join(" ", expected), string.Join(" ", actual));

    public static T Throws<T>(Action call, string when = "")
        where T : Exception
    {
        try
        {
            call();
        }
        catch (T expected)
        {
            return expected;
        }
        throw new CheckFailedException("no " + typeof(T).Name + " was thrown " + when);
    }

    public static BoardkitException Refused(Status status, Action call)
    {
        var refusal = Throws<BoardkitException>(call);
        Equal(status, refusal.Status);
        return refusal;
    }

    public static T Result<T>(Task<T> task)
    {
        That(Task.WaitAny(new Task[] { task }, Patience) == 0, "that the task ends");
        return task.GetAwaiter().GetResult();
    }

    public static OperationCanceledException Cancelled<T>(Task<T> task)
    {
        var cancellation = Throws<OperationCanceledException>(() => Result(task));
        That(task.IsCanceled, "IsCanceled");
        return cancellation;
    }

    // Not on the pool, whose idle threads can keep Mono from exiting for up to a minute.
    public static Task<T> OnAThread<T>(Func<T> work) => Task.Factory.StartNew(work, TaskCreationOptions.LongRunning);

    // On a thread of its own, as Mono takes whatever a stack still holds for a reference.
    public static void AndCollect(ThreadStart call)
    {
        var thread = new Thread(call);
        thread.Start();
        thread.Join();
        for (int round = 0; round < 3; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    // The first frame lets the lists grow. The count of bytes is exact, and is this thread's alone.
    public static long Garbage(Action frame)
    {
        frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int count = 0; count < 200; count++)
        {
            frame();
        }
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    private static void Main(string[] arguments) =>
        Assembly.GetExecutingAssembly().GetTypes().Where(type => type.Name == arguments[0])
            .Select(type => type.GetMethod(arguments[1])).Single().Invoke(null, null);
}

internal sealed class CheckFailedException : Exception
{
    public CheckFailedException(string message)
        : base(message)
    {
    }
}

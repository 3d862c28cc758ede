using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Boardkit.Interop
{
    /// <summary>A C call that fills a buffer as snprintf does.</summary>
    internal unsafe delegate int Filler(IntPtr handle, void* buffer, int capacity);

    /// <summary>The same, with an argument that its lambda then need not capture.</summary>
    internal unsafe delegate int Filler<T>(IntPtr handle, T argument, void* buffer, int capacity);

    /// <summary>A C call that says in a bk_error why it has failed.</summary>
    internal unsafe delegate T Fallible<T>(bk_error* error);

    /// <summary>Makes a value from one item of such a buffer.</summary>
    internal unsafe delegate T ItemReader<T>(void* item);

    /// <summary>
    /// A handle of the C library. Its pointer is only to be had through a lease, which keeps other
    /// threads out, and puts off a Dispose or the finalizer until the call has returned. The end of a
    /// lease throws what rules in C# have thrown during it.
    /// </summary>
    /// <remarks>
    /// A lambda that captures nothing is made only once, so these helpers leave no garbage.
    /// </remarks>
    internal sealed unsafe class NativeObject : IDisposable
    {
        private static readonly Filler<Filler> Plainly =
            (handle, fill, buffer, capacity) => fill(handle, buffer, capacity);

        private readonly Owner owner;
        private readonly IntPtr pointer;

        // Of longs, so that it is aligned for any record. Only the holder of a lease touches it.
        private long[] scratch = Array.Empty<long>();

        public NativeObject(IntPtr pointer, Action<IntPtr> free, string name, Catalog catalog = null)
        {
            if (pointer == IntPtr.Zero)
            {
                throw BoardkitException.For(Status.Memory);
            }
            owner = new Owner(pointer, free, name);
            owner.Keep(catalog);
            this.pointer = pointer;

            // C does not learn of a failure in a function that has no result, if it is the last that it calls.
            if (RulesCall.HasFailed)
            {
                owner.DisposeOnce();
            }
            RulesCall.End();
        }

        private NativeObject(Owner owner, IntPtr pointer)
        {
            this.owner = owner;
            this.pointer = pointer;
        }

        public bool IsDisposed => owner.IsDisposed;

        /// <summary>The rules that the handle points to, or null. Only for the holder of a lease.</summary>
        public Catalog Catalog
        {
            get => owner.Catalog;
            set => owner.Keep(value);
        }

        /// <summary>Wraps a pointer that this object lends, under the same lock and lifetime.</summary>
        public NativeObject Lend(IntPtr lent) => new NativeObject(owner, lent);

        public Lease Hold() => new Lease(this);

        public void Dispose() => owner.DisposeOnce();

        /// <summary>Makes a call, with an argument that its lambda then need not capture.</summary>
        public TResult Use<TArgument, TResult>(TArgument argument, Func<IntPtr, TArgument, TResult> call)
        {
            using (var lease = Hold())
            {
                return call(lease.Pointer, argument);
            }
        }

        public TResult Use<TResult>(Func<IntPtr, TResult> call)
        {
            using (var lease = Hold())
            {
                return call(lease.Pointer);
            }
        }

        /// <summary>Makes a call that gives a count or a status, and throws if it fails.</summary>
        public int Call(Func<IntPtr, int> call) => BoardkitException.Check(Use(call));

        public int Call(int argument, Func<IntPtr, int, int> call) => BoardkitException.Check(Use(argument, call));

        public long CallLong(Func<IntPtr, long> call) => BoardkitException.Check(Use(call));

        public string ReadText(Filler fill)
        {
            using (var lease = Hold())
            {
                int length = Fill(lease.Pointer, fill, Plainly, 1);
                fixed (long* text = scratch)
                {
                    return Utf8.Decode((byte*)text, length);
                }
            }
        }

        public List<int> ReadNumbers(List<int> into, Filler fill) =>
            ReadList(into, sizeof(int), fill, item => *(int*)item);

        public List<int> ReadNumbers(List<int> into, int argument, Filler<int> fill) =>
            ReadList(into, sizeof(int), argument, fill, item => *(int*)item);

        public List<T> ReadList<T>(List<T> into, int itemSize, Filler fill, ItemReader<T> read) =>
            ReadList(into, itemSize, fill, Plainly, read);

        public List<T> ReadList<T, TArgument>(
            List<T> into, int itemSize, TArgument argument, Filler<TArgument> fill, ItemReader<T> read)
        {
            using (var lease = Hold())
            {
                int count = Fill(lease.Pointer, argument, fill, itemSize);
                var list = into ?? new List<T>(count);
                list.Clear();
                fixed (long* items = scratch)
                {
                    for (long index = 0; index < count; index++)
                    {
                        list.Add(read((byte*)items + index * itemSize));
                    }
                }
                return list;
            }
        }

        // Leaves room for one more item, which in text is the NUL.
        private int Fill<TArgument>(IntPtr handle, TArgument argument, Filler<TArgument> fill, int itemSize)
        {
            while (true)
            {
                int capacity = (int)Math.Min(int.MaxValue, 8L * scratch.Length / itemSize);
                int count;
                fixed (long* buffer = scratch)
                {
                    count = BoardkitException.Check(fill(handle, argument, buffer, capacity));
                }
                if (count < capacity)
                {
                    return count;
                }
                scratch = new long[Math.Max(2L * scratch.Length, (count + 1L) * itemSize / 8 + 1)];
            }
        }

        /// <summary>The right to pass the pointer to C, until the end of a using statement.</summary>
        public readonly struct Lease : IDisposable
        {
            private readonly NativeObject held;

            internal Lease(NativeObject held)
            {
                this.held = held;
                held.owner.Enter();
            }

            /// <summary>Once it is taken, no other lease can begin inside this one.</summary>
            public IntPtr Pointer
            {
                get
                {
                    held.owner.IsBusy = true;
                    return held.pointer;
                }
            }

            public void Dispose()
            {
                held.owner.Exit();
                RulesCall.End();
            }
        }

        private sealed class Owner : SafeHandle
        {
            private readonly Action<IntPtr> free;
            private readonly string name;

            // IsClosed will not do: it stays false for as long as a call is running.
            private int disposed;

            public Owner(IntPtr pointer, Action<IntPtr> free, string name)
                : base(IntPtr.Zero, true)
            {
                this.free = free;
                this.name = name;
                SetHandle(pointer);
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            public bool IsDisposed => Volatile.Read(ref disposed) != 0;

            public Catalog Catalog { get; private set; }

            /// <summary>Whether C may have the pointer now. Who enters then has been called back by C.</summary>
            public bool IsBusy { get; set; }

            public void Keep(Catalog catalog)
            {
                catalog?.Retain();
                Catalog?.Release();
                Catalog = catalog;
            }

            public void DisposeOnce()
            {
                if (Interlocked.Exchange(ref disposed, 1) == 0)
                {
                    Dispose();
                }
            }

            public void Enter()
            {
                bool added = false;
                Monitor.Enter(this);
                try
                {
                    if (IsDisposed)
                    {
                        throw new ObjectDisposedException(name);
                    }
                    if (IsBusy)
                    {
                        throw new InvalidOperationException("Rules cannot use the " + name + " that is calling them.");
                    }
                    DangerousAddRef(ref added);
                }
                finally
                {
                    if (!added)
                    {
                        Monitor.Exit(this);
                    }
                }
            }

            public void Exit()
            {
                IsBusy = false;
                DangerousRelease();
                Monitor.Exit(this);
            }

            protected override bool ReleaseHandle()
            {
                free(handle);
                Keep(null);
                return true;
            }
        }
    }
}

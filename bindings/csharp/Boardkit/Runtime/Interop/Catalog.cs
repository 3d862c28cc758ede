using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Boardkit.Interop
{
    /// <summary>
    /// Rules as the library holds them, with all that it points to. Each handle that is made from them counts as
    /// a user, so they last until the last is freed, in whatever order finalizers run.
    /// </summary>
    internal sealed unsafe class Catalog
    {
        private readonly List<IntPtr> blocks = new List<IntPtr>();
        private readonly IntPtr pointer = C.bk_catalog_new();
        private GCHandle context;
        private int users = 1;

        /// <summary>Its maker is the first user.</summary>
        public Catalog(Rules rules)
        {
            try
            {
                Rules = rules ?? throw new ArgumentNullException(nameof(rules));
                Name = rules.Name;
                rules.AddTo(pointer != IntPtr.Zero ? this : throw BoardkitException.For(Status.Memory));
            }
            catch
            {
                Release();
                throw;
            }
        }

        public Rules Rules { get; }

        public string Name { get; }

        /// <summary>Null for rules in C.</summary>
        public Answers Answers { get; private set; }

        /// <summary>The answers that a ruleset's context stands for.</summary>
        public static Answers AnswersOf(void* context) => (Answers)GCHandle.FromIntPtr((IntPtr)context).Target;

        /// <summary>Opens a game or a series. A built-in one, which a file may hold, does not keep the rules.</summary>
        public static NativeObject Open(
            Rules rules, Func<IntPtr, IntPtr> open, Func<IntPtr, IntPtr> gameOf, Action<IntPtr> free, string name)
        {
            var catalog = new Catalog(rules);
            try
            {
                IntPtr made = open(catalog.pointer);
                bool isOwn = Utf8.Decode(C.bk_game_kind(gameOf(made))) == catalog.Name;
                return new NativeObject(made, free, name, isOwn ? catalog : null);
            }
            finally
            {
                catalog.Release();
            }
        }

        public void Add(bk_ruleset* ruleset)
        {
            bk_error error;
            if (C.bk_catalog_add(pointer, ruleset, &error) < 0)
            {
                throw BoardkitException.For(&error);
            }
        }

        /// <summary>The context of a ruleset.</summary>
        public void* Refer(Answers answers)
        {
            // Weak, or else rules that hold a game of their own could never be collected, nor their assembly.
            Answers = answers;
            context = GCHandle.Alloc(answers, GCHandleType.WeakTrackResurrection);
            return (void*)GCHandle.ToIntPtr(context);
        }

        public void* Allocate(int size)
        {
            IntPtr block = Marshal.AllocHGlobal(size);
            blocks.Add(block);
            new Span<byte>((void*)block, size).Clear();
            return (void*)block;
        }

        public byte* Keep(string text, string property)
        {
            if (text == null)
            {
                return null;
            }
            byte[] bytes = Utf8.Encode(text, property);
            byte* copy = (byte*)Allocate(bytes.Length);
            bytes.CopyTo(new Span<byte>(copy, bytes.Length));
            return copy;
        }

        public void Retain() => Interlocked.Increment(ref users);

        public void Release()
        {
            if (Interlocked.Decrement(ref users) > 0)
            {
                return;
            }
            C.bk_catalog_free(pointer);
            blocks.ForEach(block => Marshal.FreeHGlobal(block));
            if (context.IsAllocated)
            {
                context.Free();
            }
        }
    }
}

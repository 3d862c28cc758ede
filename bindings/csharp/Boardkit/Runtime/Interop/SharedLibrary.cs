#if BOARDKIT_STATIC || (!UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL))
#define IS_LINKED_IN
#endif
using System;
#if !IS_LINKED_IN
using System.IO;
using System.Runtime.InteropServices;
#endif

namespace Boardkit.Interop
{
    /// <summary>Loads a file of rules. .NET Standard has no call for that, so this asks the system.</summary>
    internal static class SharedLibrary
    {
#if IS_LINKED_IN
        public static Func<int, IntPtr> FindExportedRules(string path) => throw new PlatformNotSupportedException(
            "This platform loads no libraries. Link the rules in, and pass a DllImport of bk_exported_rules.");
#else
        private const string Exported = "bk_exported_rules";
        private const int BindNow = 2;
        private const int SearchBesideTheFile = 8;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr ExportedRules(int index);

        public static Func<int, IntPtr> FindExportedRules(string path)
        {
            Utf8.Encode(path, nameof(path));
            if (!File.Exists(path))
            {
                throw new FileNotFoundException(path + ": there is no such file", path);
            }
            IntPtr function = Find(Path.GetFullPath(path), Utf8.Encode(Exported, nameof(Exported)));
            if (function == IntPtr.Zero)
            {
                throw new BoardkitException(Status.Setup, path + ": it does not define " + Exported);
            }
            ExportedRules exported = Marshal.GetDelegateForFunctionPointer<ExportedRules>(function);
            return index => exported(index);
        }

        private static IntPtr Find(string path, byte[] symbol)
        {
            if (Environment.OSVersion.Platform == PlatformID.Win32NT)
            {
                IntPtr module = Windows.LoadLibraryExW(path, IntPtr.Zero, SearchBesideTheFile);
                return module != IntPtr.Zero
                    ? Windows.GetProcAddress(module, symbol)
                    : throw NotLoaded(path, "error " + Marshal.GetLastWin32Error());
            }
            try
            {
                return FindOnUnix(path, symbol, Linux.dlopen, Linux.dlsym, Linux.dlerror);
            }
            catch (DllNotFoundException)
            {
                return FindOnUnix(path, symbol, OtherUnix.dlopen, OtherUnix.dlsym, OtherUnix.dlerror);
            }
        }

        private static unsafe IntPtr FindOnUnix(
            string path,
            byte[] symbol,
            Func<byte[], int, IntPtr> open,
            Func<IntPtr, byte[], IntPtr> find,
            Func<IntPtr> lastError)
        {
            // The runtime looks a function up at its first call, which would clear the error.
            lastError();
            IntPtr library = open(Utf8.Encode(path, nameof(path)), BindNow);
            if (library == IntPtr.Zero)
            {
                byte* cause = (byte*)lastError();
                throw NotLoaded(path, cause == null ? "no cause is given" : Utf8.Decode(cause));
            }
            return find(library, symbol);
        }

        private static BoardkitException NotLoaded(string path, string cause) =>
            new BoardkitException(Status.Setup, path + ": it cannot be loaded (" + cause + ")");

        private static class Windows
        {
            [DllImport("kernel32", CharSet = CharSet.Unicode, SetLastError = true)]
            public static extern IntPtr LoadLibraryExW(string path, IntPtr reserved, int flags);

            [DllImport("kernel32")]
            public static extern IntPtr GetProcAddress(IntPtr module, byte[] symbol);
        }

        // Without a compiler's files, glibc has only the name with the number.
        private static class Linux
        {
            [DllImport("libdl.so.2")]
            public static extern IntPtr dlopen(byte[] path, int flags);

            [DllImport("libdl.so.2")]
            public static extern IntPtr dlsym(IntPtr library, byte[] symbol);

            [DllImport("libdl.so.2")]
            public static extern IntPtr dlerror();
        }

        private static class OtherUnix
        {
            [DllImport("libdl")]
            public static extern IntPtr dlopen(byte[] path, int flags);

            [DllImport("libdl")]
            public static extern IntPtr dlsym(IntPtr library, byte[] symbol);

            [DllImport("libdl")]
            public static extern IntPtr dlerror();
        }
#endif
    }
}

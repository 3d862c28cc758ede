using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>Facts about the native library.</summary>
    public static class Library
    {
        /// <summary>Its version, such as <c>1.0.0</c>.</summary>
        public static unsafe string Version => Utf8.Decode(C.bk_version());

        /// <summary>A short English phrase for any status, even one from a later release.</summary>
        public static unsafe string Describe(Status status) => Utf8.Decode(C.bk_status_message((int)status));
    }
}

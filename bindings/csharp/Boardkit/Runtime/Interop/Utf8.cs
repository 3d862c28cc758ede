using System;
using System.Text;

namespace Boardkit.Interop
{
    /// <summary>Text to and from C. The runtime's own marshalling is not UTF-8 everywhere.</summary>
    internal static unsafe class Utf8
    {
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, true);

        /// <summary>A C string. One with a NUL inside is refused, as C would read only its start.</summary>
        public static byte[] Encode(string text, string parameter)
        {
            if (text != null && text.Contains('\0'))
            {
                throw new ArgumentException("The text holds a NUL character.", parameter);
            }
            return Bytes(text, parameter, 1);
        }

        /// <summary>A C string that is only to be shown, so what C could not take is replaced.</summary>
        public static byte[] Lenient(string text) => Encoding.UTF8.GetBytes(text.Replace('\0', '?') + "\0");

        public static byte[] EncodeOptional(string text, string parameter) =>
            text == null ? null : Encode(text, parameter);

        /// <summary>The bytes of a file, which go to C with their length.</summary>
        public static byte[] File(string text, string parameter) => Bytes(text, parameter, 0);

        /// <summary>A copy, which no other thread can change while C reads it.</summary>
        public static byte[] File(byte[] bytes, string parameter) =>
            (byte[])(bytes ?? throw new ArgumentNullException(parameter)).Clone();

        public static string Decode(byte* text, int length) =>
            length == 0 ? "" : Encoding.UTF8.GetString(text, length);

        public static string Decode(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
            {
                length++;
            }
            return Decode(text, length);
        }

        private static byte[] Bytes(string text, string parameter, int spare)
        {
            if (text == null)
            {
                throw new ArgumentNullException(parameter);
            }
            try
            {
                var bytes = new byte[Strict.GetByteCount(text) + spare];
                Strict.GetBytes(text, 0, text.Length, bytes, 0);
                return bytes;
            }
            catch (EncoderFallbackException cause)
            {
                throw new ArgumentException("The text holds half of a surrogate pair.", parameter, cause);
            }
        }
    }
}

using System;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>The library refused a call, which therefore changed nothing.</summary>
    public sealed class BoardkitException : Exception
    {
        internal BoardkitException(Status status, string message, int line = 0, int column = 0)
            : base(line > 0 ? "line " + line + ": " + message : message)
        {
            Status = status;
            Line = line;
            Column = column;
        }

        /// <summary>The cause, to branch on.</summary>
        public Status Status { get; }

        /// <summary>The line of a level or a save that is at fault, from 1; else 0.</summary>
        public int Line { get; }

        /// <summary>The character within that line, from 1; else 0.</summary>
        public int Column { get; }

        // If rules in C# have thrown, the status is only C's echo of that, so their exception comes first.
        internal static BoardkitException For(Status status, string subject = null)
        {
            RulesCall.End();
            string cause = Library.Describe(status);
            return new BoardkitException(status, subject == null ? cause : subject + ": " + cause);
        }

        internal static int Check(int result) => result < 0 ? throw For((Status)result) : result;

        internal static long Check(long result) => result < 0 ? throw For((Status)result) : result;

        internal static unsafe T Checked<T>(Fallible<T> call)
        {
            var error = default(bk_error);
            T result = call(&error);
            return error.status == 0 ? result : throw For(&error);
        }

        internal static unsafe BoardkitException For(bk_error* error)
        {
            RulesCall.End();
            string message = Utf8.Decode(error->message);
            return new BoardkitException((Status)error->status, message, error->line, error->column);
        }
    }
}

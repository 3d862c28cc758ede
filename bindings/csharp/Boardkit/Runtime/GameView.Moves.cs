using System.Collections.Generic;
using Boardkit.Interop;

namespace Boardkit
{
    // Listing, naming and judging moves.
    public unsafe partial class GameView
    {
        private const int LongestQuote = 40;

        /// <summary>One more than the highest <see cref="Move.Number"/> of this game, legal or not.</summary>
        public int MoveSpace => Native.Call(game => C.bk_game_move_space(game));

        /// <summary>The legal moves in ascending order. A finished game has none.</summary>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<Move> GetLegalMoves(List<Move> into = null) => Native.ReadList(
            into,
            sizeof(int),
            (game, moves, capacity) => C.bk_game_legal_moves(game, (int*)moves, capacity),
            move => new Move(*(int*)move));

        /// <summary>Judges a move without playing it.</summary>
        /// <returns><see cref="Status.Ok"/>, or why the move is illegal.</returns>
        public Status CheckMove(Move move) =>
            (Status)Native.Use(move.Number, (game, number) => C.bk_game_check_move(game, number));

        /// <summary>Why a move is illegal, in the game's own words if it has any; or null if it is legal.</summary>
        public string WhyIllegal(Move move)
        {
            string reason = Native.ReadText(
                (game, text, capacity) => C.bk_game_why_illegal(game, move.Number, (byte*)text, capacity));
            return reason.Length > 0 ? reason : null;
        }

        /// <summary>
        /// The move that a click on one cell means: a stone, or a tap. Under gravity any cell of a
        /// column will do. The move may still be illegal.
        /// </summary>
        /// <returns>False if that is no move at all, as off the board or in a full column.</returns>
        public bool TryGetMove(int cell, out Move move) => MoveOfCells(cell, -1, out move);

        /// <summary>
        /// The move that a drag from one cell to another means: a swap, or a Taiji piece with its
        /// light half on the first. The move may still be illegal.
        /// </summary>
        /// <returns>False if that is no move at all, as when the cells do not share an edge.</returns>
        public bool TryGetMove(int firstCell, int secondCell, out Move move)
        {
            // To C, -1 means that there is no second cell. A drag off the board is not a tap.
            return MoveOfCells(firstCell, secondCell < 0 ? int.MaxValue : secondCell, out move);
        }

        /// <summary>The one or two cells of a move, in the order of its text.</summary>
        /// <param name="move">Any move of this game, legal or not.</param>
        /// <param name="into">A list to clear and fill, or null for a new one.</param>
        public List<int> GetMoveCells(Move move, List<int> into = null) => Native.ReadNumbers(
            into,
            move.Number,
            (game, number, cells, capacity) => C.bk_game_move_cells(game, number, (int*)cells, capacity));

        /// <summary>Reads a move such as <c>b2</c> or <c>c3-d3</c>. It may still be illegal.</summary>
        public Move ParseMove(string text)
        {
            using (Native.Hold())
            {
                Status status = ReadMove(text, out Move move);
                return status == Status.Ok ? move : throw Refusal(status, text);
            }
        }

        /// <summary>A move as text, such as <c>b2</c> or <c>c3-d3</c>.</summary>
        public string FormatMove(Move move) => Native.ReadText(
            (game, text, capacity) => C.bk_game_format_move(game, move.Number, (byte*)text, capacity));

        internal BoardkitException Refusal(Status status, Move move)
        {
            bool hasName = Native.Use(game => C.bk_game_format_move(game, move.Number, null, 0) >= 0);
            string name = hasName ? FormatMove(move) : move.ToString();
            string reason = HasReason(status) ? WhyIllegal(move) : null;
            return reason == null
                ? BoardkitException.For(status, name)
                : new BoardkitException(status, name + ": " + reason);
        }

        internal BoardkitException Refusal(Status status, string text)
        {
            if (HasReason(status) && ReadMove(text, out Move move) == Status.Ok)
            {
                return Refusal(status, move);
            }
            string quoted = "\"" + (text.Length > LongestQuote ? text.Substring(0, LongestQuote) + "..." : text) + "\"";
            var examples = status == Status.Syntax ? GetLegalMoves() : new List<Move>();
            return examples.Count == 0
                ? BoardkitException.For(status, quoted)
                : new BoardkitException(status, quoted + " is not a move such as " + FormatMove(examples[0]));
        }

        private static bool HasReason(Status status) => status == Status.Forbidden || status == Status.Illegal;

        private Status ReadMove(string text, out Move move)
        {
            byte[] written = Utf8.Encode(text, nameof(text));
            using (var game = Native.Hold())
            {
                int number = -1;
                var status = (Status)C.bk_game_parse_move(game.Pointer, written, &number);
                move = new Move(number);
                return status;
            }
        }

        private bool MoveOfCells(int first, int second, out Move move)
        {
            using (var game = Native.Hold())
            {
                int number;
                bool isMove = C.bk_game_move_from_cells(game.Pointer, first, second, &number) == 0;
                move = new Move(isMove ? number : -1);
                return isMove;
            }
        }
    }
}

using System;

// What changes how the library plays a game just by being there is an interface, and not a virtual method.
// To tell whether a method is overridden would take reflection, which code stripping can break.
namespace Boardkit
{
    /// <summary>Rules with chance. The library draws each result, so no bot can foresee it.</summary>
    public interface IHasDice<TState>
    {
        /// <summary>If dice are to be thrown now, writes a weight, 0 or more, for each result.</summary>
        /// <param name="state">The state after the start, a move or a throw.</param>
        /// <param name="weights">Room for 4,096 weights.</param>
        /// <returns>How many results there are, or 0 if no throw is due.</returns>
        int GetDice(in TState state, Span<int> weights);

        /// <summary>Takes the result that has been drawn, as an index of those weights.</summary>
        void Roll(ref TState state, int result);
    }

    /// <summary>Rules whose bots judge positions instead of playing them out.</summary>
    public interface IHasEvaluation<TState>
    {
        /// <summary>From -10,000 to 10,000 for the player to move, where 1,000 is a clear lead.</summary>
        int Evaluate(in TState state);
    }

    /// <summary>Rules that speed up random play, by giving a legal move without listing them.</summary>
    public interface IHasRandomMove<TState>
    {
        /// <summary>A legal move, chosen by the 64 random bits. Each must be equally likely.</summary>
        int GetRandomMove(in TState state, ulong random);
    }

    /// <summary>Rules with stakes or teams. Their bots play games out, and use no evaluation.</summary>
    public interface IHasPayoffs<TState>
    {
        /// <summary>What a finished game is worth to a player, whose bot makes it as high as it can.</summary>
        int GetPayoff(in TState state, int player);
    }

    /// <summary>Rules that say what it costs to resign or to run out of time.</summary>
    public interface IHasForfeits<TState> : IHasPayoffs<TState>
    {
        /// <summary>A player's payoff if the quitter gives up now. It may get a view.</summary>
        int GetForfeit(in TState state, int quitter, int player);
    }

    /// <summary>Rules that hide something, such as a hand of cards.</summary>
    public interface IHasSecrets<TState>
    {
        /// <summary>
        /// Blanks out all that a player may not know, which makes the state a view. Only
        /// <see cref="Resample"/>, and the methods for cells, scores, zones, descriptions and forfeits, get views.
        /// </summary>
        void View(ref TState state, int player);

        /// <summary>Fills in the blanks of that player's view, with a guess that could be true.</summary>
        /// <param name="view">It may be anyone's turn, or the game over.</param>
        /// <param name="player">Whose view it is.</param>
        /// <param name="random">All that the guess may be chosen by.</param>
        void Resample(ref TState view, int player, ref SeededRandom random);
    }

    /// <summary>Rules that take the key <c>position</c>.</summary>
    public interface IHasPositions<TState>
    {
        /// <summary>Changes the first state into a position.</summary>
        /// <param name="state">The state that the game starts with.</param>
        /// <param name="cells">The rows that the key's value begins with, if there is a board.</param>
        /// <param name="text">Whatever follows them.</param>
        /// <exception cref="FormatException">Throw this to refuse the position.</exception>
        void ParsePosition(ref TState state, ReadOnlySpan<int> cells, string text);
    }

    /// <summary>Rules whose look has hands, piles, dice or counters.</summary>
    public interface IHasZones<TState>
    {
        /// <summary>Writes what lies in a zone: cards, with -1 for one face down; pips; or a count.</summary>
        /// <param name="state">A state, or a view.</param>
        /// <param name="zone">0 for the look's <c>zone-0</c>, and so on.</param>
        /// <param name="player">Whose zone it is, or -1 if it is shared.</param>
        /// <param name="items">Room for 256 numbers.</param>
        /// <returns>How many there are.</returns>
        int GetZone(in TState state, int zone, int player, Span<int> items);
    }

    /// <summary>Rules whose turns have several parts, which are undone and written as one.</summary>
    public interface IHasTurnParts<TState>
    {
        /// <summary>Whether the last move was only a part of a turn, as one jump of a chain is.</summary>
        bool IsMidTurn(in TState state);
    }

    /// <summary>Rules that write moves in their own way.</summary>
    public interface IHasMoveText
    {
        /// <summary>1 to 63 bytes of text for any move, with no quotation mark or any of <c>, ; # =</c>.</summary>
        string FormatMove(int move);
    }

    /// <summary>Rules that read more ways to write a move than the one that they write.</summary>
    public interface IHasMoveParser : IHasMoveText
    {
        /// <summary>Finds the move that a text names, legal or not.</summary>
        bool TryParseMove(string text, out int move);
    }
}

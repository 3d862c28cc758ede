using System;
using System.Collections.Generic;
using System.Linq;

namespace Boardkit.Interop
{
    /// <summary>The properties of rules in C#, read once and checked, and the bk_ruleset that they make.</summary>
    internal sealed unsafe class Ruleset
    {
        private const int MostMoves = 32767;

        public string Name { get; set; }

        public int Version { get; set; }

        public RulesKey[] Keys { get; set; }

        public int StateSize { get; set; }

        public int PlayerCount { get; set; }

        public int Rows { get; set; }

        public int Columns { get; set; }

        public string Symbols { get; set; }

        public BoardMoves BoardMoves { get; set; }

        public string[] MoveNames { get; set; }

        public int MoveSpace { get; set; }

        public int LongestGame { get; set; }

        public int Repetitions { get; set; }

        public string Look { get; set; }

        public int Cells => Rows * Columns;

        public static int CountMoves(BoardMoves kind, int cells) =>
            kind == BoardMoves.Cell ? cells
            : kind == BoardMoves.Pair ? 4 * cells
            : kind == BoardMoves.FromTo ? cells * cells
            : 0;

        /// <summary>The exception for a member of the rules, with which the message starts.</summary>
        public static BoardkitException Fault(string name, string message) =>
            new BoardkitException(Status.Rules, name + ": " + message);

        public static void Declare(Answers answers, Catalog catalog)
        {
            Ruleset own = answers.Ruleset;
            own.Check(answers.HasSecrets);
            bk_ruleset table = Callbacks.For(answers);
            table.size = sizeof(bk_ruleset);
            table.version = own.Version;
            table.name = catalog.Keep(own.Name, nameof(Name));
            table.context = catalog.Refer(answers);
            table.keys = own.WriteKeys(catalog);
            table.symbols = catalog.Keep(own.Symbols, nameof(Symbols));
            table.look = catalog.Keep(own.Look, nameof(Look));
            table.move_names =
                own.MoveNames.Length == 0 ? null : catalog.Keep(string.Join(" ", own.MoveNames), nameof(MoveNames));
            catalog.Add(&table);
        }

        /// <summary>Fills in a setup, and gives null; or says why its keys are not those of these rules.</summary>
        public string Configure(bk_setup* setup)
        {
            setup->state_size = StateSize;
            setup->players = PlayerCount;
            setup->rows = Rows;
            setup->cols = Columns;
            setup->board_moves = (int)BoardMoves;
            setup->other_moves = MoveSpace - CountMoves(BoardMoves, Cells);
            setup->longest_game = LongestGame;
            setup->repetitions = Repetitions;
            for (int index = 0; index < Keys.Length; index++)
            {
                RulesKey key = Keys[index];
                int asked = setup->keys[index];
                if (asked != key.Number)
                {
                    return FormattableString.Invariant(
                        $"this needs rules that were made with {key.Name}={asked}, not {key.Number}");
                }
            }
            return null;
        }

        private bk_key* WriteKeys(Catalog catalog)
        {
            var keys = (bk_key*)catalog.Allocate((Keys.Length + 1) * sizeof(bk_key));
            for (int index = 0; index < Keys.Length; index++)
            {
                keys[index].name = catalog.Keep(Keys[index].Name ?? "", nameof(Keys));
                keys[index].usual = Keys[index].Number;
                keys[index].most = int.MaxValue;
                keys[index].words = catalog.Keep(Keys[index].Word, nameof(Keys));
            }
            return keys;
        }

        private void Check(bool hasSecrets)
        {
            Expect("The size of the state in bytes", StateSize, 1, 65536);
            Expect(nameof(Version), Version, 1, int.MaxValue);
            Expect(nameof(PlayerCount), PlayerCount, 1, C.BK_MOST_PLAYERS);
            Expect(nameof(Rows), Rows, Columns > 0 ? 1 : 0, 32);
            Expect(nameof(Columns), Columns, Rows > 0 ? 1 : 0, 32);
            Expect(nameof(LongestGame), LongestGame, 1, 100000);
            Expect(nameof(Repetitions), Repetitions, Repetitions == 0 ? 0 : 2, 9);
            Expect(Repetitions == 0 || !hasSecrets, "Repetitions cannot go with IHasSecrets");
            Expect(Symbols != null, "Symbols must not be null");
            Expect(
                BoardMoves == BoardMoves.None || CountMoves(BoardMoves, Cells) > 0,
                "BoardMoves must be None; or with Rows and Columns, Cell, Pair or FromTo");
            Expect(
                MoveNames.All(word => word?.Length > 0 && !word.Contains(' '))
                && new HashSet<string>(MoveNames).Count == MoveNames.Length,
                "MoveNames must be different words, with no space in any");
            int least = CountMoves(BoardMoves, Cells) + MoveNames.Length;
            Expect(least <= MostMoves, "BoardMoves and MoveNames give more than 32767 moves");
            Expect(least > 0 || MoveSpace != 0, "BoardMoves, MoveNames or MoveSpace must say which moves there are");
            Expect(nameof(MoveSpace), MoveSpace, Math.Max(least, 1), MostMoves);
        }

        private void Expect(string property, int value, int least, int most) => Expect(
            value >= least && value <= most,
            FormattableString.Invariant($"{property} must be from {least} to {most}, not {value}"));

        private void Expect(bool holds, string message)
        {
            if (!holds)
            {
                throw Fault(Name, message);
            }
        }
    }
}

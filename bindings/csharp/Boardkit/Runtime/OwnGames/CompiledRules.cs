using System;
using System.Collections.Generic;
using System.Linq;
using Boardkit.Interop;

namespace Boardkit
{
    /// <summary>A game that is written in C, as a <c>bk_ruleset</c>. It runs at the speed of C on every core.</summary>
    public sealed unsafe class CompiledRules : Rules
    {
        private const int MostExported = 4096;

        // One for each version of the game.
        private readonly IntPtr[] rulesets;

        /// <summary>Loads a shared library for good. That runs its code, so load only what you trust.</summary>
        /// <param name="path">A file that defines <c>bk_exported_rules</c>.</param>
        /// <param name="name">Which of its games, if it has several.</param>
        public CompiledRules(string path, string name = null)
            : this(SharedLibrary.FindExportedRules(path), name)
        {
        }

        /// <summary>Takes rules that are linked into the program, or that the runtime finds by itself.</summary>
        /// <param name="exportedRules">Your own <c>DllImport</c> of <c>bk_exported_rules</c>.</param>
        /// <param name="name">Which of its games, if it has several.</param>
        public CompiledRules(Func<int, IntPtr> exportedRules, string name = null)
        {
            List<IntPtr> all = List(exportedRules ?? throw new ArgumentNullException(nameof(exportedRules)));
            string[] names = all.Select(NameOf).Distinct().ToArray();
            Name = name ?? (names.Length == 1 ? names[0] : null);
            rulesets = all.Where(ruleset => NameOf(ruleset) == Name).ToArray();
            if (rulesets.Length == 0)
            {
                string problem = name == null ? "name one of the games: " : "there is no '" + name + "', only: ";
                throw new BoardkitException(Status.Setup, problem + string.Join(", ", names));
            }
            new Catalog(this).Release();
        }

        /// <inheritdoc/>
        public override string Name { get; }

        /// <summary>Takes the address of a <c>bk_ruleset</c>, which must outlive all that is made from it.</summary>
        public static CompiledRules FromRuleset(IntPtr ruleset) =>
            ruleset == IntPtr.Zero
                ? throw new ArgumentNullException(nameof(ruleset))
                : new CompiledRules(index => index == 0 ? ruleset : IntPtr.Zero);

        internal override void AddTo(Catalog catalog)
        {
            foreach (IntPtr ruleset in rulesets)
            {
                catalog.Add((bk_ruleset*)ruleset);
            }
        }

        private static string NameOf(IntPtr ruleset)
        {
            byte* name = ((bk_ruleset*)ruleset)->name;
            return name == null ? "" : Utf8.Decode(name);
        }

        private static List<IntPtr> List(Func<int, IntPtr> exportedRules)
        {
            List<IntPtr> all = Enumerable.Range(0, MostExported + 1).Select(exportedRules)
                .TakeWhile(ruleset => ruleset != IntPtr.Zero).ToList();
            return all.Count > 0 && all.Count <= MostExported
                ? all
                : throw new BoardkitException(Status.Rules, "bk_exported_rules must give 1 to 4096 rulesets and NULL");
        }
    }
}

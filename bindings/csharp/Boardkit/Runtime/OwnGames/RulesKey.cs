using System;

namespace Boardkit
{
    /// <summary>Something that rules were made with, which their saves keep, such as <c>size = 9</c>.</summary>
    public readonly struct RulesKey
    {
        /// <summary>A key that holds a number.</summary>
        /// <param name="name">Lower-case letters, digits and hyphens.</param>
        /// <param name="number">0 or more.</param>
        public RulesKey(string name, int number)
        {
            Name = name ?? throw new ArgumentNullException(nameof(name));
            Number = number >= 0 ? number : throw new ArgumentOutOfRangeException(nameof(number), "It is negative.");
            Word = null;
        }

        /// <summary>A key that holds a word.</summary>
        /// <param name="name">Lower-case letters, digits and hyphens.</param>
        /// <param name="word">Up to 32 of the same, such as <c>on</c>.</param>
        public RulesKey(string name, string word)
            : this(name, 0)
        {
            Word = word ?? throw new ArgumentNullException(nameof(word));
            if (word.Contains(' '))
            {
                throw new ArgumentException("It must be one word.", nameof(word));
            }
        }

        /// <summary>The name that saves give it.</summary>
        public string Name { get; }

        /// <summary>Its number, or 0 if it holds a word.</summary>
        public int Number { get; }

        /// <summary>Its word, or null if it holds a number.</summary>
        public string Word { get; }
    }
}

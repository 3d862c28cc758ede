// Just enough of an engine to compile the manual's script.
namespace Godot
{
    public class Node
    {
        public virtual void _Ready()
        {
        }
    }

    public static class GD
    {
        public static void Print(string text) => System.Console.WriteLine(text);
    }
}

// Just enough of an engine to compile the manual's script, and to call it as the engine would.
using System;
using System.Reflection;
using System.Text;

namespace UnityEngine
{
    public class MonoBehaviour
    {
        private static void Main()
        {
            var level = new TextAsset { bytes = Encoding.UTF8.GetBytes("game = match3\nmoves = 3\n") };
            var script = new SelfPlayingLevel { level = level };
            script.Send("OnEnable");
            for (int frame = 0; frame < 100000; frame++)
            {
                script.Send("Update");
            }
            script.Send("OnDisable");
        }

        private void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(this, null);
    }

    public class TextAsset
    {
        public byte[] bytes { get; set; }
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }
}

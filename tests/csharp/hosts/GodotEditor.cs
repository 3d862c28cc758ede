// Loads a project's assemblies from memory, runs its script and unloads them, as Godot's editor does.
using System;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using System.Threading;

internal sealed class GodotEditor : AssemblyLoadContext
{
    private GodotEditor()
        : base(isCollectible: true)
    {
    }

    protected override Assembly Load(AssemblyName name)
    {
        string path = Path.Combine(AppContext.BaseDirectory, name.Name + ".dll");
        return File.Exists(path) ? LoadFromStream(new MemoryStream(File.ReadAllBytes(path))) : null;
    }

    private static void Main(string[] arguments)
    {
        AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", arguments[0]);
        WeakReference context = RunAndUnload();
        for (int tries = 0; tries < 1000 && context.IsAlive; tries++)
        {
            Thread.Sleep(20);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Console.WriteLine(context.IsAlive ? "stuck" : "unloaded");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static WeakReference RunAndUnload()
    {
        var context = new GodotEditor();
        context.LoadFromAssemblyName(new AssemblyName("Boardkit"));
        object script = context.LoadFromAssemblyName(new AssemblyName("Project")).CreateInstance("Opponent");
        script.GetType().GetMethod("_Ready").Invoke(script, null);
        context.Unload();
        return new WeakReference(context, trackResurrection: true);
    }
}

// Lists all that a program can name, with the parameter names and defaults that it may rely on.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Boardkit;

internal static class PublicNames
{
    private const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private static void Main()
    {
        foreach (string line in typeof(Game).Assembly.GetExportedTypes().SelectMany(Lines).OrderBy(
            each => each, StringComparer.Ordinal))
        {
            Console.WriteLine(line);
        }
    }

    private static IEnumerable<string> Lines(Type type)
    {
        string own = type.Name;
        // Each runtime lists them in an order of its own.
        var interfaces = type.GetInterfaces().Except(type.BaseType?.GetInterfaces() ?? Type.EmptyTypes)
            .OrderBy(Name, StringComparer.Ordinal);
        var bases = new[] { type.BaseType }.Concat(interfaces).Where(each => each != null);
        yield return $"{own} : {string.Join(", ", bases.Select(Name))}".TrimEnd();
        foreach (FieldInfo field in type.GetFields(Declared).Where(each => !each.IsSpecialName))
        {
            yield return $"{own}.{field.Name} = {field.GetRawConstantValue()}";
        }
        foreach (PropertyInfo property in type.GetProperties(Declared))
        {
            string marks = property.GetMethod.IsStatic ? " static" : "";
            marks += property.GetSetMethod() == null ? "" : " set";
            yield return $"{own}.{property.Name}: {Name(property.PropertyType)}{marks}";
        }
        foreach (ConstructorInfo maker in type.GetConstructors())
        {
            yield return $"{own}({Parameters(maker)})";
        }
        var accessors = type.GetProperties(Declared).SelectMany(property => property.GetAccessors());
        var methods = type.GetMethods(Declared | BindingFlags.NonPublic).Where(each => each.IsPublic || each.IsFamily);
        foreach (MethodInfo method in methods.Except(accessors))
        {
            string marks = method.IsStatic ? " static" : "";
            yield return $"{own}.{method.Name}({Parameters(method)}): {Name(method.ReturnType)}{marks}";
        }
    }

    private static string Parameters(MethodBase method) => string.Join(", ", method.GetParameters().Select(each =>
        $"{TypeOf(each)} {each.Name}{(each.IsOptional ? " = " + Default(each) : "")}"));

    // Mono's compiler passes an `in` parameter by value.
    private static string TypeOf(ParameterInfo parameter) =>
        parameter.IsIn ? Name(parameter.ParameterType).TrimEnd('&') : Name(parameter.ParameterType);

    private static object Default(ParameterInfo parameter) =>
        parameter.DefaultValue is Missing ? "default" : parameter.DefaultValue ?? "default";

    private static string Name(Type type) => type.IsGenericType
        ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>"
        : type.Name;
}

// Sets of cells, in which cell number n is bit n. They are counted as the examples in C count them.
internal static class Bits
{
    public static int Count(ulong cells)
    {
        cells -= cells >> 1 & 0x5555555555555555;
        cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
        return (int)(((cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
    }

    public static int First(ulong cells) => Count(~cells & (cells - 1));

    public static void Draw(ulong first, ulong second, System.Span<int> cells)
    {
        for (int cell = 0; cell < cells.Length; cell++)
        {
            cells[cell] = (int)((first >> cell & 1) + 2 * (second >> cell & 1));
        }
    }
}

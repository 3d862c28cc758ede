"""The generator of boardkit.c, on small libraries whose two units must keep their meanings."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HEADER = "#ifndef H\n#define H\n{}\n#endif\n"
COMMON = {
    "LICENSE": "Terms.\n",
    "include/boardkit/boardkit.h": "int bk_first(void);\nint bk_second(void);\n",
}
# The host takes the library into its own file, and has names of its own that the units use too.
HOST = """
#include "boardkit.c"
#include <stdio.h>
typedef char box, value, size, get, twice, SIZE, N;
int main(void) { printf("%d %d", bk_first(), bk_second()); }
"""

# A header, and what goes before the function of each unit. In it, @ is 1 or 2.
CASES = {
    "statics": ("", "static int value = @; static int get(void) { return value; }"),
    "types": ("", "typedef struct box { char a[@]; } box;\n#define get() (int)sizeof(struct box)"),
    "enumerators": ("", "enum size { N = 0, SIZE = @ };\n#define get() SIZE"),
    "members": (
        "struct box { int size, (*value)(void); };",
        '#include <stddef.h>\n#include "h.h"\nstatic int value(void) { return 0; }\n'
        "enum { size = @ };\nstatic struct box twice = {.size = size, .value = value};\n"
        "#define get() (twice.size + (&twice)->value() + (int)offsetof(struct box, size))",
    ),
    "parameters of macros": (
        "",
        "static struct { int a; } value = {@}; int static const size = 0;\n"
        "#define twice(size) value.size\nstatic int get(void) { return twice(a) + size; }",
    ),
    "instances": (
        "typedef struct box box;\nstatic int get(void);\nstruct box { char a[N]; };\n"
        "static int get(void) { return sizeof(box); }",
        '#define N @\n#include "h.h"',
    ),
    "conditions": (
        "#if N <= 1 && N\n#define SIZE 1\n#else\n#define SIZE 2\n#endif\n"
        "#if N * 2 == 2\nenum { size = 0 };\n#else\nenum { size = N - 2 };\n#endif\n"
        "static inline int get(void) { return SIZE + size; }",
        '#define N @\n#include "h.h"',
    ),
    "functions made by macros": (
        "#define twice(name, n) static int name(void) { return n; }",
        '#include "h.h"\ntwice(get, @)',
    ),
    "macros that look ahead": ("", "#define get() value\nstatic const int value = @;"),
    "macros that are taken back": (
        "#define SIZE 0",
        '#include "h.h"\nenum { value = SIZE };\n#undef SIZE\n#define SIZE @\n'
        "static int get(void) { return SIZE + value; }",
    ),
    "a header that one unit may lack": (
        "static inline int size(void) { return 0; }",
        '#if @ + 0 == 2\n#include "h.h"\n#define get() (2 + size())\n'
        "#else\n#define get() 1\n#endif",
    ),
}


def generate(folder, files):
    for name, text in (COMMON | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [sys.executable, "-B", ROOT / "pkgconfig/one_file", folder, folder, "1.0", folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def output_of(folder, files):
    assert generate(folder, files | {"host.c": HOST}).stderr == ""
    flags = ["-std=c11", "-Wall", "-pedantic", "-Werror"]
    subprocess.run(["cc", *flags, "host.c", "-o", "host"], cwd=folder, check=True)
    return subprocess.check_output([folder / "host"], text=True)


@pytest.mark.parametrize("case", CASES)
def test_units_keep_apart_their(case, tmp_path):
    header, unit = CASES[case]
    files = {"lib/h.h": HEADER.format(header)}
    for number, name in enumerate(("first", "second"), 1):
        function = f"\nint bk_{name}(void) {{ return get(); }}\n"
        files[f"lib/{name}.c"] = unit.replace("@", str(number)) + function
    assert output_of(tmp_path, files) == "1 2"


def test_a_generated_include_keeps_its_bytes(tmp_path):
    text = b'??/ "\\\xc3\xa97\n\n'
    files = {
        "text.inc": '"' + "".join(f"\\x{byte:02x}" for byte in text) + '",\n',
        "lib/a.c": 'static const char *texts[] = {\n#include "text.inc"\n};\n'
        "int bk_first(void) { int n = 0; while (texts[0][n]) n++; return n; }\n"
        "int bk_second(void) { return texts[0][8]; }\n",
    }
    assert output_of(tmp_path, files) == f"{len(text)} {ord('7')}"


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    result = generate(tmp_path, {"lib/broken.c": "#if 1\nint a;\n"})
    assert result.returncode == 1
    assert "broken.c" in result.stderr

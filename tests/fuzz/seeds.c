/* Writes the first inputs of both targets into the folders `reader` and `calls`. */
#include "../unit/support/random_kinds.h"
#include "../unit/support/toys.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 1 << 16, LARGEST_BOARD = 64 };

static char text[TEXT_SIZE];

static void write_file(const char *target, char first, const void *bytes, int32_t length)
{
    static int count;
    char path[64];
    snprintf(path, sizeof path, "%s/seed-%d", target, count++);
    FILE *file = fopen(path, "wb");
    if (!file || length < 0 || fputc(first, file) == EOF ||
        fwrite(bytes, 1, (size_t)length, file) != (size_t)length || fclose(file) != 0) {
        fprintf(stderr, "could not write %s\n", path);
        exit(EXIT_FAILURE);
    }
}

/* Each starts with the character of its reader. */
static void write_typed_texts(void)
{
    static const char level[] =
        "0# Comment\r\ngame = match3\r\nname = \"Caf\xc3\xa9 \"\"1\"\"\"\r\ncolours = 4\r\n"
        "x-music = a, b\r\nclear = ice jelly\r\nposition "
        "=\r\n_,?,?,?\r\n?\t2\t?~\tA+\r\n?;?;*;?\r\n";
    static const char sheet[] =
        "0game,match3\nflow\nv,v,<\nv,^,v\nwalls,a1-b1\n\"\",\"b2-c2\"\nbelts,a1>b1\n"
        "drops,\"N[every:2, from:a1]\"\nposition\n?,\"X[layers:2, only:A]\",?^\n?,?,?[fuse:3]\n";
    static const char kinds[] =
        "0game = match3\nthing-sofa = size:1x2 layers:3 leaves:gem\nthing-gem = loose bursts:x+x\n"
        "special-dart = colorless hits:x.x/.*./x.x flights:2\ncombo-dart-striped = hits:board\n"
        "rewards = five:dart\nstart-with = dart:1\nlegend = K:@[sofa]\nposition = KK?? /???? "
        "/????\n";
    static const char kit[] =
        "<thing-hat = endless throws:gem\nthing-gem = loose leaves:bomb\nspecial-dart = "
        "family:kin\n"
        "special-wasp = flights:1 family:kin\ncombo-kin-kin = hits:+\n";
    static const char *const texts[] = {
        level,
        "0gomoku(exact=yes)",
        "0connect4(rows=2,position=..../XO..)",
        "0taiji(position=LD./.../.DL,name='a, b')",
        "0match3(level=3,moves=5)",
        "0toy.bluff(players=3,position=0 1 3)",
        "8timeout second",
        kinds,
        "3taiji(size=3)",
        kit,
        "5AAB/._C",
        "5A B\nC .",
        "6mcts(nodes=50,seed=7,knowledge=off)",
        "6alphabeta(ms=5,depth=3,memory=1)",
        "6easy",
        "6medium(seed=1)",
        "6hard(nodes=9)",
        "6scripted",
        "7games=10,seed=1,offset=0,threads=2",
        "7nodes=100,ms=1000,memory=1",
        "7symmetry=on,limit=100",
        "7target=3",
        "8b1-b2",
        "8aa2",
        "8d",
        "8hit  b2",
        "8shuffle",
        "8moves+5",
        "8seed 12",
        "8fuses +5 ",
        "8put b2 A+~[lock:2]",
        "8put a1 X[layers:2 only:B carpet] ",
        sheet,
        "8a1-a2",
        "8dash ",
        "8go north",
        ":a.b-c",
        ":.ab+-!",
        ":one two",
        ":lengths2",
        ":off on no",
        "0Piskvorky 9x7, 0:0, 0\r\n1,1,0\r\n2,2,10\r\na.zip\r\nb.zip\r\n-1\r\n1,Standard\r\n",
        "0Piskvorky 7x5,\n1,1\n1,3\n2,1\n3,3\n3,1\n5,3\n5,1\n7,3\n6,1\n1,5\n4,1\n2,5\n",
        "0(;GM[4]SZ[7:6]RU[Renju]PB[a\\]b]AB[aa:ab]AW[ff]PL[W];W[cc](;B[dd];W[])(;B[ee]))",
        "0(;GM[4]SZ[7]RU[4]RE[W+]AB[cd][ed][dc][de]AW[aa][ga][ag][gg]AE[bb];B[dd])",
        "0game = match3\nposition =\n| a | b | c |\n|---|:-:|---|\n| ? | A\\| | ? |\n|?|?||?|\n",
        "0a.exe\r\nb.exe\r\n4,9,0\r\n4,10,15\r\n4,9,30\r\n-1\r\n",
        "0(;GM[4]SZ[5]GN[\x1b$BG\\\x1b(B]PL[W];W[];B[aa];PL[B])(;GM[4]PB[\x94\\];B[tt])",
        "0renju(turn=X,position=XXX.XX/OO..../....../....../......)",
        "0(;GM[4]CA[GBK]SZ[5]GN[\x83]]C[\xce\xe5\xd7\xd3];B[aa])",
        ";1. 4 4 2. 53 d e6 ",
        ";aa1-b2; c1d2 3) e1 ",
        ";a1-b1 a2,b2 c1d1c2d2",
        ";hit a1 moves +5 put b2 A+[lock]",
        ";go north go north ",
        "=1. 4 4 2. 53 d e6 4 ",
        "=hit a1 moves +5 put b2 A+[lock] c",
        ">title = A\nabout = b\n c\ngrid = points\nlines = a1-b2-c1\nedges = top:red left:0a0b0c ",
        ">ranks = 9 10\nsuit-0 = a glyph:b\ncard-1 = c shape:tile\nzone-0 = H kind:hand moves:0 ",
        ">grid = hexagons\nboard = teal\npiece-1 = a b color:red glyph:K\nplayer-0 = Red",
        "9Zo\xc3\xab \"the\" #1",
    };
    for (int32_t i = 0; i < BK_LENGTH(texts); i++) {
        write_file("reader", texts[i][0], texts[i] + 1, (int32_t)strlen(texts[i] + 1));
    }
    int32_t length = snprintf(text, TEXT_SIZE, "moves=3,seed=7%c%s", 0, level + 1);
    write_file("reader", '1', text, length);
    bk_game *claimed = bk_game_new("match3(rows=4,cols=4,colors=4)", NULL);
    bk_game_play_moves(claimed, "hit b2, moves +2, fire row a1", NULL);
    length = snprintf(text, TEXT_SIZE, "seed=any,allow=hit:1 moves:2 fire row:1") + 1;
    length += bk_game_save(claimed, text + length, TEXT_SIZE - length);
    bk_game_free(claimed);
    /* The length of an input picks its game. */
    while (length % 10 != 3) {
        text[length++] = '\n';
    }
    write_file("reader", '=', text, length);
    static const char utf16[] = "\xff\xfem\0n\0k\0(\0n\0a\0m\0e\0=\0\x3c\xd8\x4e\xdf)\0";
    write_file("reader", '0', utf16, sizeof utf16 - 1);
}

static void write_series(bk_random *random, const char *setup)
{
    bk_catalog *toys = new_toy_catalog();
    bk_series *series =
        bk_catalog_open_series(toys, setup, (int32_t)strlen(setup), "target=3", NULL);
    bk_catalog_free(toys);
    if (series) {
        bk_series_set_name(series, 0, "Ann");
        bk_series_set_name(series, 1, " Bo ");
        for (int32_t i = 0; i < 12; i++) {
            bk_series_next_game(series);
            bk_series_play(series, random_move(random, bk_series_game(series)));
        }
        write_file("reader", '2', text, bk_series_save(series, text, TEXT_SIZE));
    }
    bk_series_free(series);
}

static void write_game(bk_random *random, bk_game *game, const char *setup)
{
    write_file("reader", '0', setup, (int32_t)strlen(setup));
    write_series(random, setup);
    const char *second_bot = bk_game_player_count(game) > 1 ? "random" : NULL;
    bk_report *report = bk_simulate(game, "random", second_bot, "games=4", NULL);
    if (report) {
        write_file("reader", '4', text, bk_report_save(report, text, TEXT_SIZE));
    }
    bk_report_free(report);

    static const char *const actions[] = {"hit b2",   "shuffle",    "moves +2", "seed 5",
                                          "fuses +5", "put a2 B+~", "throw 1",  "resign"};
    for (int32_t i = between(random, 0, 4); i > 0; i--) {
        bk_game_enter(game, actions[bk_random_below(random, BK_LENGTH(actions))]);
        bk_game_play(game, random_move(random, game));
    }
    bk_game_undo(game);
    write_file("reader", '0', text, bk_game_save(game, text, TEXT_SIZE));
    bk_game *seen = bk_game_seen_by(game, 0, NULL);
    if (bk_game_viewer(seen) == 0) {
        write_file("reader", '0', text, bk_game_save(seen, text, TEXT_SIZE));
    }
    bk_game_free(seen);
}

int main(void)
{
    static setup_writer *const writers[] = {
        write_mnk_setup,   write_taiji_setup, write_match3_setup, write_declared_level,
        write_mixed_level, write_mixed_level, write_mixed_puzzle, write_toy_setup};
    bk_random random = {1};
    write_typed_texts();
    for (int32_t i = 0; i < 120; i++) {
        char setup[SETUP_SIZE];
        bk_writer writer = bk_writer_on(setup, SETUP_SIZE);
        writers[i % BK_LENGTH(writers)](&random, &writer);
        bk_writer_finish(&writer);
        bk_game *game = open_toy(setup, NULL);
        if (game && bk_game_cells(game, NULL, 0) <= LARGEST_BOARD) {
            write_game(&random, game, setup);
        }
        bk_game_free(game);

        uint8_t program[40];
        for (int32_t at = 0; at < BK_LENGTH(program); at++) {
            program[at] = (uint8_t)between(&random, 0, 255);
        }
        write_file("calls", (char)i, program, sizeof program);
    }
    return EXIT_SUCCESS;
}

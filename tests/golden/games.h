/* What each golden game holds, and where it leads. Like the files, these entries never change. */
#ifndef TESTS_GOLDEN_GAMES_H
#define TESTS_GOLDEN_GAMES_H

#include <boardkit/boardkit.h>

typedef struct golden_state {
    const char *position;
    int64_t scores[BK_MOST_PLAYERS];
    int32_t outcome;
} golden_state;

typedef struct golden_game {
    const char *file;
    int32_t cursor, undone;
    golden_state opened, redone;
    const char *play_on;
    golden_state finished;
} golden_game;

static const golden_game golden_games[] = {
    {.file = "tictactoe.txt",
     .cursor = 3,
     .undone = 2,
     .opened = {"..O/..X/..X", {0, 0}, BK_ONGOING},
     .redone = {".OO/.XX/..X", {0, 0}, BK_ONGOING},
     .play_on = "a1",
     .finished = {"OOO/.XX/..X", {0, 1}, BK_SECOND_WINS}},
    {.file = "four-in-a-row.txt",
     .cursor = 13,
     .undone = 4,
     .opened = {"......./...O.../...X.../...XO../X..OO../XX.XOOX", {0, 0}, BK_ONGOING},
     .redone = {"...X.../...O.../...X.../O..XO../XX.OO.O/XX.XOOX", {0, 0}, BK_ONGOING},
     .play_on = "b4, e3, f5",
     .finished = {"...X.../...O.../...XX../OO.XO../XX.OOOO/XX.XOOX", {0, 1}, BK_SECOND_WINS}},
    {.file = "gomoku.txt",
     .cursor = 4,
     .undone = 2,
     .opened = {".............../.............../.............../.............../.............../"
                ".............../...XXXXXX....../...OOOO.O....../.............../.............../"
                ".............../.............../.............../.............../..............O",
                {0, 0},
                BK_ONGOING},
     .redone = {"X............../.............../.............../.............../.............../"
                ".............../...XXXXXX....../...OOOOOO....../.............../.............../"
                ".............../.............../.............../.............../..............O",
                {0, 0},
                BK_ONGOING},
     .play_on = "b2, c3",
     .finished = {"X............../.X............./..O............/.............../.............../"
                  ".............../...XXXXXX....../...OOOOOO....../.............../.............../"
                  ".............../.............../.............../.............../..............O",
                  {0, 0},
                  BK_ONGOING}},
    {.file = "taiji.txt",
     .cursor = 9,
     .undone = 3,
     .opened = {".DLDL../DL.LD../.DL..../......./...L.../D..DDL./L....LD", {3, 3}, BK_ONGOING},
     .redone = {".DLDL../DL.LDL./.DL..DD/......L/DL.L.../D..DDL./L....LD", {3, 4}, BK_ONGOING},
     .play_on = "e4-e3, c6-c5, f4-f5, c7-d7, d4-c4, b7-b6, g1-g2, a4-a3, g6-g5",
     .finished = {".DLDL.L/DL.LDLD/DDL.DDD/L.DLLLL/DLDL.DD/DDLDDLL/LLLD.LD",
                  {9, 8},
                  BK_FIRST_WINS}},
    {.file = "taiji-product.txt",
     .cursor = 33,
     .undone = 5,
     .opened =
         {"LDL......../..D.LD...L./.DLLD....D./....LDLDLLD/LDDLLD..D../..DL.LD..LD/.LDDDLLDLDL/"
          "D..LLDDD..L/L.LD.LDLDLD/..DL.DL.LD./.LD........",
          {192, 120},
          BK_ONGOING},
     .redone =
         {"LDL...DL.LD/L.D.LD...LD/DDLLD....DL/....LDLDLLD/LDDLLD..D../..DL.LD..LD/.LDDDLLDLDL/"
          "DDLLLDDD..L/L.LD.LDLDLD/..DL.DL.LD./.LD........",
          {1536, 960},
          BK_ONGOING},
     .play_on = "j5-k5, i3-i2, a6-a7, c4-b4, a10-b10, i8-j8, k11-k10, g3-f3, g11-h11, f1-e1, "
                "i11-j11, h2-g2, d11-e11, i6-h6, h5-g5, e10-e9, d1-d2",
     .finished =
         {"LDLLDLDL.LD/L.DDLDDLDLD/DDLLDDL.LDL/.DL.LDLDLLD/LDDLLDDLDLD/L.DL.LDDLLD/DLDDDLLDLDL/"
          "DDLLLDDDLDL/L.LDDLDLDLD/LDDLLDL.LDD/.LDLD.LDLDL",
          {3538944, 233280},
          BK_FIRST_WINS}},
    {.file = "match3.txt",
     .cursor = 5,
     .undone = 3,
     .opened = {"BEDFFADA/CBBDCEFE/EBDFCEDE/FDAFDFFA/CABACBFB/ACDDAFEF/FFDEBCAB/CDAEFECE",
                {780},
                BK_ONGOING},
     .redone = {"ADFFAADA/FCAAFEFE/ABDFBEDE/FDAFDFFA/CABADBFB/ACDDAFEF/FFDEBCAB/CDAEFECE",
                {1320},
                BK_ONGOING},
     .play_on = "f5-g5, c4-c5, e5-e6, f3-f4, d3-d4, e6-e7",
     .finished = {"ADFCEBDA/FDDBECFE/ACFEFFDE/FBCCFDFA/CDDBDCBB/ACBCAAEF/FFDAACAB/CDACFECE",
                  {2520},
                  BK_LOST}},
    {.file = "level.txt",
     .cursor = 0,
     .undone = 0,
     .opened = {"_CBBCB_/AEA-B+AAC/BE2C3~DA/CC~A~~_C~~E~D/B*CEEC|A/CC1ABEC/_EACCB_",
                {0},
                BK_ONGOING},
     .redone = {"_CBBCB_/AEA-B+AAC/BE2C3~DA/CC~A~~_C~~E~D/B*CEEC|A/CC1ABEC/_EACCB_",
                {0},
                BK_ONGOING},
     .play_on = "e1-f1, f4-f5, b5-c5, a4-b4, c2-d2, g4-g5, e2-e3, b5-c5, d6-d7, c3-c4, d3-e3",
     .finished = {"_EAEDC_/BDAECCD/ABDC|BDA/EBD_DCC/BAB-AED+B/BCCDB+AA/_CADBB-_",
                  {8910},
                  BK_FIRST_WINS}},
    {.file = "match3-boosters.txt",
     .cursor = 6,
     .undone = 4,
     .opened = {"_CEDDB_/EEDAACA/BB1CE~ED/AC~A~_E~C~A/BDCDBAB/D*ADBC|A/_BEACC_",
                {1130},
                BK_ONGOING},
     .redone = {"_BDEAB_/CEDEDEE/AB1CE~DC/DA~A~_D~A~A/B-BADBDC/A*CCBC|A/_CCECA_",
                {1220},
                BK_ONGOING},
     .play_on = "hit g5, shuffle, g2-g3, d6-e6, b6-b7, e5-e6, b2-b3, a5-b5, a3-b3, f6-g6, e1-e2, "
                "c1-c2",
     .finished = {"_BABEB_/DDBDEAB/ACDCACD/EBA~_ADA/AB|CDBDA/DABACBE/_AAEBB_", {4920}, BK_LOST}},
    {.file = "match3-puzzle.txt",
     .cursor = 1,
     .undone = 1,
     .opened = {"BB..../DB...C/DCA..C/BCD.CD/CAC.DD/DBB.DB/BBDCAA", {360}, BK_ONGOING},
     .redone = {"BB..../DB..../DCA.../BCD.C./CAC.DC/DBB.BC/BBDCAA", {420}, BK_ONGOING},
     .play_on = "c6-c7, b6-c6",
     .finished = {"....../B...../D...../D.A.C./B.D.DC/C.A.BC/D.DCAA", {660}, BK_LOST}},
    {.file = "match3-reopened.txt",
     .cursor = 5,
     .undone = 3,
     .opened = {"CDCB/GEGD/FAFE/CEFG", {2060}, BK_LOST},
     .redone = {"FFDF/DGCF/GCAG/BDCG", {2180}, BK_ONGOING},
     .play_on = "b3-c3, c1-d1, c3-d3, a3-a4, b1-b2, a3-b3",
     .finished = {"EEDG/EACF/GEAC/BFDF", {2540}, BK_FIRST_WINS}},
    {.file = "match3-cascade.txt",
     .cursor = 1,
     .undone = 1,
     .opened =
         {"CACACACBABBCBCB/CBCBCBABACBBCBB/ACAABACCBCABBCC/BBAABACCAACCBBC/ABBCCBBACCACCAB/"
          "ACAACBCABACABAA/BBABACCBCCABCBC/ABBCBBABBCAABAB/BCAABAACCBBCCAA/CCAACABCACCBCCA/"
          "CACCACAACCBBABB/AACBABABCAACACB/CBAABBCBAACBBAC/AABBCAACCBAC+AC+C/CB+*BAABABCA*A-A-B",
          {159060868460},
          BK_ONGOING},
     .redone =
         {"BCCACBBCBAACBBA/ACCBCBAACBBCBCB/BABAACAABCCACCA/AABCACBBABBCCBA/CBCCBACABCBCAAB/"
          "BBCABCBBCBCBBCB/AABAABACBABBCBA/CBBCCABBACCAABC/AACBCCACACCBBAB/BCACBBCBBAACAAC/"
          "BCCACABCBBACCBA/CBBCAACBCCBABBC/ACBBCCAACACCACC/BCCBCCBAACBAABA/B+AB|AABCC+AC*ACAB",
          {309340655880},
          BK_ONGOING},
     .play_on = "o1-o2",
     .finished =
         {"BCCACBBCBAACBBC/ACCBCBAACBBCCAB/BABAACAABCCABCB/AABCACBBABBCCBC+/CBCCBACABCBCAAB/"
          "BBCABCBBCBCBBCB/AABAABACBABBCBA/CBBCCABBACCAABC/AACBCCACACCBBAB/BCACBBCBBAACAAC/"
          "BCCACABCBBACCBA/CBBCAACBCCBABBC/ACBBCCAACACCACC/BCCBCCBAACBAABA/B+AB|AABCC+AC*ACAB",
          {309356656080},
          BK_FIRST_WINS}},
    {.file = "match3-utf16.txt",
     .cursor = 3,
     .undone = 1,
     .opened = {"FBAADCBAA/EDEFACEFB/EAEFDBDCA/BAACCDCFF/ACEFDBECB/CEAABAFFC", {300}, BK_ONGOING},
     .redone = {"FBACEFBAA/EDEEDCEFB/EAEAACDCA/BAADDBDFF/ACEADBECB/CEAABAFFC", {480}, BK_ONGOING},
     .play_on = "c4-d4, a3-b3, d3-e3, a4-b4",
     .finished = {"ECBADFBAA/DBAEECEFB/FDEAACDCA/FBDCEBDFF/ECEED-BECB/CEAA-BAFFC",
                  {840},
                  BK_FIRST_WINS}},
};

#endif

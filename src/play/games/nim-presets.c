#include "play/games/nim-presets.h"

#include <glib/gi18n.h>

#include "play/games/nim-recipe.h"
#include "rules/notation/nim-notation.h"

static const NimPreset presets[] = {
  {
      .id = "classic",
      .title = N_ ("Three rows"),
      .summary = N_ ("Classic Nim"),
      .classic = "nim(3,4,5)",
      .recipe = "nim([1..5],[3..7],[4..9])",
      .emblem = "|||\n"
                "||||\n"
                "|||||",
  },
  {
      .id = "random",
      .title = N_ ("Many rows"),
      .summary = N_ ("A bigger game of Nim"),
      .classic = "nim(2,4,5,7,8)",
      .recipe = "nim([1..9],[1..9],[2..9],[4..9][|,[1..9]])",
      .emblem = "||\n"
                "||||\n"
                "|||||\n"
                "|||||||\n"
                "||||||||",
  },
  {
      .id = "marienbad",
      /* Translators: the game of the film "Last Year at Marienbad". */
      .title = N_ ("Marienbad"),
      .summary = N_ ("The last match loses"),
      .classic = "misere nim(1,3,5,7)",
      .recipe = "misere nim([1..2],[2..4],[4..6],[6..8])",
      .emblem = "   |\n"
                "  |||\n"
                " |||||\n"
                "|||||||",
      .goes_second = TRUE,
  },
  {
      .id = "twenty-one",
      .title = N_ ("21"),
      .summary = N_ ("Take 1, 2 or 3"),
      .classic = "sub{1,2,3}(21)",
      .recipe = "sub{1,2,3}([15..28])",
      .emblem = "        1–3\n"
                "||||||||!!!",
  },
  {
      .id = "kayles",
      .title = N_ ("Kayles"),
      .summary = N_ ("Knock gaps in a row"),
      .classic = "kayles(5,8)",
      .recipe = "kayles([3..8],[5..10])",
      .emblem = "||..|||.|||",
  },
  {
      .id = "grundy",
      .title = N_ ("Grundy’s game"),
      .summary = N_ ("Split a row unevenly"),
      .classic = "grundy(9)",
      .recipe = "grundy([7..13][|,[4..8]])",
      .emblem = "  5   ≠  3\n"
                "||||| : |||",
  },
  {
      .id = "wythoff",
      .title = N_ ("Wythoff’s game"),
      .summary = N_ ("One row, or both"),
      .classic = "wythoff(7,9)",
      .recipe = "wythoff([3..9],[10..15])",
      .emblem = "|||||!!!\n"
                "|||!!!",
  },
  {
      .id = "staircase",
      .title = N_ ("Staircase"),
      .summary = N_ ("Move them downstairs"),
      .classic = "staircase(2,3,4,2)",
      .recipe = "staircase([1..4],[1..4],[1..4],[1..3])",
      .emblem = "||/|||/||||/||",
  },
  {
      .id = "fibonacci",
      .title = N_ ("Fibonacci Nim"),
      .summary = N_ ("Up to twice as many"),
      .classic = "fibonacci(20)",
      .recipe = "fibonacci([8..30])",
      .emblem = "      ×2\n"
                "|||||!!!!..",
  },
  {
      .id = "moore",
      .title = N_ ("Moore’s Nim"),
      .summary = N_ ("Two rows at a time"),
      .classic = "moore{2}(2,3,4,5)",
      .recipe = "moore{2}([1..3],[2..5],[3..7],[4..7])",
      .emblem = "||\n"
                "|!!\n"
                "||||\n"
                "||!!!",
  },
  {
      .id = "mixed",
      .title = N_ ("Two games"),
      .summary = N_ ("Move in either one"),
      .classic = "sub{1,2}(7) + nim(1,3,3,4)",
      .recipe = "sub{1,2}([5..10]) + nim([1..3],[2..5],[3..6])",
      .emblem = "        |\n"
                "||||| + |||\n"
                "        ||||",
  },
  {
      .id = "nimble",
      .title = N_ ("Nimble"),
      .summary = N_ ("Move a coin left"),
      .classic = "nimble(1,4,4,5)",
      .recipe = "nimble([1..3],[2..5],[4..7],[5..8])",
      .move = "D-3",
  },
  {
      .id = "silver-dollar",
      .title = N_ ("Silver dollar"),
      .summary = N_ ("Slide, but don’t jump"),
      .classic = "silver-dollar(1,3,4,7)",
      .recipe = "silver-dollar([1..3],[4..6],[7..10][|,[11..12]])",
      .move = "D-2",
  },
  {
      .id = "turtles",
      .title = N_ ("Turning Turtles"),
      .summary = N_ ("Turn one coin or two"),
      .classic = "turtles(THHTH)",
      .recipe = "turtles([H|T][H|T][H|T][H|T]H[H|T][H|T])",
      .move = "B-0,E-0",
  },
  {
      .id = "mock-turtles",
      .title = N_ ("Mock Turtles"),
      .summary = N_ ("Turn up to three"),
      .classic = "mock-turtles(HHTTH)",
      .recipe = "mock-turtles([H|T][H|T][H|T][H|T]H[H|T][H|T])",
      .move = "A-0,C-0,E-0",
  },
  {
      .id = "ruler",
      .title = N_ ("Ruler"),
      .summary = N_ ("Turn a run of coins"),
      .classic = "ruler(THHTH)",
      .recipe = "ruler([H|T][H|T][H|T][H|T][H|T]H[H|T][H|T])",
      .move = "B-0,C-0,D-0,E-0",
  },
  {
      .id = "tokens",
      .title = N_ ("On a graph"),
      .summary = N_ ("Follow the arrows"),
      .classic = "graph{a>b,a>c,b>d,c>d,c>e,d>e}(a,c)",
      .recipe = "graph{a>b,a>c,b>d,b>e,c>[d|e],d>[e|f],d>g,e>f,f>g}(a,[a|b|c],[b|c|d|e])",
  },
  {
      .id = "chomp",
      .title = N_ ("Chomp"),
      .summary = N_ ("Leave the poison"),
      .classic = "chomp(5,5,5)",
      .recipe = "chomp([a=4..7],[[a]|[3..6]],[[a]|[2..4]])",
  },
};

const NimPreset *
nim_presets_list (guint *n_presets)
{
  *n_presets = G_N_ELEMENTS (presets);
  return presets;
}

const NimPreset *
nim_presets_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++) {
    if (g_strcmp0 (presets[i].id, id) == 0)
      return &presets[i];
  }
  return NULL;
}

NimPosition *
nim_preset_dup_classic (const NimPreset *self)
{
  return nim_notation_parse (self->classic, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);
}

NimPosition *
nim_preset_deal (const NimPreset *self, gboolean first_wins, const NimPosition *previous,
                 GRand *random)
{
  return nim_recipe_deal (self->recipe, first_wins ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS, previous,
                          random);
}

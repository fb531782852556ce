#include "game/nim-move-words.h"
#include "support/sample.h"

static void
test_refused (void)
{
  static const struct {
    const char *text;
    NimError code;
    const char *says;
  } cases[] = {
    { "A-3", NIM_ERROR_ILLEGAL_MOVE, "1 or 2" },
    { "A-0", NIM_ERROR_ILLEGAL_MOVE, "1 or 2" },
    { "A-1@2", NIM_ERROR_ILLEGAL_MOVE, "" },
    { "B-0", NIM_ERROR_ILLEGAL_MOVE, "" },
    { "B-1@1", NIM_ERROR_ILLEGAL_MOVE, "" },
    { "B-4", NIM_ERROR_ILLEGAL_MOVE, "only 3 matches" },
    { "B-1@1000000000000000000", NIM_ERROR_ILLEGAL_MOVE, "only 3 matches" },
    { "C-1", NIM_ERROR_ILLEGAL_MOVE, "Row C is empty" },
    { "A-1,B-1", NIM_ERROR_ILLEGAL_MOVE, "together" },
    { "A-1,A-1", NIM_ERROR_ILLEGAL_MOVE, "together" },
    { "D-1", NIM_ERROR_SYNTAX, "D-1" },
    { "ZZZZZZZZZZZZZZZZ-1", NIM_ERROR_SYNTAX, "A-2" },
    { "A-", NIM_ERROR_SYNTAX, "A-2" },
    { "A-1,", NIM_ERROR_SYNTAX, "A-2" },
    { "", NIM_ERROR_SYNTAX, "A-2" },
  };
  g_autoptr (NimPosition) position = sample_parse ("sub{1,2}(7) + nim(3,0)");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i].text);
    g_assert_null (nim_move_parse (cases[i].text, position, &error));
    g_assert_error (error, NIM_ERROR, (int) cases[i].code);
    g_assert_nonnull (strstr (error->message, cases[i].says));
  }
}

static void
test_describe (void)
{
  static const char *const cases[][5] = {
    { "nim(3,4)", "B-2", "Take 2 from row B", "took 2", "nim(3,2)" },
    { "wythoff(3,5)", "A-2,B-2", "Take 2 from row A and 2 from row B", "took 2", "wythoff(1,3)" },
    { "kayles(9)", "A-2@3", "Take 2 from the middle of row A, leaving 3 and 4", "took 2",
      "kayles(3,4)" },
    { "kayles(9)", "A-2@0", "Take 2 from row A", "took 2", "kayles(7)" },
    { "grundy(7)", "A-0@2", "Split row A into 2 and 5", "split into 2 and 5", "grundy(2,5)" },
    { "staircase(1,1,3)", "C-2", "Move 2 from row C down to row B", "moved 2 down",
      "staircase(1,3,1)" },
    { "nim(1) + staircase(2,1)", "B-2", "Take 2 from row B", "took 2", "nim(1) + staircase(0,1)" },
    { "fibonacci(20)", "A-3", "Take 3 from row A", "took 3", "fibonacci{6}(17)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimMove) move = sample_move (cases[i][1], position);
    g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
    g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_ORDER);
    g_autofree char *trace = nim_cut_dup_brief (&move->cuts[0], position, NIM_PHRASE_PAST);

    g_assert_cmpstr (words, ==, cases[i][2]);
    g_assert_cmpstr (trace, ==, cases[i][3]);
    assert_position (result, cases[i][4]);
  }
}

/* The heads at 2, 3, 5 and 10 are those rows of Nim, whose nim-sum is 14. */
static void
test_own_moves (void)
{
  g_autoptr (NimPosition) position = sample_parse ("turtles(THHTHTTTTH)");
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  const NimMove *move = analysis->winning_moves->pdata[0];
  g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
  g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_ORDER);
  g_autofree char *label = nim_cut_dup_label (&move->cuts[0], position);

  g_assert_cmpuint (analysis->value, ==, 14);
  g_assert_cmpuint (analysis->winning_moves->len, ==, 1);
  g_assert_cmpstr (words, ==, "Turn coins 4 and 10");
  g_assert_cmpstr (label, ==, "to heads");
  assert_position (result, "turtles(THHHHTTTTT)");
}

/* @line as its matches lie: a bar for each, and a space for each gap. */
static char *
draw_line (const NimPosition *position, guint line)
{
  GString *picture = g_string_new (NULL);

  for (const NimPart *part = position->parts; part < position->parts + position->n_parts; part++) {
    if (part->place.line != line || part->rows[0] == 0)
      continue;
    while (picture->len < part->place.skipped + part->place.gaps)
      g_string_append_c (picture, ' ');
    for (guint64 i = 0; i < part->rows[0]; i++)
      g_string_append_c (picture, '|');
  }

  return g_string_free (picture, FALSE);
}

/* Makes @cut in a drawn line, as a hand would on a table. */
static void
cut_line (GString *picture, const NimPosition *position, const NimCut *cut)
{
  guint line = position->parts[cut->row].place.line;
  guint64 passed = cut->kept;
  gsize at = 0;

  for (guint row = 0; row < cut->row; row++)
    passed += position->parts[row].place.line == line ? position->rows[row] : 0;
  while (picture->str[at] != '|' || passed-- > 0)
    at++;

  if (cut->taken == 0)
    g_string_insert_c (picture, (gssize) at, ' ');
  memset (picture->str + at, ' ', cut->taken);
}

static NimMove *
pick_move (const NimPosition *position, GRand *rand)
{
  g_auto (NimMoveIter) iter = { .position = position };
  NimMove *move = NULL;

  for (int seen = 1; nim_move_iter_next (&iter); seen++) {
    if (g_rand_int_range (rand, 0, seen) == 0) {
      nim_move_free (move);
      move = nim_move_copy (iter.move);
    }
  }

  return move;
}

static void
test_rows_stay_where_they_lie (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);

  for (int game = 0; game < 100; game++) {
    g_autoptr (NimPosition) position =
        sample_parse ("kayles(11) + nim(2) + grundy(9) + lasker(8) + octal{4.37}(12)");
    GString *lines[5];
    NimMove *move;

    for (guint line = 0; line < G_N_ELEMENTS (lines); line++)
      lines[line] = g_string_new_len ("||||||||||||", (gssize) position->rows[line]);

    while ((move = pick_move (position, rand)) != NULL) {
      g_autoptr (NimPosition) before = position;

      cut_line (lines[before->parts[move->part].place.line], before, move->cuts);
      position = nim_move_dup_result (move, before);
      nim_move_free (move);
      for (guint line = 0; line < G_N_ELEMENTS (lines); line++) {
        g_autofree char *drawn = draw_line (position, line);
        g_autofree char *expected = g_strchomp (g_strdup (lines[line]->str));

        g_assert_cmpstr (drawn, ==, expected);
      }
    }
    for (guint line = 0; line < G_N_ELEMENTS (lines); line++)
      g_string_free (lines[line], TRUE);
  }
}

/* Stored moves count each piece as a row, while words use the names on the board. */
static void
test_names_of_pieces (void)
{
  static const char *const moves[][2] = {
    { "A-2@1", "Take 2 from the middle of row A, leaving 1 and 6" },
    { "B-1@2", "Take 1 from the middle of row A2, leaving 2 and 3" },
    { "D-1", "Take 1 from row B" },
    { "A-1", "Take 1 from row A1" },
    { "C-1@0", "Take 1 from row A3" },
  };
  g_autoptr (NimPosition) position = sample_parse ("kayles(9,4)");
  g_autoptr (NimPosition) typed = sample_parse ("kayles(0,2,2,3)");

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (NimPosition) before = position;
    g_autoptr (NimMove) move = nim_move_parse (moves[i][0], before, NULL);
    g_autofree char *words = nim_move_dup_words (move, before, NIM_PHRASE_ORDER);
    g_autofree char *stored = nim_move_to_string (move, before);

    g_assert_cmpstr (words, ==, moves[i][1]);
    g_assert_cmpstr (stored, ==, moves[i][0]);
    position = nim_move_dup_result (move, before);
  }

  g_assert_true (nim_position_equal (position, typed));
  g_assert_false (nim_position_looks_same (position, typed));
  g_assert_cmpstr (NIM_NAME_OF_ROW (typed, 3), ==, "D");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/core/move/refused", test_refused);
  g_test_add_func ("/core/move/describe", test_describe);
  g_test_add_func ("/core/move/own-moves", test_own_moves);
  g_test_add_func ("/core/move/rows-stay-where-they-lie", test_rows_stay_where_they_lie);
  g_test_add_func ("/core/move/names-of-pieces", test_names_of_pieces);

  return g_test_run ();
}

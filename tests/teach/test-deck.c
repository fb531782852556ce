#include <glib/gstdio.h>
#include <sys/resource.h>

#include "base/nim-file.h"
#include "base/nim-save.h"
#include "support/sample.h"
#include "teach/deck/nim-deck.h"

static NimDeck *
read_bytes (const char *bytes, gsize length, GError **error)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_autofree char *text = nim_stream_read_text (stream, error);

  return text != NULL ? nim_deck_parse (text, NIM_MAX_ROWS_ON_BOARD, error) : NULL;
}

/* "title|position|note;" for each slide, with "!" and its number for a line that was not read. */
static char *
summarise (const NimDeck *deck)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < deck->slides->len; i++) {
    const NimSlide *slide = deck->slides->pdata[i];
    const char *keyword = nim_slide_kind_get_keyword (slide->kind);
    g_autofree char *position = slide->problem != NULL ? g_strdup_printf ("!%u", slide->line)
                                : keyword != NULL      ? g_strconcat ("@", keyword, NULL)
                                                       : nim_position_to_string (slide->position);

    g_string_append_printf (text, "%s|%s|%s;", slide->title != NULL ? slide->title : "", position,
                            slide->note != NULL ? slide->note : "");
  }

  return g_string_free (text, FALSE);
}

static void
assert_reads (const char *bytes, gsize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimDeck) deck = read_bytes (bytes, length, &error);
  g_autofree char *summary = NULL;

  g_assert_no_error (error);
  summary = summarise (deck);
  g_assert_cmpstr (summary, ==, expected);
}

static void
test_forms (void)
{
  static const char *const cases[][2] = {
    { "# A\n3 4 5\n> B\nmisere 1\n", "A|nim(3,4,5)|B;|misere nim(1)|;" },
    { "\r\n#A\r\r3 4\r\n>B\u2028>C\n\n\x1a", "A|nim(3,4)|B\nC;" },
    { "\ufeff## A\n1\n\ufeff# B\n2", "A|nim(1)|;B|nim(2)|;" },
    { "# Lecture\n\n# First\n1\n", "Lecture — First|nim(1)|;" },
    { "# A\n> B\n1\n", "A|nim(1)|B;" },
    { "@slide\u00a0\n@text\u00a0A\n@graph\u3000 2\n", "|@slide|;|@graph|;" },
    { "＃ 一\n1\n＞ 二\n", "一|nim(1)|二;" },
    { "1\n> Ask,\n> then tell\n", "|nim(1)|Ask,\nthen tell;" },
    { "1. 3 4 5\n2. 1 2 3\n", "|nim(3,4,5)|;|nim(1,2,3)|;" },
    { "a) 3 4 5\nb) 1 2 3\n", "|nim(3,4,5)|;|nim(1,2,3)|;" },
    { "3,4,5\n,,\n1,2\n", "|nim(3,4,5)|;|nim(1,2)|;" },
    { "# One, two\n1, 2\n", "One, two|nim(1,2)|;" },
    { "# Row A, Row B\n1 2\n", "Row A, Row B|nim(1,2)|;" },
    { "| ||| |||||\n|| ||\n", "|nim(1,3,5)|;|nim(2,2)|;" },
    /* Treblecross counted matches in version 1. */
    { "treblecross(6)\n", "|octal{0.007}(8)|;" },
    { "@nimbery 1\ntreblecross(6)\n@moves A-3\n", "|octal{0.007}(6)|;" },
    { "@nimbery 1\nRow A,Row B\n3,4\n", "|nim(3,4)|;" },
    /* Tables with a header. */
    { "No,Row A,Row B,Row C\n1,3,4,5\n2,1,2,3\n", "|nim(3,4,5)|;|nim(1,2,3)|;" },
    { "Row A,Row B,Row C,Nim-sum\n3,4,5,2\n", "|nim(3,4,5)|;" },
    { ",a,b,c\n0,3,4,5\n", "|nim(3,4,5)|;" },
    { "# Saved today\nC,B,A\n5,4,3\n,2,1\n", "|nim(3,4,5)|;|nim(1,2)|;" },
    { ",0,1,2\n0,3,4,5\n", "|nim(3,4,5)|;" },
    { "#\theap_1\theap_2\tWinning row\n#1\t3\t4\t2\n", "|nim(3,4)|;" },
    { "Row,A,B,N\n1,3,4,7\n", "|nim(3,4)|;" },
    { "Heaps,RowA,RowB\n2,3,4\n", "|nim(3,4)|;" },
    { "Nr;Stapel 1;Stapel 2\n1;3,0;4,0\n", "|nim(3,4)|;" },
    { "№;Кучка 1;Кучка 2;Ответ\n1;3;4;7\n", "|nim(3,4)|;" },
    { "Title,Position,Winner\nWarm-up,3 4 5,1\n", "Warm-up|nim(3,4,5)|;" },
    { "TÍTULO;POSICIÓN;NOTA\nA;3,4;\"B;\nC\"\n", "A|nim(3,4)|B;\nC;" },
    { "Title,Heaps\nA,3,4,5\n", "A|nim(3,4,5)|;" },
    { "Homework 2\n2026-03-04\n\nHeap 1;Heap 2\n3;4\n", "|nim(3,4)|;" },
    { "A,B,Misère\n1,1,1\n1,2,no\n1,3,\n1,4,maybe\n",
      "|misere nim(1,1)|;|nim(1,2)|;|nim(1,3)|;|!5|;" },
    { "Game,A,B\nkayles,3,4\nnormal,1,2\n", "|kayles(3,4)|;|nim(1,2)|;" },
    { "Game,A,B\n1,3,4\n", "|nim(3,4)|;" },
    { "Kind,A,B\nMisère,3,4\n", "|misere nim(3,4)|;" },
    { "| A | B |\n|---|:-:|\n| 3 | 4 |\n", "|nim(3,4)|;" },
    { "No  Row A  Row B  XOR\n 1      3      4    7\n", "|nim(3,4)|;" },
    { "A,B\n1,2\nNo,A,B\n1,3,4\n", "|nim(1,2)|;|nim(3,4)|;" },
    { "No,A,B\n1,3,4\nTotal,3,4\n2,3,4,5\n3,#N/A,4\n4,\"1,250\",4\n5,,\n",
      "|nim(3,4)|;|!3|;|!4|;|!5|;|!6|;|!7|;" },
    { "Left,Right\n3,4\n1,—\n2,NA\n", "|nim(3,4)|;|nim(1)|;|nim(2)|;" },
    { "Первая кучка;Вторая кучка\n3;4\n", "|nim(3,4)|;" },
    { "Heaps,,,Answer\n3,4,5,N\n", "|nim(3,4,5)|;" },
    { "Position,Rule\n7,\"1,2\"\n", "|!2|;" },
    { "Title,A,B\nA sum of two,1,2\nОбщий итог,1,2\n", "A sum of two|nim(1,2)|;Общий итог|!3|;" },
    { "| 0 | 1 | 2 |\n|--:|--:|--:|\n| 3 | 4 | 5 |\n", "|nim(3,4,5)|;" },
    /* Tables with none. */
    { "| 3 | 4 |\n|---|---|\n| 1 | 2 |\n", "|nim(3,4)|;|nim(1,2)|;" },
    { "Homework,2,\n3,4,5\n", "|nim(3,4,5)|;" },
    { "\"1,250\",17,6\n", "|!1|;" },
    { "3,0;4,0\n1,0;2,0\n", "|!1|;|!2|;" },
    { "3,4,5\n#DIV/0!,4,5\n1,2\n", "|nim(3,4,5)|;|!2|;|nim(1,2)|;" },
    { "3\n#ЗНАЧ!\n4\n", "|nim(3)|;|!2|;|nim(4)|;" },
    { "3,4,5,,2\n1,2,3,,0\n", "|!1|;|!2|;" },
    { "3\t4\t5\t\t2\n1\t2\t3\t\t0\n", "|!1|;|!2|;" },
    { ",3,,4,,5\n,1,,2,,\n", "|nim(3,4,5)|;|nim(1,2)|;" },
    { "1,2,3\n2,4,6\n3,5,6\n", "|nim(1,2,3)|;|nim(2,4,6)|;|nim(3,5,6)|;" },
    { "A,B,C\n1,4,3\n2,1,2\n3,5,5\n", "|nim(1,4,3)|;|nim(2,1,2)|;|nim(3,5,5)|;" },
    { "#1,3,4\n#2,1,2\n", "|!1|;|!2|;" },
    { "1\t3 4 5\n2\t1 2 3\n", "|!1|;|!2|;" },
    { "\"3,4,5\",2\n", "|!1|;" },
    { "Row A,Row B,Row C\n3,4,5\n1,,2\n,,\n", "|nim(3,4,5)|;|nim(1,2)|;" },
    { "sep=;\nX;Y\n# A;\n3;4\n>\u00a0B;\n", "A|nim(3,4)|B;" },
    { "# A\t\t\n3\t4\t5\n\t> B\t\n", "A|nim(3,4,5)|B;" },
    { "\"Position\"\n\"# A, \"\"B\"\"\",\"\"\n\"sub{1,2}(7)\",\"nim(1,3)\"\n\"\",\"\"\n",
      "A, \"B\"|sub{1,2}(7) + nim(1,3)|;" },
    { "1,2\n\"> One\r\nTwo\",\nx,\n", "|nim(1,2)|One\nTwo;|!4|;" },
    { "\"> Never closed\n1\n", "|!1|;|nim(1)|;" },
    { "@nimbery 1,,\n# A,,\n1,2,3\n@moves A-1,,\n", "A|nim(1,2,3)|;" },
    /* Only a first line is a heading, and never one that may be a position with a slip in it. */
    { "Позиции\n1\n", "|nim(1)|;" },
    { "Title\nHeader\n1\n", "|!2|;|nim(1)|;" },
    { "Nim positions\n1\n", "|nim(1)|;" },
    { "Homework 2\n1\n", "|nim(1)|;" },
    { "Saved on 2026-03-04\n1\n", "|nim(1)|;" },
    { "misere x\n1\n", "|!1|;|nim(1)|;" },
    { "misre 1 3 5 7\n3 4 5\n", "|!1|;|nim(3,4,5)|;" },
    { "misre 1,3,5\n3,4,5\n", "|!1|;|nim(3,4,5)|;" },
    { "Kales 5\n3 4 5\n", "|!1|;|nim(3,4,5)|;" },
    { "kayles\n3 4 5\n", "|!1|;|nim(3,4,5)|;" },
    { "hackenbush(3)\n3 4 5\n", "|!1|;|nim(3,4,5)|;" },
    { "3 x\n1\n", "|!1|;|nim(1)|;" },
    { "# A\nx\n> B\n1\n", "A|!2|B;|nim(1)|;" },
    /* Games. */
    { "2\n@moves A-3\n@opponent hard\n", "|nim(2)|;|!2|;|!3|;" },
    { "@moves A-1\n2\n@moves A-1\n@played 2\n@what\n", "|!1|;|nim(2)|;|!4|;|!5|;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimDeck) deck = nim_deck_parse (cases[i][0], NIM_MAX_ROWS, NULL);
    g_autofree char *saved = nim_deck_to_string (deck);
    g_autoptr (NimDeck) again = nim_deck_parse (saved, NIM_MAX_ROWS, NULL);
    g_autofree char *saved_again = nim_deck_to_string (again);

    assert_reads (cases[i][0], strlen (cases[i][0]), cases[i][1]);
    g_assert_cmpstr (saved_again, ==, saved);
    g_assert_cmpuint (again->slides->len, ==, deck->slides->len);
    for (guint j = 0; j < deck->slides->len; j++) {
      const NimPosition *read = ((NimSlide *) deck->slides->pdata[j])->position;
      const NimPosition *reread = ((NimSlide *) again->slides->pdata[j])->position;

      g_assert_true (read == NULL ? reread == NULL : nim_position_equal (read, reread));
    }
  }
}

static void
test_remarks (void)
{
  static const char *const cases[][2] = {
    { "Row A,Row B\n3,4\n", NULL },
    { "No,A,B,Nim-sum\n1,3,4,7\n", "Columns “No” and “Nim-sum” were left out." },
    { ",a,b\n0,3,4\n", "Column 1 was left out." },
    { "| A | B |\n|---|---|\n| 3 | 4 |\n", NULL },
    { "Homework 2\nA,B\n3,4\n", "Line 1, “Homework 2”, was taken for a heading." },
    { "Homework 2\n3 4\n", "Line 1, “Homework 2”, was taken for a heading." },
    { "0,3,4\n1,1,2\n2,5,5\n", "The first column counts*" },
    { "1,3,4\n2,1,2\n4,5,5\n", NULL },
    { "A,B,C\n3,4,\n1,-,2\n", NULL },
    { "A,B,C\n3,4,5\n1,,2\n", "Line 3 has an empty cell*" },
    { "C,B,A\n3,4,\n,1,2\n1,,2\n", "Lines 2 and 4 have empty cells*" },
    { "3\t4\t5\n1\t\t2\n", "Line 2 has an empty cell*" },
    { "3\t4\t5\n\t1\t2\n", "Line 2 has an empty cell*" },
    { ";;4;5\n;1;2;3\n", "Line 1 has an empty cell*" },
    { "# Week 1\t\t\t\n\t3\t4\t5\n\t1\t2\t3\n", NULL },
    { "treblecross 5\ntreblecross 6\n", "Treblecross on n cells* on that row." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimDeck) deck = nim_deck_parse (cases[i][0], NIM_MAX_ROWS, NULL);
    g_autofree char *remarks = nim_deck_dup_remarks (deck);

    g_assert_cmpuint (deck->remarks->len, ==, cases[i][1] != NULL);
    if (remarks != NULL && !g_pattern_match_simple (cases[i][1], remarks))
      g_test_fail_printf ("“%s” is not “%s”", remarks, cases[i][1]);
  }
}

static void
test_unclear_headers (void)
{
  static const char *const tables[] = {
    "Foo,Bar\n3,4\n",         "Position,A,B\n1,3,4\n",
    "p1,p2,q1,q2\n1,2,3,4\n", "Heap,Size\n1,3\n",
    "Pile,Stones\n1,3\n",     "Position,Heaps\n1,3 4\n",
    "A,B,A,B\n1,2,3,4\n",     "Homework\nEins;Zwei\n3;4\n",
    "1,3,4\n2,1,2\n3,5,5\n",  "Homework\n0;7;5\n# A;;\n1;8;9\n2;6;6\n"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (nim_deck_parse (tables[i], NIM_MAX_ROWS, &error));
    g_assert_error (error, NIM_ERROR, NIM_ERROR_AMBIGUOUS);
  }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize length;
    g_autofree char *bytes = g_convert ("\ufeff# Café – €\r\nmisère 1–3\r\n", -1, encodings[i],
                                        "UTF-8", NULL, &length, NULL);

    assert_reads (bytes, length, "Café – €|misere nim(1,3)|;");
  }
}

static void
test_other_encodings_are_refused (void)
{
  static const char *const encodings[][3] = {
    { "WINDOWS-1251", "1\r2\r\n# Разминка\n3\n", "Line 3 " },
    { "WINDOWS-1252", "1\n# Café", "Line 2 " },
    { "UTF-16LE", "1\n2\n", "Line 1 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autoptr (GError) error = NULL;
    gsize length;
    g_autofree char *bytes =
        g_convert (encodings[i][1], -1, encodings[i][0], "UTF-8", NULL, &length, NULL);

    g_assert_null (read_bytes (bytes, length, &error));
    g_assert_true (g_str_has_prefix (error->message, encodings[i][2]));
    g_assert_nonnull (strstr (error->message, "Save As"));
  }
}

static void
test_refusals (void)
{
  g_autoptr (GString) many = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_bytes ("PK\3\4\0\0"
                             "1 2",
                             9, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_SYNTAX);
  g_clear_error (&error);

  g_assert_null (nim_deck_parse ("@nimbery 3\n1\n", NIM_MAX_ROWS, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_NEWER);
  g_clear_error (&error);

  for (guint i = 0; i <= NIM_MAX_SLIDES; i++)
    g_string_append (many, "1\n");
  g_assert_null (nim_deck_parse (many->str, NIM_MAX_ROWS, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_LIMIT);
}

static void
test_version_1 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "teach/samples/deck-v1.nimbery", NULL));
  g_autofree char *text = nim_file_read_text (file, NULL);
  g_autoptr (NimDeck) deck = nim_deck_load (file, NIM_MAX_ROWS_ON_BOARD, NULL);
  g_autoptr (NimGame) game = nim_slide_create_game (deck->slides->pdata[2], NIM_OPPONENT_NONE);
  g_autofree char *summary = summarise (deck);
  g_autofree char *saved = nim_deck_to_string (deck);

  g_assert_cmpstr (summary, ==,
                   "Warm-up: <3 & 100% of $5 \\ ещё 一|nim(3,4,5)|"
                   "Ask who wins before revealing.\n\n  Then take a vote,,;"
                   "|!10|Kept, although it cannot be read.;"
                   "A game|misere sub{1,2}(7) + nim(1,3)|;");
  assert_position (nim_game_get_position (game), "misere sub{1,2}(5) + nim(1,0)");
  g_assert_cmpuint (nim_game_get_length (game), ==, 3);
  g_assert_cmpint (nim_game_get_opponent (game), ==, NIM_OPPONENT_HARD);
  g_assert_cmpint (nim_game_get_player_at (game, 0), ==, NIM_PLAYER_TWO);
  g_assert_cmpstr (strchr (saved, '\n'), ==, strchr (text, '\n'));
}

static void
test_version_2 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "teach/samples/deck-v2.nimbery", NULL));
  g_autofree char *text = nim_file_read_text (file, NULL);
  g_autoptr (NimDeck) deck = nim_deck_load (file, NIM_MAX_ROWS_ON_BOARD, NULL);
  g_autofree char *summary = summarise (deck);
  g_autofree char *saved = nim_deck_to_string (deck);

  g_assert_cmpstr (
      summary, ==,
      "Six cells|octal{0.007}(8)|;|!10|;Bouton’s theorem|@slide|State it.;|nim(3,4,5)|;"
      "|@lesson|;|@result|;|@values|;|@graph|;");
  g_assert_cmpstr (saved, ==, text);
}

static char *
dup_random_words (GRand *random)
{
  static const char *const pieces[] = { "a", " ", "\n", "\r", ",", ";",  "\"",     "#",
                                        ">", "@", "\t", "я",  "1", "\\", "\u2028", "\u00a0" };
  GString *words = g_string_new (NULL);

  for (guint i = sample_between (random, 0, 8); i > 0; i--)
    g_string_append (words, pieces[sample_between (random, 0, G_N_ELEMENTS (pieces) - 1)]);
  return g_string_free (words, FALSE);
}

static void
test_any_words_come_back (void)
{
  g_autoptr (GRand) random = sample_random ();
  g_autoptr (NimSlide) bare = nim_slide_new_from_text ("1, 2", NIM_MAX_ROWS);

  for (guint i = 0; i < 2000; i++) {
    g_autoptr (NimDeck) deck = nim_deck_new ();
    g_autofree char *title = dup_random_words (random);
    g_autofree char *note = dup_random_words (random);
    g_autofree char *saved = NULL;
    g_autofree char *summary = NULL;

    g_ptr_array_add (deck->slides, nim_slide_with_words (bare, title, note));
    saved = nim_deck_to_string (deck);
    summary = summarise (deck);
    assert_reads (saved, strlen (saved), summary);
  }
}

static void
test_game_that_outgrew_the_board (void)
{
  g_autoptr (GString) text = g_string_new ("kayles(9");
  g_autoptr (NimDeck) deck = NULL;
  g_autoptr (NimGame) game = NULL;

  for (guint row = 1; row < NIM_MAX_ROWS_ON_BOARD; row++)
    g_string_append (text, ",9");
  g_string_append (text, ")\n@moves A-1@4 A-1@1 A-1\n");
  deck = nim_deck_parse (text->str, NIM_MAX_ROWS_ON_BOARD, NULL);

  g_assert_no_error (((NimSlide *) deck->slides->pdata[0])->problem);
  game = nim_slide_create_game (deck->slides->pdata[0], NIM_OPPONENT_NONE);
  g_assert_cmpuint (nim_game_get_length (game), ==, 3);
  g_assert_cmpuint (nim_game_get_position (game)->n_rows, ==, NIM_MAX_ROWS_ON_BOARD + 2);
}

/* A limit on the size of files stands in for a full disk. */
static void
test_failed_save_keeps_the_file (void)
{
  g_autofree char *folder = g_dir_make_tmp ("nimbery-test-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "deck", NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "link", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  struct rlimit old;

  g_assert_true (nim_save (file, "first", 5, NULL));
  g_assert_true (g_file_make_symbolic_link (link, "deck", NULL, NULL));
  g_assert_true (nim_save (link, "1 2 3", 5, NULL));

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &old));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, old.rlim_max }));
  nim_save (file, "4 5 6 7", 7, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &old));

  g_assert_nonnull (error);
  text = nim_file_read_text (file, NULL);
  g_assert_cmpstr (text, ==, "1 2 3");
  g_assert_true (g_file_delete (link, NULL, NULL) && g_file_delete (file, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/teach/deck/forms", test_forms);
  g_test_add_func ("/teach/deck/remarks", test_remarks);
  g_test_add_func ("/teach/deck/unclear-headers", test_unclear_headers);
  g_test_add_func ("/teach/deck/other-encodings-are-refused", test_other_encodings_are_refused);
  g_test_add_func ("/teach/deck/version-2", test_version_2);
  g_test_add_func ("/teach/deck/encodings", test_encodings);
  g_test_add_func ("/teach/deck/refusals", test_refusals);
  g_test_add_func ("/teach/deck/version-1", test_version_1);
  g_test_add_func ("/teach/deck/any-words-come-back", test_any_words_come_back);
  g_test_add_func ("/teach/deck/game-that-outgrew-the-board", test_game_that_outgrew_the_board);
  g_test_add_func ("/teach/deck/failed-save-keeps-the-file", test_failed_save_keeps_the_file);

  return g_test_run ();
}

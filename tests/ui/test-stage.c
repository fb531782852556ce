/* What the audience sees can be read from the back row: every screen of many talks is laid out in
 * the real stage, at the sizes of three projectors. */

#include "config.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "learn/nim-course.h"
#include "teach/deck/nim-ready-decks.h"
#include "teach/talk/nim-talk.h"
#include "ui/board/nim-board-private.h"
#include "ui/nim-theme.h"
#include "ui/teach/talk/nim-stage.h"

#define MOST_ROWS 6U
#define LINES_IN_HEIGHT 30.0

static const GtkRequisition projectors[] = { { 1024, 768 }, { 1920, 1080 }, { 3840, 2160 } };

static gsize n_projectors = G_N_ELEMENTS (projectors);

static const char positions[] =
    "3 4 5\n"
    "21 13 30 17 9 1\n"
    "100 200 300 400 500 600\n"
    "1000000 3 5\n"
    "1000000 999999 123456 654321 77777 1\n"
    "1000000000000000000 999999999999999999 123456789012345678 987654321098765432 5555555555 1\n"
    "1000000000000000000 1000000000000000000\n"
    "misere 1 3 5 7 9 11\n"
    "misere 1000000000000000000 1 1\n"
    "sub{1,3,4}(20) + nim(21,13,30,17,9)\n"
    "sub{1,3,4}(1000000000000000000) + nim(999999999999999999,123456789012345678,3,4,5)\n"
    "sub{2,5,7,11,13,17,19,23}(100,99,98,97,96,95)\n"
    "sub{1..999999999}(1000000000000000000,123456789012345678) + nim(1,2,3,4)\n"
    "misere sub{1,2,3}(1000000000000000000)\n"
    "kayles(11,7)\n"
    "kayles(1000000000000000000,123456789012345678,70,50,30,11)\n"
    "grundy(9,4) + lasker(3,1,2,6)\n"
    "lasker(1000000000000000000,999999999999999999,3,4,5,6)\n"
    "take{n % k == 0 and k < n}(120,77,60,36,12,9)\n"
    "wythoff(7,9)\n"
    "wythoff(1000000000000000000,777777777777777777)\n"
    "wythoff(7,9) + staircase(2,3) + fibonacci(20) + kayles(9)\n"
    "moore{2}(15,3,8,18,1,2)\n"
    "moore{3}(1000000000000000000,999999999999999999,123456789012345678,987654321098765432,5,1)\n"
    "staircase(2,3,4,2,1,5)\n"
    "staircase(1000000000000000000,999999999999999999,123456789012345678,4,987654321098765432,5)\n"
    "staircase(1000000000000000000,2,3) + wythoff(3,4) + nim(123456789012345678)\n"
    "fibonacci(100)\n"
    "fibonacci(1000000000000000000)\n"
    "grundy(1000000000000000000) + nim(1000000000000000000,1,2,3,4)\n";

static double
get_text_size (GtkLabel *label)
{
  PangoAttrIterator *style = pango_attr_list_get_iterator (gtk_label_get_attributes (label));
  int size = ((PangoAttrSize *) pango_attr_iterator_get (style, PANGO_ATTR_ABSOLUTE_SIZE))->size;

  pango_attr_iterator_destroy (style);
  return pango_units_to_double (size);
}

/* A lone board of sites has none. */
static gboolean
has_rows (const NimBoard *board)
{
  return gtk_widget_get_visible (GTK_WIDGET (board)) && board->frame != NULL;
}

static double
find_smallest_text (NimStage *stage)
{
  double smallest = G_MAXDOUBLE;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stage)); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (gtk_widget_get_visible (child) && GTK_IS_LABEL (child))
      smallest = MIN (smallest, get_text_size (GTK_LABEL (child)));
    else if (NIM_IS_BOARD (child) && has_rows (NIM_BOARD (child)))
      smallest = MIN (smallest, NIM_BOARD (child)->layout.smallest);
  }

  return smallest;
}

/* All of the picture; the column that the words are about; and a question's numbers in full. */
static gboolean
shows_enough (const NimBoard *board, const NimScreen *screen)
{
  const NimLayout *layout = &board->layout;
  guint64 focus = screen->step->frame->focus & nim_frame_get_columns (screen->step->frame);
  g_autofree char *longest = nim_layout_dup_number (layout, screen->step->frame->room);

  return layout->width <= board->space.width && layout->height <= board->space.height &&
         (focus == 0 || (layout->hidden & nim_bit (nim_count_digits (focus) - 1)) == 0) &&
         (screen->question == NULL ||
          g_str_equal (longest, NIM_GROUPED (screen->step->frame->room)));
}

/* Every label is on the screen, and has the height for all its lines. */
static gboolean
shows_all_words (GtkWidget *stage)
{
  for (GtkWidget *child = gtk_widget_get_first_child (stage); GTK_IS_LABEL (child);
       child = gtk_widget_get_next_sibling (child)) {
    GtkAllocation place;
    int height;

    if (!gtk_widget_get_visible (child))
      continue;
    gtk_widget_get_allocation (child, &place);
    pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (child)), NULL, &height);
    if (height > place.height + 2 || place.y + height > gtk_widget_get_height (stage))
      return FALSE;
  }
  return TRUE;
}

static void
check_screen (NimStage *stage, NimScreen *screen, const char *cue)
{
  const NimBoard *board = nim_stage_get_board (stage);

  if (screen->step->frame != NULL && screen->step->frame->position->n_rows > MOST_ROWS)
    return;

  nim_stage_show (stage, screen);
  for (gsize i = 0; i < n_projectors; i++) {
    GtkRequisition size = projectors[i];

    gtk_widget_measure (GTK_WIDGET (stage), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate (GTK_WIDGET (stage), size.width, size.height, -1, NULL);
    if (find_smallest_text (stage) < size.height / LINES_IN_HEIGHT ||
        !shows_all_words (GTK_WIDGET (stage)) ||
        (has_rows (board) && !shows_enough (board, screen))) {
      g_test_message ("%s, “%s”, at %d: text of %.1f", cue, screen->step->title, size.height,
                      find_smallest_text (stage));
      g_test_fail ();
    }
  }
}

/* Takes @cues. */
static void
check_talk (GPtrArray *cues)
{
  g_autoptr (NimTalk) talk = nim_talk_new (cues, 0);
  NimStage *stage = g_object_new (NIM_TYPE_STAGE, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", stage, NULL);

  for (gboolean more = TRUE; more; nim_talk_step (talk, 1)) {
    g_autoptr (NimScreen) screen = NULL;
    guint index;

    while (nim_talk_count_screens (talk, &index) == 0)
      g_main_context_iteration (NULL, TRUE);
    screen = nim_talk_dup_audience_screen (talk);
    check_screen (stage, screen, ((NimCue *) cues->pdata[nim_talk_get_cue (talk)])->name);
    more = nim_talk_can_step (talk, 1);
  }

  gtk_window_destroy (window);
}

static void
check_deck (const char *text)
{
  g_autoptr (NimDeck) deck = nim_deck_parse (text, NIM_MAX_ROWS, NULL);
  GPtrArray *cues = nim_cues_from_slides (deck->slides);

  g_assert_cmpuint (cues->len, ==, deck->slides->len);
  check_talk (cues);
}

static void
test_positions (void)
{
  check_deck (positions);
}

/* Up to six rows under any mix of rules, with sizes of any number of digits. */
static void
test_random_positions (void)
{
  static const char *const games[] = { "nim(#)",           "nim(#,#,#)",        "sub{1,3,4}(#)",
                                       "sub{1..77777}(#)", "kayles(#)",         "lasker(#)",
                                       "staircase(#,#)",   "staircase(#,#,#,#)" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < (g_test_thorough () ? 600U : 15U); i++) {
    gint32 most_digits = g_rand_int_range (random, 1, 19);

    for (gint32 n_games = g_rand_int_range (random, 1, 5); n_games > 0; n_games--) {
      for (const char *next = games[g_rand_int_range (random, 0, G_N_ELEMENTS (games))];
           *next != '\0'; next++) {
        if (*next != '#')
          g_string_append_c (text, *next);
        for (gint32 digits = *next == '#' ? g_rand_int_range (random, 0, most_digits) + 1 : 0;
             digits > 0; digits--)
          g_string_append_c (text, (char) g_rand_int_range (random, '1', '9' + 1));
      }
      g_string_append (text, n_games > 1 ? " + " : "\n");
    }
  }

  check_deck (text->str);
}

static void
test_long_words (void)
{
  g_autoptr (GString) text = g_string_new ("@text");
  g_autofree char *deck = NULL;

  for (guint i = 0; i < 30; i++) {
    if (i % 7 < 6)
      g_string_append_printf (text, " Widely wandering words, with $2^{m+%u}$ among them.", i);
    else
      g_string_append_printf (text, "\n@text $a_%u \\oplus b = 0$\n@text", i);
  }
  deck = g_strdup_printf ("@nimbery 2\n# Words\n@slide\n%1$s\n@ask Well?\n"
                          "# Rows\nsub{1,2}(7) + kayles(5) + nim(1,3,4)\n%1$s\n@reveal nothing\n"
                          "@result powers-of-two\n%1$s\n@values kayles\n%1$s\n@graph 1 2\n%1$s\n",
                          text->str);
  check_deck (deck);
}

static void
test_ready_decks (void)
{
  for (const NimReadyDeck *ready = nim_ready_decks_list (); ready->id != NULL; ready++) {
    g_autoptr (NimDeck) deck = nim_ready_deck_load (ready);

    check_talk (nim_cues_from_slides (deck->slides));
  }
}

static void
test_lessons (void)
{
  NimCourse *course = nim_course_get ();

  for (guint i = 0; i < course->lessons->len; i++)
    check_talk (nim_cues_from_lesson (nim_course_get_lesson (course, course->lessons->pdata[i])));
}

static double
measure_share_of_board (NimStage *stage, int width, int height)
{
  gtk_widget_measure (GTK_WIDGET (stage), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (stage), width, height, -1, NULL);
  return (double) gtk_widget_get_height (GTK_WIDGET (nim_stage_get_board (stage))) / height;
}

/* This is the console's picture in a window as small as a phone. */
static void
test_a_small_stage_is_a_miniature (void)
{
  g_autoptr (NimDeck) deck = nim_deck_parse ("3 4 5\n@text Who wins?", NIM_MAX_ROWS, NULL);
  g_autoptr (NimTalk) talk = nim_talk_new (nim_cues_from_slides (deck->slides), 0);
  g_autoptr (NimScreen) screen = nim_talk_dup_audience_screen (talk);
  NimStage *stage = g_object_new (NIM_TYPE_STAGE, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", stage, NULL);
  double share;

  nim_stage_show (stage, screen);
  share = measure_share_of_board (stage, 1920, 1080);
  g_assert_cmpfloat_with_epsilon (measure_share_of_board (stage, 320, 180), share, 0.05);
  gtk_window_destroy (window);
}

static void
test_stays_light (void)
{
  g_autoptr (GtkWidget) stage = g_object_ref_sink (g_object_new (NIM_TYPE_STAGE, NULL));

  g_assert_false (nim_widget_get_palette (stage)->is_dark);
}

int
main (int argc, char **argv)
{
  g_autofree char *catalogues = NULL;

  g_test_init (&argc, &argv, NULL);
  catalogues = g_test_build_filename (G_TEST_BUILT, "..", "po", NULL);
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  adw_init ();

  /* The last two differ only in rounding, and longer words press hardest on the first. */
  if (!g_test_thorough ())
    n_projectors = g_strcmp0 (g_getenv ("LANGUAGE"), "en") == 0 ? 2 : 1;

  g_test_add_func ("/stage/stays-light", test_stays_light);
  g_test_add_func ("/stage/miniature", test_a_small_stage_is_a_miniature);
  g_test_add_func ("/stage/positions", test_positions);
  g_test_add_func ("/stage/random-positions", test_random_positions);
  g_test_add_func ("/stage/long-words", test_long_words);
  g_test_add_func ("/stage/ready-decks", test_ready_decks);
  g_test_add_func ("/stage/lessons", test_lessons);

  return g_test_run ();
}

/* What real input cannot reach under a virtual display: touch, changes that meet in one frame,
 * leaks that need an exact size or moment, and that widgets are finalised. */

#define _GNU_SOURCE

#include "config.h"

#include <dlfcn.h>

#include "draw/nim-cairo.h"
#include "draw/nim-paint.h"
#include "explain/nim-explain.h"
#include "rules/notation/nim-notation.h"
#include "solver/nim-graph-search.h"
#include "support/rest.h"
#include "ui/board/nim-board-private.h"
#include "ui/compat/nim-compat.h"
#include "ui/graph/nim-graph-board.h"
#include "ui/nim-application.h"
#include "ui/nim-card.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-toasts.h"
#include "ui/nim-window.h"
#include "ui/teach/talk/nim-stage.h"

#define WHITE 0xffffffff

/* GTK 4.8 leaks whatever is drawn under an empty clip. */
static guint n_empty_clips;

/* Takes the place of GTK's function, for the app and for libadwaita. */
void
gtk_snapshot_push_clip (GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  typeof (gtk_snapshot_push_clip) *push_clip = dlsym (RTLD_NEXT, "gtk_snapshot_push_clip");

  n_empty_clips += bounds->size.width <= 0 || bounds->size.height <= 0;
  push_clip (snapshot, bounds);
}

static void
settle (GtkWidget *widget)
{
  while (gtk_widget_get_width (widget) == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
count_frame (guint *frames)
{
  (*frames)++;
}

static void
wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  guint frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &frames);

  gtk_widget_queue_draw (widget);
  while (frames == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
}

static void
finish_animations (GtkWidget *widget)
{
  wait_for_frame (widget);
  while (clock_is_frame_due ())
    g_main_context_iteration (NULL, TRUE);
}

/* What @widget has drawn in its top left corner, as 0xAARRGGBB. */
static guint32
get_corner_pixel (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (widget);
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (widget));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  guint32 pixel;

  gdk_paintable_snapshot (picture, snapshot, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));
  node = gtk_snapshot_free_to_node (snapshot);
  g_assert_nonnull (node);
  texture = gsk_renderer_render_texture (renderer, node, &GRAPHENE_RECT_INIT (1, 1, 1, 1));
  gdk_texture_download (texture, (guchar *) &pixel, sizeof pixel);
  return pixel;
}

static void
tap (NimBoard *board, guint row, guint64 index)
{
  NimRowShape shape = nim_row_shape_get (&board->layout, board->frame, row);
  NimBox cell = nim_row_shape_get_cell (&shape, index);
  NimBox box = nim_board_get_row_box (board, row);

  nim_board_press (board, box.x + cell.x + cell.width / 2, box.y + cell.y + cell.height / 2, TRUE);
}

static void
test_touch (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("3 4 5", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimBoardState) state = g_object_new (NIM_TYPE_BOARD_STATE, NULL);
  NimBoard *board = g_object_new (NIM_TYPE_BOARD, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", board, "default-width", 600,
                                    "default-height", 400, NULL);

  nim_board_state_set_game (state, game);
  nim_board_set_state (board, state);
  gtk_window_present (window);
  settle (GTK_WIDGET (board));

  tap (board, 2, 1);
  tap (board, 1, 1);
  g_assert_cmpuint (nim_game_get_length (game), ==, 0);
  tap (board, 1, 1);
  g_assert_cmpuint (nim_game_get_length (game), ==, 1);
  g_assert_cmpuint (nim_game_get_position (game)->rows[1], ==, 1);

  gtk_window_destroy (window);
}

static void
test_touch_on_a_graph (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("2", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimBoardState) state = g_object_new (NIM_TYPE_BOARD_STATE, NULL);
  g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (position);
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_autoptr (NimGraphBoard) board = g_object_ref_sink (g_object_new (NIM_TYPE_GRAPH_BOARD, NULL));

  frame->diagram = nim_diagram_new (graph, 0);
  nim_board_state_set_game (state, game);
  nim_graph_board_set_frame (board, frame);
  g_signal_connect_swapped (board, "activated", G_CALLBACK (nim_board_state_play), state);

  nim_graph_board_press (board, 2, TRUE);
  nim_graph_board_press (board, 1, TRUE);
  g_assert_cmpuint (nim_game_get_length (game), ==, 0);
  nim_graph_board_press (board, 1, TRUE);
  g_assert_cmpuint (nim_game_get_position (game)->rows[0], ==, 1);
}

static void
test_touch_on_sites (void)
{
  g_autoptr (NimPosition) position =
      nim_notation_parse ("chomp(3,3) + nimble(4)", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimBoardState) state = g_object_new (NIM_TYPE_BOARD_STATE, NULL);
  NimBoard *board = g_object_new (NIM_TYPE_BOARD, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", board, "default-width", 600,
                                    "default-height", 400, NULL);

  nim_board_state_set_game (state, game);
  nim_board_set_state (board, state);
  gtk_window_present (window);
  settle (GTK_WIDGET (board));

  nim_site_view_press (board->views->pdata[0], 1, TRUE);
  nim_site_view_press (board->views->pdata[0], 2, TRUE);
  g_assert_cmpuint (nim_game_get_length (game), ==, 0);
  nim_site_view_press (board->views->pdata[0], 2, TRUE);
  g_assert_cmpuint (nim_game_get_position (game)->rows[1], ==, 2);

  nim_site_view_press (board->views->pdata[1], 4, TRUE);
  g_assert_cmpuint (nim_game_get_length (game), ==, 1);
  nim_site_view_press (board->views->pdata[1], 1, TRUE);
  g_assert_cmpuint (nim_game_get_position (game)->rows[2], ==, 1);

  gtk_window_destroy (window);
}

/* The console's clock may tick in the very frame in which the colours change. If that leaves a box
 * around the stage with no allocation, GTK warns and does not draw it. */
static void
test_restyled_stage (void)
{
  g_autoptr (NimStep) step = nim_step_new ("words", g_strdup ("Title"), g_strdup ("Text"), NULL);
  g_autoptr (NimScreen) screen = nim_screen_new (nim_step_ref (step));
  NimStage *stage = g_object_new (NIM_TYPE_STAGE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  GtkWidget *clock = gtk_label_new ("0:00");
  GtkWidget *desk = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *console = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", console, "default-width", 600,
                                    "default-height", 400, NULL);

  gtk_box_append (GTK_BOX (desk), GTK_WIDGET (stage));
  gtk_box_append (GTK_BOX (console), clock);
  gtk_box_append (GTK_BOX (console), desk);
  nim_stage_show (stage, screen);
  gtk_window_present (window);
  settle (desk);
  wait_for_frame (desk);
  g_assert_cmphex (get_corner_pixel (desk), !=, WHITE);

  gtk_label_set_text (GTK_LABEL (clock), "0:01");
  nim_stage_set_high_contrast (stage, TRUE);
  wait_for_frame (desk);
  g_assert_cmphex (get_corner_pixel (desk), ==, WHITE);

  gtk_window_destroy (window);
}

static void
show_graph (NimGraphBoard *board, NimGraph *graph, guint chosen)
{
  g_autoptr (NimFrame) frame = nim_frame_new (nim_graph_get_node (graph, 0)->position);

  frame->diagram = nim_diagram_new (graph, 0);
  frame->diagram->chosen = chosen;
  nim_graph_board_set_frame (board, frame);
}

/* A step scrolls the graph while it is being allocated. If the words beside it change in that
 * frame, GTK 4.8 can lose track, so that a later step with the same words is never allocated. */
static void
test_graph_scrolls_itself (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("3 4 5", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGraph) graph = nim_graph_search_dup_drawable (position);
  NimGraphBoard *board = g_object_new (NIM_TYPE_GRAPH_BOARD, NULL);
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", board, "hexpand",
                                              TRUE, "vexpand", TRUE, NULL);
  GtkAdjustment *scrolled = gtk_scrolled_window_get_vadjustment (scroller);
  GtkWidget *words = gtk_label_new (NULL);
  GtkWidget *felt = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, "default-width", 360,
                                    "default-height", 300, NULL);

  gtk_box_append (GTK_BOX (felt), GTK_WIDGET (scroller));
  gtk_box_append (GTK_BOX (page), felt);
  gtk_box_append (GTK_BOX (page), words);
  show_graph (board, graph, 0);
  gtk_window_present (window);
  settle (felt);
  wait_for_frame (felt);

  gtk_label_set_text (GTK_LABEL (words), "Keep working backwards");
  show_graph (board, graph, graph->nodes->len - 1);
  wait_for_frame (felt);
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolled), >, 0);

  show_graph (board, graph, 0);
  wait_for_frame (felt);
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolled), ==, 0);

  gtk_window_destroy (window);
}

static void
test_no_room_for_rows (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("3 4 5", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  NimBoard *board = g_object_new (NIM_TYPE_BOARD, NULL);
  GtkWindow *window = g_object_new (
      GTK_TYPE_WINDOW, "child", g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", board, NULL),
      "default-width", 600, "default-height", 60, "decorated", FALSE, NULL);

  nim_frame_set_table (frame, NIM_TABLE_DIGITS, g_array_append_vals (values, position->rows, 3));
  nim_board_set_frame (board, frame);
  n_empty_clips = 0;
  gtk_window_present (window);
  settle (GTK_WIDGET (board));
  for (guint i = 0; i < 5; i++)
    wait_for_frame (GTK_WIDGET (board));
  g_assert_cmpfloat (board->layout.header.height + board->layout.footer.height, >,
                     board->space.height);
  g_assert_cmpuint (n_empty_clips, ==, 0);

  gtk_window_destroy (window);
}

/* Returns the window that it is in, which from libadwaita 1.5 on is @parent. */
static GtkWidget *
show_about (GtkWindow *parent)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *about;

  gtk_window_present (parent);
  nim_show_about (parent);
  about = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  g_object_unref (about);
  settle (about);

  return about;
}

static void
close_about (GtkWidget *about, GtkWindow *parent)
{
  if (about != GTK_WIDGET (parent))
    gtk_window_destroy (GTK_WINDOW (about));
  gtk_window_destroy (parent);
}

/* The last button with @label; or for NULL, the last of all. */
static GtkWidget *
find_button (GtkWidget *widget, const char *label)
{
  GtkWidget *found = NULL;

  if (label == NULL
          ? GTK_IS_BUTTON (widget)
          : GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), label))
    return gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = find_button (child, label);
  return found;
}

static void
test_about_pages (void)
{
  GtkWindow *parent = GTK_WINDOW (adw_window_new ());
  GtkWidget *about = show_about (parent);
  GtkWidget *version = find_button (about, PACKAGE_VERSION);

  finish_animations (about);
  n_empty_clips = 0;
  if (gtk_widget_activate_action (about, "about.subpage", "s", "details")) {
    finish_animations (about);
    g_assert_false (gtk_widget_get_mapped (version));

    g_assert_true (gtk_widget_activate_action (about, "about.back", NULL));
    finish_animations (about);
    g_assert_true (gtk_widget_get_mapped (version));
    g_assert_cmpuint (n_empty_clips, ==, 0);
  } else {
    g_test_skip ("This libadwaita turns its pages in another way");
  }

  close_about (about, parent);
}

static void
test_columns_in_view (void)
{
  g_autoptr (NimPosition) position =
      nim_notation_parse ("1000000000000000000", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_autoptr (NimFrame) focused = NULL;
  NimBoard *board = g_object_new (NIM_TYPE_BOARD, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child",
                                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", board, NULL),
                                    "default-width", 600, "default-height", 400, NULL);

  nim_frame_set_table (frame, NIM_TABLE_DIGITS, g_array_append_vals (values, position->rows, 1));
  frame->bundled = TRUE;
  nim_board_set_frame (board, frame);
  gtk_window_present (window);
  settle (GTK_WIDGET (board));

  focused = nim_frame_copy (frame);
  focused->focus = nim_bit (59) | 0xff;
  nim_board_set_frame (board, focused);
  for (guint column = 0; column < 8; column++) {
    double x = nim_board_get_row_box (board, 0).x +
               nim_layout_get_digit_x (&board->layout, focused, column);

    g_assert_cmpfloat (x, >, 0);
    g_assert_cmpfloat (x, <, board->space.width);
  }

  gtk_window_destroy (window);
}

static void
count_down (gpointer data, GObject *gone)
{
  (*(guint *) data)--;
}

static void
watch_own_widgets (GtkWidget *widget, guint *alive)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Nim")) {
    (*alive)++;
    g_object_weak_ref (G_OBJECT (widget), count_down, alive);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_own_widgets (child, alive);
}

/* Closes each toast as it appears. One that follows another slides in for longer than it takes to
 * fade, so the slide would outlive it. */
static void
close_toasts (GtkWidget *overlay)
{
  GtkWidget *content = adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay));

  g_assert_true (gtk_widget_get_last_child (overlay) != content);
  while (gtk_widget_get_last_child (overlay) != content) {
    if (gtk_widget_get_can_target (gtk_widget_get_last_child (overlay)))
      g_signal_emit_by_name (find_button (overlay, NULL), "clicked");
    wait_for_frame (overlay);
  }
  finish_animations (overlay);
}

static void
test_toasts_closed_early (void)
{
  AdwToastOverlay *overlay = g_object_new (ADW_TYPE_TOAST_OVERLAY, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", overlay, NULL);
  g_autoptr (GError) cause = g_error_new_literal (G_FILE_ERROR, G_FILE_ERROR_NOSPC, "Full");

  gtk_window_present (window);
  settle (GTK_WIDGET (overlay));
  nim_toast_problem (overlay, "First", cause);
  nim_toast (overlay, "Second");
  close_toasts (GTK_WIDGET (overlay));
  gtk_window_destroy (window);
}

static void
test_about_toasts (void)
{
  GtkWindow *parent = GTK_WINDOW (adw_window_new ());
  GtkWidget *about = show_about (parent);
  GtkWidget *version = find_button (about, PACKAGE_VERSION);

  while (!gtk_widget_get_mapped (version))
    wait_for_frame (about);
  g_signal_emit_by_name (version, "clicked");
  g_signal_emit_by_name (version, "clicked");
  g_assert_true (gdk_clipboard_is_local (gtk_widget_get_clipboard (about)));
  close_toasts (gtk_widget_get_ancestor (version, ADW_TYPE_TOAST_OVERLAY));
  close_about (about, parent);
}

/* Unless it has a least width, GTK 4.8 wraps a short title to less than an ellipsis, and warns. */
static void
test_short_title (void)
{
  g_autoptr (NimCard) card = g_object_ref_sink (g_object_new (NIM_TYPE_CARD, NULL));
  int least, natural;

  nim_card_say (card, "0 = 0", "");
  for (int height = 100; height < 400; height += 10) {
    gtk_widget_measure (GTK_WIDGET (card), GTK_ORIENTATION_HORIZONTAL, height, &least, &natural,
                        NULL, NULL);
    g_assert_cmpint (least, <=, natural);
  }
}

static void
test_finalised (void)
{
  g_autoptr (NimApplication) application = nim_application_new ();
  GtkWidget *window;
  guint alive = 0;

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  window = GTK_WIDGET (nim_window_new (GTK_APPLICATION (application)));
  gtk_window_present (GTK_WINDOW (window));
  settle (window);
  g_assert_true (gtk_widget_activate_action (window, "play.edit", NULL));

  g_assert_true (gtk_widget_activate_action (window, "win.lesson", "s", "new-addition"));
  g_assert_true (gtk_widget_activate_action (window, "win.page", "s", "practice"));
  g_assert_true (gtk_widget_activate_action (window, "win.page", "s", "teach"));

  watch_own_widgets (window, &alive);
  g_assert_cmpuint (alive, >, 25);
  gtk_window_destroy (GTK_WINDOW (window));
  rest ();
  g_assert_cmpuint (alive, ==, 0);
}

/* The share of the inked pixels in which the window's replay of @picture differs from cairo's. */
static double
compare_replays (GtkWidget *window, const NimPicture *picture, int width, int height)
{
  cairo_surface_t *images[2];
  cairo_t *cr[2];
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  double inked = 0, different = 0;

  for (guint i = 0; i < 2; i++) {
    images[i] = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
    cr[i] = cairo_create (images[i]);
  }
  nim_snapshot_picture (snapshot, window, picture);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr[0]);
  nim_cairo_paint_picture (cr[1], picture);

  for (int i = 0; i < cairo_image_surface_get_stride (images[0]) * height; i++) {
    int on_screen = cairo_image_surface_get_data (images[0])[i];
    int on_paper = cairo_image_surface_get_data (images[1])[i];

    inked += on_paper > 0;
    /* The window moves a match by up to half a pixel. */
    different += ABS (on_screen - on_paper) > 140;
  }

  for (guint i = 0; i < 2; i++) {
    cairo_destroy (cr[i]);
    cairo_surface_destroy (images[i]);
  }
  return different / inked;
}

static void
test_window_and_paper_agree (void)
{
  static const char *const positions[] = { "sub{1,2}(7) + nim(3,4)", "wythoff(3,6)", "kayles(7)",
                                           "staircase(2,3,1)" };
  GtkWidget *window = gtk_window_new ();

  gtk_window_present (GTK_WINDOW (window));
  settle (window);
  wait_for_frame (window);
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimPosition) position = nim_notation_parse (positions[i], NIM_MAX_ROWS, NULL, NULL);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
    g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);

    for (guint j = 0; j < steps->len; j++) {
      const NimFrame *frame = ((NimStep *) steps->pdata[j])->frame;
      g_autoptr (NimPicture) picture = nim_picture_new ();
      NimPen pen = nim_pen_for_widget (window, picture);
      NimLayout layout = nim_layout_compute (frame, &(NimSpace){ 800, 400, 13 }, &pen);

      nim_paint_frame (&pen, &layout, frame);
      g_assert_cmpfloat (compare_replays (window, picture, 800, 400), <, 0.01);
    }
  }

  gtk_window_destroy (GTK_WINDOW (window));
}

/* The x of the match with @index in @row; or -1. */
static double
find_match (const NimPicture *picture, guint row, guint64 index)
{
  for (guint i = 0; i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);

    if (item->kind == NIM_ITEM_PIECE && !item->piece.is_taken && item->piece.id.row == row &&
        item->piece.id.index == index)
      return item->box.x;
  }

  return -1;
}

/* The last match of a row that splits goes to the new piece, and stays where it stood. */
static void
test_matches_follow_a_move (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("kayles(5)", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimMove) move = nim_move_new_take (position, 0, 1);
  g_autoptr (NimFrame) before = nim_frame_new (position);
  g_autoptr (NimFrame) after = NULL;
  g_autoptr (NimPicture) upper = NULL;
  g_autoptr (NimPicture) lower = NULL;
  g_autoptr (NimPicture) joined = NULL;
  NimBoard *board = g_object_new (NIM_TYPE_BOARD, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", board, "default-width", 600,
                                    "default-height", 400, NULL);
  double last;

  nim_board_set_frame (board, before);
  gtk_window_present (window);
  settle (GTK_WIDGET (board));
  finish_animations (GTK_WIDGET (board));
  last = nim_board_get_row_box (board, 0).x + board->layout.matches_x + 4.5 * board->layout.pitch;

  move->cuts[0].kept = 2;
  after = nim_frame_new_after (position, move);
  nim_board_follow (board, after);
  upper = nim_row_steal_picture (board->rows->pdata[0]);
  lower = nim_row_steal_picture (board->rows->pdata[1]);
  g_assert_cmpfloat_with_epsilon (find_match (lower, 0, 4), last, 0.01);
  g_assert_cmpfloat (find_match (upper, 0, 1), >, 0);
  g_assert_cmpfloat (find_match (upper, 0, 2), <, 0);

  /* When the move is undone, it goes back to the whole row without stirring. */
  nim_board_set_frame (board, after);
  finish_animations (GTK_WIDGET (board));
  nim_board_follow (board, before);
  joined = nim_row_steal_picture (board->rows->pdata[0]);
  g_assert_cmpfloat_with_epsilon (find_match (joined, 0, 4), last, 0.01);

  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_autofree char *schemas = NULL;

  g_test_init (&argc, &argv, NULL);
  schemas = g_test_build_filename (G_TEST_BUILT, "..", "data", NULL);
  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  clock_start (FALSE);
  adw_init ();

  g_test_add_func ("/widgets/touch", test_touch);
  g_test_add_func ("/widgets/touch-on-a-graph", test_touch_on_a_graph);
  g_test_add_func ("/widgets/touch-on-sites", test_touch_on_sites);
  g_test_add_func ("/widgets/matches-follow-a-move", test_matches_follow_a_move);
  g_test_add_func ("/widgets/window-and-paper-agree", test_window_and_paper_agree);
  g_test_add_func ("/widgets/columns-in-view", test_columns_in_view);
  g_test_add_func ("/widgets/restyled-stage", test_restyled_stage);
  g_test_add_func ("/widgets/graph-scrolls-itself", test_graph_scrolls_itself);
  g_test_add_func ("/widgets/no-room-for-rows", test_no_room_for_rows);
  g_test_add_func ("/widgets/about-pages", test_about_pages);
  g_test_add_func ("/widgets/toasts-closed-early", test_toasts_closed_early);
  g_test_add_func ("/widgets/about-toasts", test_about_toasts);
  g_test_add_func ("/widgets/short-title", test_short_title);
  g_test_add_func ("/widgets/finalised", test_finalised);

  return g_test_run ();
}

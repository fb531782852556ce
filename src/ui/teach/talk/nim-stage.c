#include "ui/teach/talk/nim-stage.h"

#include "draw/nim-cairo.h"
#include "ui/board/nim-row.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

/* On a window that the stage fills, whose own background need not be painted. */
#define CLASS_COVERED "covered"
/* In units. A graph sets its labels smaller than its font, and writes numbers in place of matches
 * that would be too small to count. */
#define GRAPH_FONT 1.65
/* In pixels. A small stage is a true miniature, since larger words would crowd its picture out. */
#define SMALLEST_UNIT 3

struct _NimStage {
  GtkWidget parent_instance;

  GPtrArray *labels; /* One for each of the words of the layout; any others are hidden. */
  GtkWidget *board;
  GtkWidget *graph;   /* In place of the board, for a frame with a diagram. */
  GtkWidget *drawing; /* For a grid or a chart. */

  NimScreen *screen;
  NimSlideLayout *layout; /* NULL while there is no screen. */
  gboolean high_contrast;
};

G_DEFINE_FINAL_TYPE (NimStage, nim_stage, GTK_TYPE_WIDGET)

/* Makes @label look as the words would if they were painted. */
static void
style_label (GtkLabel *label, const NimSlideWords *words, const NimPen *pen)
{
  PangoLayout *layout = nim_passage_get_layout (&words->passage, pen->typesetter);
  g_autoptr (PangoAttrList) style = pango_attr_list_copy (pango_layout_get_attributes (layout));
  PangoAttrList *old = gtk_label_get_attributes (label);
  guint16 rgb[3];

  for (guint i = 0; i < G_N_ELEMENTS (rgb); i++)
    rgb[i] = (guint16) (nim_color_get_channel (words->color, i) * G_MAXUINT16);

  pango_attr_list_insert (
      style, pango_attr_size_new_absolute (pango_units_from_double (words->passage.size)));
  pango_attr_list_insert (
      style, pango_attr_weight_new (words->passage.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_attr_list_insert (style, pango_attr_foreground_new (rgb[0], rgb[1], rgb[2]));
  pango_attr_list_insert (style, pango_attr_foreground_alpha_new (G_MAXUINT16));
  if (old == NULL || !pango_attr_list_equal (old, style))
    gtk_label_set_attributes (label, style);
}

static void
place_pictures (NimStage *self)
{
  NimBox frame, drawing;

  nim_screen_place_pictures (self->screen, self->layout, &frame, &drawing);
  nim_widget_place (self->drawing, drawing);
  nim_board_set_projected (NIM_BOARD (self->board),
                           nim_screen_choose_font (self->screen, self->layout));
  nim_widget_place (self->board, frame);
  nim_graph_board_set_projected (NIM_GRAPH_BOARD (self->graph), self->layout->unit * GRAPH_FONT);
  nim_widget_place (self->graph, frame);
}

static void
nim_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimStage *self = NIM_STAGE (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  NimPen pen = nim_pen_for_widget (widget, NULL);
  double unit = MAX (nim_slide_layout_choose_unit (width, height), SMALLEST_UNIT);

  nim_widget_set_css_class (window, CLASS_COVERED,
                            width >= gtk_widget_get_width (window) &&
                                height >= gtk_widget_get_height (window));
  if (self->screen == NULL)
    return;

  nim_slide_layout_arrange (self->layout, width, height, unit, &pen);
  for (guint i = 0; i < self->layout->words->len; i++) {
    const NimSlideWords *words = nim_slide_layout_get (self->layout, i);

    style_label (self->labels->pdata[i], words, &pen);
    nim_widget_place (self->labels->pdata[i], words->box);
  }
  place_pictures (self);
}

/* With no board on show, a focusable stage takes the focus itself, so that keys still arrive. */
static gboolean
nim_stage_grab_focus (GtkWidget *widget)
{
  NimStage *self = NIM_STAGE (widget);
  GtkWidget *picture = gtk_widget_get_visible (self->graph) ? self->graph : self->board;

  return (gtk_widget_get_visible (picture) && gtk_widget_grab_focus (picture)) ||
         GTK_WIDGET_CLASS (nim_stage_parent_class)->grab_focus (widget);
}

/* Shift+Tab on the board would otherwise come to the stage, which hands the focus straight back. */
static gboolean
nim_stage_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) != NULL
             ? nim_widget_focus_children (widget, direction)
             : GTK_WIDGET_CLASS (nim_stage_parent_class)->focus (widget, direction);
}

static void
nim_stage_unmap (GtkWidget *widget)
{
  gtk_widget_remove_css_class (GTK_WIDGET (gtk_widget_get_root (widget)), CLASS_COVERED);

  GTK_WIDGET_CLASS (nim_stage_parent_class)->unmap (widget);
}

static void
nim_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimStage *self = NIM_STAGE (widget);
  g_autoptr (NimPicture) cards = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (widget, cards);
  GdkRGBA color = nim_color_to_rgba (self->screen != NULL ? pen.palette->felt : 0);
  graphene_rect_t bounds = nim_box_to_rect (
      (NimBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });

  gtk_snapshot_append_color (snapshot, &color, &bounds);
  if (self->layout != NULL)
    nim_slide_layout_paint_cards (self->layout, &pen);
  nim_snapshot_picture (snapshot, widget, cards);
  GTK_WIDGET_CLASS (nim_stage_parent_class)->snapshot (widget, snapshot);
}

static void
draw_grid_or_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NimStage *self = data;
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (area), picture);

  nim_screen_paint_drawing (self->screen, &pen, width, height, self->layout->unit);
  nim_cairo_paint_picture (cr, picture);
}

static void
show_frame (NimStage *self, NimFrame *frame)
{
  gboolean on_graph = frame != NULL && frame->diagram != NULL;

  gtk_widget_set_visible (self->board, frame != NULL && !on_graph);
  gtk_widget_set_visible (self->graph, on_graph);
  if (on_graph)
    nim_graph_board_set_frame (NIM_GRAPH_BOARD (self->graph), frame);
  else if (frame != NULL)
    nim_board_set_frame (NIM_BOARD (self->board), frame);
}

/* A screen reader is given the scripts as they are, and the number of a choice. */
static void
fill_label (GtkLabel *label, const NimSlideWords *words, const NimPen *pen)
{
  NimPassage passage = words->passage;
  const char *text = pango_layout_get_text (nim_passage_get_layout (
      &(NimPassage){ passage.text, .size = 1, .has_scripts = TRUE }, pen->typesetter));
  gboolean is_centred = passage.align == PANGO_ALIGN_CENTER;
  g_autofree char *name = words->role == NIM_WORDS_CHOICE && !is_centred
                              ? g_strdup_printf ("%u: %s", words->number, passage.text)
                              : g_strdup (passage.text);

  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_label_set_xalign (label, is_centred ? 0.5F : 0);
  gtk_label_set_justify (label, is_centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_label_set_wrap (label, passage.max_lines == 0);
  gtk_label_set_ellipsize (label,
                           passage.max_lines > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  nim_accessible_set_name (label, name);
}

static void
show_words (NimStage *self)
{
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), NULL);
  guint count = self->layout != NULL ? self->layout->words->len : 0;

  while (self->labels->len < count) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

    gtk_widget_insert_before (label, GTK_WIDGET (self), self->board);
    g_ptr_array_add (self->labels, label);
  }

  for (guint i = 0; i < self->labels->len; i++) {
    if (i < count)
      fill_label (self->labels->pdata[i], nim_slide_layout_get (self->layout, i), &pen);
    else
      gtk_label_set_text (self->labels->pdata[i], "");
    gtk_widget_set_visible (self->labels->pdata[i], i < count);
  }
}

void
nim_stage_show (NimStage *self, NimScreen *screen)
{
  g_autoptr (NimScreen) old = self->screen;
  g_autofree char *drawn = screen != NULL ? nim_screen_speak_drawing (screen) : NULL;

  self->screen = screen != NULL ? nim_screen_ref (screen) : NULL;
  g_clear_pointer (&self->layout, nim_slide_layout_free);
  self->layout = screen != NULL ? nim_screen_new_layout (screen) : NULL;

  show_words (self);
  show_frame (self, screen != NULL ? screen->step->frame : NULL);
  gtk_widget_set_visible (self->drawing, drawn != NULL);
  nim_accessible_set_name (self->drawing, drawn != NULL ? drawn : "");
  gtk_widget_queue_draw (self->drawing);
  /* The labels are styled as they are placed, which resizes them. Unless every ancestor is being
   * allocated too, that would leave some of them with no allocation. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

guint
nim_stage_find_choice (NimStage *self, double x, double y)
{
  return self->layout != NULL ? nim_slide_layout_find_choice (self->layout, x, y) : 0;
}

static void
restyle (NimStage *self)
{
  gboolean plain =
      self->high_contrast || adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  nim_widget_set_palette (GTK_WIDGET (self), nim_palette_get_for_projector (plain));
  nim_stage_show (self, self->screen);
}

void
nim_stage_set_high_contrast (NimStage *self, gboolean high_contrast)
{
  if (self->high_contrast == high_contrast)
    return;

  self->high_contrast = high_contrast;
  restyle (self);
}

NimBoard *
nim_stage_get_board (NimStage *self)
{
  return NIM_BOARD (self->board);
}

NimGraphBoard *
nim_stage_get_graph (NimStage *self)
{
  return NIM_GRAPH_BOARD (self->graph);
}

static void
nim_stage_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_pointer (&NIM_STAGE (object)->screen, nim_screen_unref);
  g_clear_pointer (&NIM_STAGE (object)->layout, nim_slide_layout_free);
  g_clear_pointer (&NIM_STAGE (object)->labels, g_ptr_array_unref);

  G_OBJECT_CLASS (nim_stage_parent_class)->dispose (object);
}

static void
nim_stage_class_init (NimStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_stage_dispose;
  widget_class->size_allocate = nim_stage_size_allocate;
  widget_class->grab_focus = nim_stage_grab_focus;
  widget_class->focus = nim_stage_focus;
  widget_class->unmap = nim_stage_unmap;
  widget_class->snapshot = nim_stage_snapshot;

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_stage_init (NimStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->labels = g_ptr_array_new ();
  self->board = g_object_new (NIM_TYPE_BOARD, "hadjustment", gtk_adjustment_new (0, 0, 0, 0, 0, 0),
                              "vadjustment", gtk_adjustment_new (0, 0, 0, 0, 0, 0), NULL);
  gtk_widget_add_css_class (self->board, NIM_CLASS_PROJECTED);
  gtk_widget_set_parent (self->board, widget);
  self->graph = g_object_new (NIM_TYPE_GRAPH_BOARD, NULL);
  gtk_widget_insert_after (self->graph, widget, self->board);
  self->drawing =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->drawing), draw_grid_or_chart, self, NULL);
  gtk_widget_insert_after (self->drawing, widget, self->board);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  nim_theme_watch (widget, G_CALLBACK (restyle));
  restyle (self);
}

#include "ui/teach/talk/nim-stage.h"

#include <math.h>

#include "draw/nim-cairo.h"
#include "draw/nim-grid-paint.h"
#include "draw/nim-slide-layout.h"
#include "ui/board/nim-row.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

/* On a window that the stage fills, whose own background need not be painted. */
#define CLASS_COVERED "covered"

struct _NimStage {
  GtkWidget parent_instance;

  GtkWidget *labels[NIM_N_SLIDE_PARTS];
  GtkWidget *board;
  GtkWidget *graph;   /* In place of the board, for a frame with a diagram. */
  GtkWidget *drawing; /* For a grid or a chart. */

  NimScreen *screen;
  gboolean high_contrast;
  double unit; /* The size of the smallest text. */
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
place_picture (NimStage *self, NimBox box, double margin)
{
  const NimGrid *grid = self->screen->grid;
  double beside = 0;
  double under = 0;

  if (self->screen->step->frame == NULL) {
    nim_widget_place (self->drawing, (NimBox){ margin, box.y, box.width - 2 * margin, box.height });
  } else if (grid != NULL && grid->n_lines > 1) {
    beside = MIN (floor (box.width * 0.45), box.height + margin);
    nim_widget_place (self->drawing,
                      (NimBox){ box.width - beside, box.y, beside - margin, box.height });
  } else if (grid != NULL) {
    under = nim_grid_layout_measure (grid, self->unit, TRUE);
    nim_widget_place (self->drawing, (NimBox){ margin, box.y + box.height - under,
                                               box.width - 2 * margin, under });
  }

  nim_board_set_projected (NIM_BOARD (self->board), self->unit);
  nim_widget_place (self->board, (NimBox){ 0, box.y, box.width - beside, box.height - under });
  nim_graph_board_set_projected (NIM_GRAPH_BOARD (self->graph), self->unit);
  nim_widget_place (self->graph, box);
}

static void
nim_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimStage *self = NIM_STAGE (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  NimPen pen = nim_pen_for_widget (widget, NULL);
  const char *texts[NIM_N_SLIDE_PARTS];
  NimSlideLayout slide;

  nim_widget_set_css_class (window, CLASS_COVERED,
                            width >= gtk_widget_get_width (window) &&
                                height >= gtk_widget_get_height (window));
  if (self->screen == NULL)
    return;

  for (guint i = 0; i < NIM_N_SLIDE_PARTS; i++)
    texts[i] = gtk_widget_get_visible (self->labels[i])
                   ? gtk_label_get_text (GTK_LABEL (self->labels[i]))
                   : NULL;
  self->unit =
      MAX (nim_slide_layout_choose_unit (width, height), nim_theme_get_font_size (widget) * 0.8);
  slide = nim_slide_layout_compute (texts, width, height, self->unit, &pen);

  for (guint i = 0; i < NIM_N_SLIDE_PARTS; i++) {
    NimBox box = slide.words[i].box;

    if (texts[i] == NULL)
      continue;
    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      box.x = width - box.x - box.width;
    style_label (GTK_LABEL (self->labels[i]), &slide.words[i], &pen);
    nim_widget_place (self->labels[i], box);
  }
  place_picture (self, slide.picture, slide.margin);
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
  GdkRGBA color = nim_color_to_rgba (
      NIM_STAGE (widget)->screen != NULL ? nim_widget_get_palette (widget)->felt : 0);
  graphene_rect_t bounds = nim_box_to_rect (
      (NimBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });

  gtk_snapshot_append_color (snapshot, &color, &bounds);
  GTK_WIDGET_CLASS (nim_stage_parent_class)->snapshot (widget, snapshot);
}

static void
draw_grid_or_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NimStage *self = data;
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (area), picture);

  pen.smallest = self->unit;
  if (self->screen->chart != NULL) {
    nim_chart_paint (&pen, self->screen->chart, width, height, self->unit);
  } else {
    NimGridLayout layout =
        nim_grid_layout_compute (&pen, self->screen->grid, width, height, self->unit);

    nim_grid_paint (&pen, self->screen->grid, &layout);
  }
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

void
nim_stage_show (NimStage *self, NimScreen *screen)
{
  const NimScreen *shown = screen != NULL ? screen : &(NimScreen){ .step = &(NimStep){ 0 } };
  const char *words[NIM_N_SLIDE_PARTS] = { shown->step->title, shown->step->text, shown->question,
                                           shown->heading, shown->status };
  g_autoptr (NimScreen) old = self->screen;

  self->screen = screen != NULL ? nim_screen_ref (screen) : NULL;
  for (guint i = 0; i < NIM_N_SLIDE_PARTS; i++) {
    if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (self->labels[i])), words[i]) != 0)
      gtk_label_set_text (GTK_LABEL (self->labels[i]), words[i] != NULL ? words[i] : "");
    gtk_widget_set_visible (self->labels[i], words[i] != NULL);
  }

  show_frame (self, shown->step->frame);
  gtk_widget_set_visible (self->drawing, shown->grid != NULL || shown->chart != NULL);
  gtk_widget_queue_draw (self->drawing);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
restyle (NimStage *self)
{
  gboolean plain =
      self->high_contrast || adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  nim_widget_set_palette (GTK_WIDGET (self), nim_palette_get_for_projector (plain));
  nim_stage_show (self, self->screen);
  /* The labels are styled as they are placed, which resizes them. Unless every ancestor is being
   * allocated too, that would leave some of them with no allocation. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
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

  G_OBJECT_CLASS (nim_stage_parent_class)->dispose (object);
}

static void
nim_stage_class_init (NimStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_stage_dispose;
  widget_class->size_allocate = nim_stage_size_allocate;
  widget_class->unmap = nim_stage_unmap;
  widget_class->snapshot = nim_stage_snapshot;

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_stage_init (NimStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  for (guint i = 0; i < NIM_N_SLIDE_PARTS; i++) {
    self->labels[i] =
        g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", i < NIM_SLIDE_HEADING, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "ellipsize",
                      i >= NIM_SLIDE_HEADING ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    gtk_widget_set_parent (self->labels[i], widget);
  }

  self->board = g_object_new (NIM_TYPE_BOARD, "hadjustment", gtk_adjustment_new (0, 0, 0, 0, 0, 0),
                              "vadjustment", gtk_adjustment_new (0, 0, 0, 0, 0, 0), NULL);
  gtk_widget_add_css_class (self->board, NIM_CLASS_PROJECTED);
  gtk_widget_insert_after (self->board, widget, self->labels[NIM_SLIDE_TITLE]);
  self->graph = g_object_new (NIM_TYPE_GRAPH_BOARD, NULL);
  gtk_widget_insert_after (self->graph, widget, self->board);
  self->drawing = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->drawing), draw_grid_or_chart, self, NULL);
  gtk_widget_insert_after (self->drawing, widget, self->board);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  nim_theme_watch (widget, G_CALLBACK (restyle));
  restyle (self);
}

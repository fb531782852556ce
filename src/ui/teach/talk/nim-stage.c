#include "ui/teach/talk/nim-stage.h"

#include <math.h>

#include "draw/nim-cairo.h"
#include "teach/talk/nim-grid-picture.h"
#include "ui/board/nim-row.h"
#include "ui/nim-theme.h"

/* The smallest text is this share of the height, or of the width if the stage is narrow. */
#define LINES_IN_HEIGHT 30.0
#define LETTERS_IN_WIDTH 40.0

/* From the top down. */
enum {
  HEADING,
  STATUS,
  TITLE,
  TEXT,
  QUESTION,
  N_LABELS,
};

struct _NimStage {
  GtkWidget parent_instance;

  GtkWidget *labels[N_LABELS];
  GtkWidget *board;
  GtkWidget *figure;

  NimScreen *screen;
  gboolean high_contrast;
  double unit; /* The size of the smallest text. */
};

G_DEFINE_FINAL_TYPE (NimStage, nim_stage, GTK_TYPE_WIDGET)

/* No line ends within a short equation, or before a short last word. */
static void
keep_together (PangoAttrList *style, const char *text)
{
  static GRegex *phrase;
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (phrase == NULL)
    phrase = g_regex_new ("\\S{1,5}( [⊕=] \\S{1,5}){1,3}|\\S \\S{1,4}$", 0, 0, NULL);

  g_regex_match (phrase, text, 0, &match);
  while (g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end)) {
    PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

    whole->start_index = (guint) start;
    whole->end_index = (guint) end;
    pango_attr_list_insert (style, whole);
    g_match_info_next (match, NULL);
  }
}

static void
style_label (GtkWidget *label, double size, gboolean bold, NimColor color)
{
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  PangoAttrList *old = gtk_label_get_attributes (GTK_LABEL (label));

  pango_attr_list_insert (style, pango_attr_size_new_absolute ((int) ceil (size) * PANGO_SCALE));
  pango_attr_list_insert (style,
                          pango_attr_weight_new (bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_attr_list_insert (style, pango_attr_foreground_new (
                                     (guint16) (nim_color_get_channel (color, 0) * G_MAXUINT16),
                                     (guint16) (nim_color_get_channel (color, 1) * G_MAXUINT16),
                                     (guint16) (nim_color_get_channel (color, 2) * G_MAXUINT16)));
  pango_attr_list_insert (style, pango_attr_foreground_alpha_new (G_MAXUINT16));
  keep_together (style, gtk_label_get_text (GTK_LABEL (label)));
  if (old == NULL || !pango_attr_list_equal (old, style))
    gtk_label_set_attributes (GTK_LABEL (label), style);
}

static int
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int natural = 0;

  if (gtk_widget_get_visible (child))
    gtk_widget_measure (child, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  if (!gtk_widget_get_visible (child))
    return;

  measure (child, GTK_ORIENTATION_HORIZONTAL, -1);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, MAX (width, 1), MAX (height, 1) }, -1);
}

/* Places what stands over the picture, and returns where that ends. */
static int
place_top (NimStage *self, int margin, int width)
{
  const NimPalette *palette = nim_widget_get_palette (GTK_WIDGET (self));
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int top = margin / 2;
  int line = (int) ceil (self->unit * 1.3);
  int status, title;

  style_label (self->labels[HEADING], self->unit, FALSE, palette->dim);
  style_label (self->labels[STATUS], self->unit, FALSE, palette->dim);
  status = MIN (measure (self->labels[STATUS], GTK_ORIENTATION_HORIZONTAL, -1), width);
  place (self->labels[STATUS], mirrored ? margin : margin + width - status, top, status, line);
  place (self->labels[HEADING], mirrored ? 2 * margin + status : margin, top,
         width - status - margin, line);

  /* A long title is set smaller before it takes a second line. */
  style_label (self->labels[TITLE], self->unit * 1.7, TRUE, palette->text);
  title = measure (self->labels[TITLE], GTK_ORIENTATION_HORIZONTAL, -1);
  if (title > width)
    style_label (self->labels[TITLE], MAX (self->unit * 1.62 * width / title, self->unit * 1.15),
                 TRUE, palette->text);
  title = MAX (measure (self->labels[TITLE], GTK_ORIENTATION_VERTICAL, width),
               (int) (self->unit * 2.3));
  place (self->labels[TITLE], margin, top + line, width, title);

  return top + line + title;
}

/* Places what stands under the picture, and returns where that starts. */
static int
place_bottom (NimStage *self, int margin, int width, int height)
{
  const NimPalette *palette = nim_widget_get_palette (GTK_WIDGET (self));
  gboolean wide = width > height * 1.5;
  double size = self->unit * (wide ? 1.2 : 1.08);
  /* Room is kept for as many lines as most steps need, so that the picture keeps still. */
  int kept = (int) (size * 1.32 * (wide ? 2 : 3));
  int text, question, top;

  /* Long words take from their size first, then from the picture, and at last from both. */
  while (TRUE) {
    style_label (self->labels[TEXT], size, FALSE, palette->text);
    style_label (self->labels[QUESTION], size, TRUE, palette->accent);
    text = measure (self->labels[TEXT], GTK_ORIENTATION_VERTICAL, width);
    question = measure (self->labels[QUESTION], GTK_ORIENTATION_VERTICAL, width);
    if (text + question <= (size * 0.96 > self->unit ? kept : height * 0.45) || size < 6)
      break;
    size *= 0.96;
  }

  top = height - margin / 2 - MAX (text + question, kept);
  place (self->labels[TEXT], margin, top, width, text);
  place (self->labels[QUESTION], margin, top + text, width, question);
  return top;
}

static void
place_picture (NimStage *self, int margin, int width, int top, int bottom)
{
  const NimGrid *grid = self->screen->grid;
  int height = bottom - top;
  int beside = 0;
  int under = 0;

  if (self->screen->frame == NULL) {
    place (self->figure, margin, top, width - 2 * margin, height);
  } else if (grid != NULL && grid->n_rows > 1) {
    beside = MIN ((int) (width * 0.45), height + margin);
    place (self->figure, width - beside, top, beside - margin, height);
  } else if (grid != NULL) {
    under = (int) (self->unit * 4.6);
    place (self->figure, margin, bottom - under, width - 2 * margin, under);
  }

  nim_board_set_projected (NIM_BOARD (self->board), self->unit);
  place (self->board, 0, top, width - beside, height - under);
}

static void
nim_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimStage *self = NIM_STAGE (widget);
  int margin;

  if (self->screen == NULL)
    return;

  self->unit = MAX (ceil (MIN (height / LINES_IN_HEIGHT, width / LETTERS_IN_WIDTH)),
                    nim_theme_get_font_size (widget) * 0.8);
  margin = (int) (self->unit * 1.2);
  place_picture (self, margin, width, place_top (self, margin, MAX (width - 2 * margin, 1)),
                 place_bottom (self, margin, MAX (width - 2 * margin, 1), height) - margin / 6);
}

static void
nim_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA color = nim_color_to_rgba (
      NIM_STAGE (widget)->screen != NULL ? nim_widget_get_palette (widget)->table : 0);
  graphene_rect_t bounds = nim_box_to_rect (
      (NimBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });

  gtk_snapshot_append_color (snapshot, &color, &bounds);
  GTK_WIDGET_CLASS (nim_stage_parent_class)->snapshot (widget, snapshot);
}

static void
draw_figure (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NimStage *self = data;
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (area), picture);

  pen.smallest = self->unit;
  if (self->screen->chart != NULL)
    nim_chart_paint (&pen, self->screen->chart, width, height, self->unit);
  else
    nim_grid_paint (&pen, self->screen->grid, width, height);
  nim_cairo_paint_picture (cr, picture);
}

void
nim_stage_show (NimStage *self, NimScreen *screen)
{
  const NimScreen *shown = screen != NULL ? screen : &(NimScreen){ 0 };
  const char *words[N_LABELS] = { shown->heading, shown->status, shown->title, shown->text,
                                  shown->question };
  g_autoptr (NimScreen) old = self->screen;

  self->screen = screen != NULL ? nim_screen_ref (screen) : NULL;
  for (guint i = 0; i < N_LABELS; i++) {
    if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (self->labels[i])), words[i]) != 0)
      gtk_label_set_text (GTK_LABEL (self->labels[i]), words[i] != NULL ? words[i] : "");
    gtk_widget_set_visible (self->labels[i], words[i] != NULL);
  }

  gtk_widget_set_visible (self->board, shown->frame != NULL);
  if (shown->frame != NULL)
    nim_board_set_frame (NIM_BOARD (self->board), shown->frame);
  gtk_widget_set_visible (self->figure, shown->grid != NULL || shown->chart != NULL);
  gtk_widget_queue_draw (self->figure);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
restyle (NimStage *self)
{
  nim_widget_set_palette (GTK_WIDGET (self),
                          self->high_contrast ? nim_palette_get (FALSE, TRUE) : NULL);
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
  widget_class->snapshot = nim_stage_snapshot;

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_stage_init (NimStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  for (guint i = 0; i < N_LABELS; i++) {
    self->labels[i] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", i >= TITLE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "ellipsize",
                                    i <= TITLE ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
                                    "lines", i == TITLE ? 2 : -1, NULL);
    gtk_widget_set_parent (self->labels[i], widget);
  }

  self->board = g_object_new (NIM_TYPE_BOARD, "hadjustment", gtk_adjustment_new (0, 0, 0, 0, 0, 0),
                              "vadjustment", gtk_adjustment_new (0, 0, 0, 0, 0, 0), NULL);
  gtk_widget_add_css_class (self->board, NIM_CLASS_PROJECTED);
  gtk_widget_insert_after (self->board, widget, self->labels[TITLE]);
  self->figure = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->figure), draw_figure, self, NULL);
  gtk_widget_insert_after (self->figure, widget, self->board);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  nim_theme_watch (widget, G_CALLBACK (restyle));
  nim_stage_show (self, NULL);
}

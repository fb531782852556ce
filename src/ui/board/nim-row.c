#include "ui/board/nim-row.h"

#include <math.h>

#include "draw/nim-paint.h"
#include "frame/nim-frame-speech.h"
#include "ui/nim-motion.h"
#include "ui/nim-snapshot.h"

struct _NimRow {
  GtkWidget parent_instance;

  NimRowShape shape;
  const NimMark *choice;
  NimBox box;  /* Of its line. */
  NimBox area; /* Of the widget, within that. */
  double matches_x;
  gboolean in_trays;

  NimPicture *picture; /* In the layout's pixels; NULL until it is needed. */
  NimMotion motion;
};

G_DEFINE_FINAL_TYPE (NimRow, nim_row, GTK_TYPE_WIDGET)

/* The rows share the board's typesetter. */
static NimPen
get_pen (NimRow *self, NimPicture *picture)
{
  NimPen pen = nim_pen_for_widget (gtk_widget_get_parent (GTK_WIDGET (self)), picture);

  pen.smallest = self->shape.layout->smallest;
  return pen;
}

static NimPicture *
paint (NimRow *self)
{
  NimPen pen = get_pen (self, nim_picture_new ());

  nim_paint_row (&pen, &self->shape, self->choice);
  return pen.picture;
}

/* The ring goes around the row's name, since one around the whole row would look like a mark. */
static void
snapshot_focus (NimRow *self, GtkSnapshot *snapshot)
{
  g_autoptr (NimPicture) ring = nim_picture_new ();
  NimPen pen = get_pen (self, ring);
  NimBox box = nim_row_shape_get_name (&self->shape);

  pen = nim_pen_at (&pen, -self->area.x, 0);
  nim_pen_outline (&pen, box, box.height / 2, MAX (box.height / 16, 2), pen.palette->accent, 1);
  nim_snapshot_picture (snapshot, GTK_WIDGET (self), ring);
}

static gboolean
shows_focus (GtkWidget *widget)
{
  GtkWidget *board = gtk_widget_get_parent (widget);

  if (gtk_widget_has_focus (widget) && gtk_widget_has_css_class (board, NIM_CLASS_PLAYED_BY_KEYS))
    return TRUE;
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_VISIBLE) != 0 &&
         !(gtk_widget_has_css_class (board, NIM_CLASS_PROJECTED) &&
           gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (widget))));
}

static void
nim_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimRow *self = NIM_ROW (widget);
  g_autoptr (NimPicture) moving = nim_motion_dup_picture (&self->motion);

  if (self->shape.frame == NULL)
    return;
  if (self->picture == NULL)
    self->picture = paint (self);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) -(self->box.x + self->area.x), (float) -self->box.y));
  nim_snapshot_picture (snapshot, widget, moving != NULL ? moving : self->picture);
  gtk_snapshot_restore (snapshot);
  if (shows_focus (widget))
    snapshot_focus (self, snapshot);
}

NimPicture *
nim_row_steal_picture (NimRow *self)
{
  g_autoptr (NimPicture) still = g_steal_pointer (&self->picture);
  NimPicture *moving = nim_motion_stop (&self->motion);

  if (moving != NULL)
    return moving;
  return still != NULL ? g_steal_pointer (&still) : nim_picture_new ();
}

void
nim_row_start_from (NimRow *self, NimPicture *picture)
{
  nim_picture_free (nim_row_steal_picture (self));
  self->picture = picture;
}

void
nim_row_show (NimRow *self, const NimRowShape *shape, const NimMark *choice, gboolean animate)
{
  g_autoptr (NimPicture) before = nim_row_steal_picture (self);
  NimBox box = nim_layout_get_row (shape->layout, shape->row);
  double shift = fabs (self->box.x - box.x) + fabs (self->box.y - box.y) +
                 fabs (self->matches_x - shape->layout->matches_x);
  gboolean rearranged = shift > 0.5 || self->in_trays != nim_row_shape_is_in_trays (shape);

  self->shape = *shape;
  self->choice = choice;
  self->box = box;
  self->area = nim_row_shape_get_area (shape);
  self->matches_x = shape->layout->matches_x;
  self->in_trays = nim_row_shape_is_in_trays (shape);

  if (animate) {
    self->picture = paint (self);
    nim_motion_start (&self->motion, before, self->picture, rearranged);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nim_row_name (NimRow *self, const NimFrame *frame, guint row, gboolean with_move)
{
  g_autofree char *spoken = nim_frame_speak_row (frame, row, with_move);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
nim_row_dispose (GObject *object)
{
  NimRow *self = NIM_ROW (object);

  nim_motion_clear (&self->motion);
  g_clear_pointer (&self->picture, nim_picture_free);

  G_OBJECT_CLASS (nim_row_parent_class)->dispose (object);
}

static void
nim_row_class_init (NimRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_row_dispose;
  widget_class->snapshot = nim_row_snapshot;

  gtk_widget_class_set_css_name (widget_class, "matchrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
nim_row_init (NimRow *self)
{
  nim_motion_init (&self->motion, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

NimRow *
nim_row_new (void)
{
  return g_object_new (NIM_TYPE_ROW, NULL);
}

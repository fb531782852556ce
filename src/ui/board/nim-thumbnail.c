#include "ui/board/nim-thumbnail.h"

#include "draw/graph/nim-diagram-paint.h"
#include "draw/nim-emblem.h"
#include "draw/nim-grid-paint.h"
#include "draw/nim-paint.h"
#include "ui/nim-snapshot.h"

#define LEAST_PADDING 6.0
#define LEAST_FONT 4.0
#define PADDING 0.09 /* As a share of the shorter side. */

struct _NimThumbnail {
  GtkWidget parent_instance;

  NimFrame *frame;
  NimGrid *grid;
  const char *emblem;
  double aspect;
};

G_DEFINE_FINAL_TYPE (NimThumbnail, nim_thumbnail, GTK_TYPE_WIDGET)

static void
nim_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimThumbnail *self = NIM_THUMBNAIL (widget);
  NimBox tile = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  NimBox box = nim_box_inset (tile, MAX (MIN (tile.width, tile.height) * PADDING, LEAST_PADDING));
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (widget, picture);

  if (self->grid != NULL) {
    nim_grid_paint_in (&pen, self->grid, box, MAX (box.height / 14, LEAST_FONT));
  } else if (self->frame != NULL && self->frame->diagram != NULL) {
    nim_diagram_paint (&pen, self->frame->diagram, box, LEAST_FONT);
  } else if (self->frame != NULL) {
    NimSpace space = { .width = box.width, .height = box.height, .font = 1, .bare = TRUE };
    NimLayout layout = nim_layout_compute (self->frame, &space, &pen);

    pen = nim_pen_at (&pen, box.x, box.y);
    nim_paint_frame (&pen, &layout, self->frame);
  } else if (self->emblem != NULL) {
    nim_emblem_paint (&pen, self->emblem, box);
  }
  nim_snapshot_picture (snapshot, widget, picture);
}

static GtkSizeRequestMode
nim_thumbnail_get_request_mode (GtkWidget *widget)
{
  return NIM_THUMBNAIL (widget)->aspect > 0 ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                            : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
nim_thumbnail_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0)
    *natural = (int) (for_size * NIM_THUMBNAIL (widget)->aspect);
}

static void
nim_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&NIM_THUMBNAIL (object)->frame, nim_frame_unref);
  g_clear_pointer (&NIM_THUMBNAIL (object)->grid, nim_grid_free);

  G_OBJECT_CLASS (nim_thumbnail_parent_class)->finalize (object);
}

static void
nim_thumbnail_class_init (NimThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = nim_thumbnail_snapshot;
  GTK_WIDGET_CLASS (klass)->get_request_mode = nim_thumbnail_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = nim_thumbnail_measure;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nim_thumbnail_init (NimThumbnail *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "felt");
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

NimThumbnail *
nim_thumbnail_new (void)
{
  return g_object_new (NIM_TYPE_THUMBNAIL, NULL);
}

void
nim_thumbnail_set_frame (NimThumbnail *self, NimFrame *frame)
{
  g_clear_pointer (&self->grid, nim_grid_free);
  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = frame != NULL ? nim_frame_ref (frame) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nim_thumbnail_set_position (NimThumbnail *self, NimPosition *position)
{
  g_autoptr (NimFrame) frame = nim_frame_new (position);

  nim_thumbnail_set_frame (self, frame);
}

void
nim_thumbnail_set_grid (NimThumbnail *self, const NimGrid *grid)
{
  nim_thumbnail_set_frame (self, NULL);
  self->grid = nim_grid_copy (grid);
}

void
nim_thumbnail_light_move (NimThumbnail *self, const NimMove *move)
{
  g_return_if_fail (self->frame != NULL);

  nim_frame_mark_move (self->frame, NIM_MARK_CHOSEN, move, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nim_thumbnail_set_emblem (NimThumbnail *self, const char *emblem)
{
  nim_thumbnail_set_frame (self, NULL);
  self->emblem = emblem;
}

void
nim_thumbnail_set_aspect (NimThumbnail *self, double aspect)
{
  self->aspect = aspect;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

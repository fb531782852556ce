#include "ui/board/nim-thumbnail.h"

#include "draw/nim-paint.h"
#include "ui/nim-snapshot.h"

#define PADDING 6.0

struct _NimThumbnail {
  GtkWidget parent_instance;

  NimFrame *frame;
};

G_DEFINE_FINAL_TYPE (NimThumbnail, nim_thumbnail, GTK_TYPE_WIDGET)

static void
nim_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimThumbnail *self = NIM_THUMBNAIL (widget);
  NimBox tile = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  NimSpace space = {
    .width = tile.width - 2 * PADDING, .height = tile.height - 2 * PADDING, .font = 1, .bare = TRUE
  };
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (widget, picture);

  nim_pen_fill (&pen, tile, 8, pen.palette->felt, 1);
  if (self->frame != NULL) {
    NimLayout layout = nim_layout_compute (self->frame, &space, &pen);

    pen = nim_pen_at (&pen, PADDING, PADDING);
    nim_paint_frame (&pen, &layout, self->frame);
  }
  nim_snapshot_picture (snapshot, widget, picture);
}

static void
nim_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&NIM_THUMBNAIL (object)->frame, nim_frame_unref);

  G_OBJECT_CLASS (nim_thumbnail_parent_class)->finalize (object);
}

static void
nim_thumbnail_class_init (NimThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = nim_thumbnail_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nim_thumbnail_init (NimThumbnail *self)
{
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

NimThumbnail *
nim_thumbnail_new (void)
{
  return g_object_new (NIM_TYPE_THUMBNAIL, NULL);
}

void
nim_thumbnail_set_position (NimThumbnail *self, NimPosition *position)
{
  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = nim_frame_new (position);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

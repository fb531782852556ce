/* Lays out and paints the bundles. Their input has a file of its own. */

#include "ui/learn/nim-bundle-board-private.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-speech.h"

/* In sizes of the window's text: the width under which the board is narrow, the width that each
 * size of its own text needs, and the least that a finger can hit. */
#define NARROW_WIDTH 36
#define WIDTH_PER_FONT 32
#define FINGER 2.8

G_DEFINE_FINAL_TYPE (NimBundleBoard, nim_bundle_board, GTK_TYPE_WIDGET)

enum {
  PROP_ATTEMPT = 1,
};

static NimSpace
measure_space (NimBundleBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double font = nim_theme_get_font_size (widget);
  NimSpace space = { gtk_widget_get_width (widget), gtk_widget_get_height (widget), .live = TRUE };

  space.font = MAX (font * 0.9, MIN (space.width, space.height * 1.2) / WIDTH_PER_FONT);
  space.narrow = space.width < font * NARROW_WIDTH;
  return space;
}

void
nim_bundle_board_repaint (NimBundleBoard *self, gboolean animate)
{
  g_autoptr (NimPicture) moving = nim_motion_stop (&self->motion);
  g_autoptr (NimPicture) still = g_steal_pointer (&self->picture);
  g_autoptr (NimFrame) frame = NULL;
  NimSpace space = measure_space (self);
  NimPen pen;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->frame == NULL || space.width <= 0 || space.height <= 0)
    return;

  frame = nim_frame_copy (self->frame);
  if (self->gathered.taken > 0)
    nim_frame_mark_row (frame, NIM_MARK_CHOSEN, 0, NULL)->cut = self->gathered;
  self->picture = nim_picture_new ();
  pen = nim_pen_for_widget (GTK_WIDGET (self), self->picture);
  self->layout = nim_layout_compute (self->frame, &space, &pen);
  nim_paint_frame (&pen, &self->layout, frame);

  if (animate && still != NULL)
    nim_motion_start (&self->motion, moving != NULL ? moving : still, self->picture, FALSE);
}

/* A small bundle's button reaches into the space around it, as far as its neighbours allow. */
static NimBox
locate_button (NimBundleBoard *self, guint index)
{
  const NimLayout *layout = &self->layout;
  NimAnswer tap = nim_bundle_board_get_tap (self, index);
  NimRowShape shape = nim_row_shape_get (layout, self->frame, tap.row);
  NimBox row = nim_layout_get_row (layout, tap.row);
  NimBox box = nim_paint_locate_handle (&shape, nim_count_digits (tap.count) - 1);
  double finger = nim_theme_get_font_size (GTK_WIDGET (self)) * FINGER;

  return nim_box_around (
      row.x + box.x + box.width / 2, row.y + box.y + box.height / 2,
      CLAMP (finger, box.width,
             self->frame->trays_only ? box.width + layout->tray_gap : layout->cell_width),
      MAX (box.height, MIN (finger, layout->tier)));
}

static void
nim_bundle_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimBundleBoard *self = NIM_BUNDLE_BOARD (widget);

  if (self->picture == NULL || width != self->painted_width || height != self->painted_height)
    nim_bundle_board_repaint (self, FALSE);
  self->painted_width = width;
  self->painted_height = height;

  for (guint i = 0; self->picture != NULL && i < self->buttons->len; i++)
    nim_widget_place (self->buttons->pdata[i], locate_button (self, i));
}

static void
nim_bundle_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimBundleBoard *self = NIM_BUNDLE_BOARD (widget);
  g_autoptr (NimPicture) moving = nim_motion_dup_picture (&self->motion);

  if (self->picture == NULL)
    return;

  GTK_WIDGET_CLASS (nim_bundle_board_parent_class)->snapshot (widget, snapshot);
  nim_snapshot_picture (snapshot, widget, moving != NULL ? moving : self->picture);
}

static void
follow_attempt (NimBundleBoard *self)
{
  NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt))->frame;

  if (frame == NULL || frame->handwork == NULL)
    return;

  nim_frame_ref (frame);
  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = frame;
  self->gathered = (NimCut){ 0 };
  nim_bundle_board_update_buttons (self);
  nim_bundle_board_repaint (self, TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A screen reader does not name a board that takes the place of another. */
static void
announce_rows (NimBundleBoard *self)
{
  g_autofree char *name = self->frame != NULL ? nim_bundle_board_dup_name (self) : NULL;

  if (name != NULL)
    nim_announce (GTK_WIDGET (self), name);
}

static void
set_attempt (NimBundleBoard *self, NimAttempt *attempt)
{
  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_set_object (&self->attempt, attempt);
  g_clear_pointer (&self->picture, nim_picture_free);
  self->current = 0;
  if (attempt == NULL)
    return;

  g_signal_connect_swapped (attempt, "notify::step", G_CALLBACK (follow_attempt), self);
  follow_attempt (self);
  nim_bundle_board_start_at_first_offer (self);
}

static void
on_theme_changed (NimBundleBoard *self)
{
  g_clear_pointer (&self->picture, nim_picture_free);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
nim_bundle_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, NIM_BUNDLE_BOARD (object)->attempt);
}

static void
nim_bundle_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set_attempt (NIM_BUNDLE_BOARD (object), g_value_get_object (value));
}

static void
nim_bundle_board_dispose (GObject *object)
{
  NimBundleBoard *self = NIM_BUNDLE_BOARD (object);

  set_attempt (self, NULL);
  g_ptr_array_set_size (self->buttons, 0);
  nim_motion_clear (&self->motion);

  G_OBJECT_CLASS (nim_bundle_board_parent_class)->dispose (object);
}

static void
nim_bundle_board_finalize (GObject *object)
{
  NimBundleBoard *self = NIM_BUNDLE_BOARD (object);

  g_ptr_array_unref (self->buttons);
  g_clear_pointer (&self->frame, nim_frame_unref);

  G_OBJECT_CLASS (nim_bundle_board_parent_class)->finalize (object);
}

static void
nim_bundle_board_class_init (NimBundleBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nim_bundle_board_get_property;
  object_class->set_property = nim_bundle_board_set_property;
  object_class->dispose = nim_bundle_board_dispose;
  object_class->finalize = nim_bundle_board_finalize;
  widget_class->size_allocate = nim_bundle_board_size_allocate;
  widget_class->snapshot = nim_bundle_board_snapshot;
  widget_class->focus = nim_bundle_board_focus;
  widget_class->grab_focus = nim_bundle_board_grab_focus;

  g_object_class_install_property (
      object_class, PROP_ATTEMPT,
      g_param_spec_object ("attempt", NULL, NULL, NIM_TYPE_ATTEMPT, G_PARAM_READWRITE));

  gtk_widget_class_set_css_name (widget_class, "bundles");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_bundle_board_init (NimBundleBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  nim_motion_init (&self->motion, widget);

  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  nim_theme_watch (widget, G_CALLBACK (on_theme_changed));
  nim_bundle_board_init_input (self);
  g_signal_connect (self, "map", G_CALLBACK (announce_rows), NULL);
}

/* The board and its frame. Its layout, input, focus and scrolling have files of their own. */

#include <glib/gi18n.h>

#include "ui/board/nim-board-private.h"
#include "ui/nim-theme.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (NimBoard, nim_board, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_STATE,
};

static void
set_row_count (NimBoard *self, guint count)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));

  while (self->rows->len < count) {
    NimRow *row = nim_row_new ();

    gtk_widget_set_parent (GTK_WIDGET (row), GTK_WIDGET (self));
    g_ptr_array_add (self->rows, row);
  }

  if (self->current_row >= count) {
    self->current_row = count - 1;
    if (NIM_IS_ROW (focus))
      gtk_widget_grab_focus (self->rows->pdata[self->current_row]);
  }
  g_ptr_array_set_size (self->rows, (int) count);
}

static void
remove_rows (NimBoard *self)
{
  /* GTK 4.8 moves the focus on, a frame later, whenever the widget that had it goes. */
  if (NIM_IS_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self))))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  nim_board_clear_choice (self);
  g_ptr_array_set_size (self->rows, 0);
  g_clear_pointer (&self->hand, nim_hand_free);
  self->frame = NULL;
  self->current_row = 0;
  self->needs_bar = FALSE;
}

/* A screen reader says each new name of the focused row. In a game it hears of every move anyway,
 * as that is chosen and made, so the names leave it out. */
static void
name_rows (NimBoard *self)
{
  gboolean in_game = self->state != NULL && nim_board_state_get_game (self->state) != NULL;

  for (guint row = 0; row < self->rows->len; row++)
    nim_row_name (self->rows->pdata[row], self->frame, row, !in_game);
}

static void
set_rows (NimBoard *self, NimFrame *frame)
{
  gboolean same_position =
      self->frame != NULL && nim_position_looks_same (self->frame->position, frame->position);
  if (!same_position)
    nim_board_clear_choice (self);
  if (!same_position && nim_board_is_laid_out (self))
    nim_board_follow (self, frame);

  self->frame = nim_frame_ref (frame);
  if (!same_position)
    nim_board_renew_hand (self);
  set_row_count (self, frame->position->n_rows);
  if (!same_position || self->state == NULL || nim_board_state_get_preview (self->state) == NULL)
    name_rows (self);
  if (!same_position)
    nim_board_leave_spent_row (self);
}

void
nim_board_set_frame (NimBoard *self, NimFrame *frame)
{
  g_autoptr (NimFrame) old_whole = NULL;
  /* The rows point at this until they are laid out again. */
  G_GNUC_UNUSED g_autoptr (NimFrame) old = NULL;
  g_autoptr (NimFrame) rows = NULL;
  gboolean was_on_row = NIM_IS_ROW (gtk_widget_get_focus_child (GTK_WIDGET (self)));

  g_return_if_fail (frame->position->n_rows > 0);
  if (frame == self->whole)
    return;

  old = self->frame;
  old_whole = self->whole;
  self->whole = nim_frame_ref (frame);
  rows = nim_site_rows_dup_frame (frame);
  if (rows != NULL)
    set_rows (self, rows);
  else
    remove_rows (self);

  self->unmasks = nim_xray_get_rows (frame) != frame && old_whole != NULL &&
                  nim_xray_get_rows (old_whole) == old_whole &&
                  nim_position_equal (old_whole->position, frame->position);
  nim_board_lay_out (self, TRUE);
  self->unmasks = FALSE;
  if (rows == NULL && was_on_row)
    nim_board_focus_sites (self);
  if (rows != NULL && nim_hand_is_empty (self->hand))
    nim_board_reveal_marks (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
follow_state (NimBoard *self)
{
  NimFrame *frame = self->state != NULL ? nim_board_state_get_step (self->state)->frame : NULL;

  if (nim_board_is_locked (self)) {
    nim_board_clear_choice (self);
    nim_board_tell_views (self, nim_site_view_clear);
  }
  if (frame != NULL)
    nim_board_set_frame (self, frame);
}

void
nim_board_set_state (NimBoard *self, NimBoardState *state)
{
  if (self->state == state)
    return;

  if (self->state != NULL)
    g_signal_handlers_disconnect_by_data (self->state, self);
  g_set_object (&self->state, state);
  if (state != NULL)
    g_signal_connect_swapped (state, "notify::step", G_CALLBACK (follow_state), self);
  if (self->stack != NULL)
    nim_board_lay_out (self, FALSE);
  follow_state (self);
  g_object_notify (G_OBJECT (self), "state");
}

void
nim_board_set_accessories (NimBoard *self, GPtrArray *widgets, gboolean editing)
{
  self->editing = editing;
  for (guint i = self->accessories->len; i-- > 0;) {
    if (widgets == NULL || !g_ptr_array_find (widgets, self->accessories->pdata[i], NULL))
      g_ptr_array_remove_index (self->accessories, i);
  }

  for (guint i = self->accessories->len; widgets != NULL && i < widgets->len; i++) {
    gtk_widget_set_parent (widgets->pdata[i], GTK_WIDGET (self));
    g_ptr_array_add (self->accessories, widgets->pdata[i]);
  }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
nim_board_set_projected (NimBoard *self, double smallest)
{
  self->projected_font = smallest;
}

void
nim_board_set_rule_is_known (NimBoard *self, gboolean known)
{
  if (self->rule_is_known == known)
    return;

  self->rule_is_known = self->space.rule_is_known = known;
  nim_board_lay_out (self, TRUE);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

guint
nim_board_get_current_row (NimBoard *self)
{
  guint row = nim_board_get_real_row (self, self->current_row);

  return row != NIM_NO_ROW ? row : 0;
}

guint
nim_board_find_row (NimBoard *self, double x, double y, guint64 *column)
{
  *column = 0;
  if (!nim_board_is_laid_out (self))
    return G_MAXUINT;

  *column =
      nim_layout_find_column (&self->layout, self->frame, x - nim_board_get_row_box (self, 0).x);
  for (guint row = 0; row < self->rows->len; row++) {
    NimBox box = nim_board_get_row_area (self, row);

    if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
      return row;
  }

  return G_MAXUINT;
}

guint
nim_board_locate (NimBoard *self, double x, double y, guint64 *column)
{
  return nim_board_get_real_row (self, nim_board_find_row (self, x, y, column));
}

static void
nim_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  NimBoard *self = NIM_BOARD (widget);
  guint row;

  GTK_WIDGET_CLASS (nim_board_parent_class)->set_focus_child (widget, child);

  if (g_ptr_array_find (self->rows, child, &row))
    self->current_row = row;
  for (row = 0; child != NULL && self->accessories->len > 0 && row < self->rows->len; row++) {
    if (child == nim_board_get_accessory (self, row))
      nim_board_reveal_row (self, row);
  }
}

static void
on_theme_changed (NimBoard *self)
{
  nim_board_lay_out (self, FALSE);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
nim_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, NIM_BOARD (object)->adjustments[id - PROP_HADJUSTMENT]);
  else if (id == PROP_STATE)
    g_value_set_object (value, NIM_BOARD (object)->state);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
nim_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    nim_board_set_adjustment (NIM_BOARD (object), (GtkOrientation) (id - PROP_HADJUSTMENT),
                              g_value_get_object (value));
  else if (id == PROP_STATE)
    nim_board_set_state (NIM_BOARD (object), g_value_get_object (value));
}

static void
nim_board_dispose (GObject *object)
{
  NimBoard *self = NIM_BOARD (object);

  g_ptr_array_set_size (self->views, 0);
  g_clear_pointer (&self->stack, nim_site_stack_free);
  nim_board_set_state (self, NULL);
  g_clear_pointer (&self->keypad, gtk_widget_unparent);
  g_clear_pointer (&self->bar, gtk_widget_unparent);
  g_ptr_array_set_size (self->accessories, 0);
  g_ptr_array_set_size (self->rows, 0);
  nim_board_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  nim_board_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);

  G_OBJECT_CLASS (nim_board_parent_class)->dispose (object);
}

static void
nim_board_finalize (GObject *object)
{
  NimBoard *self = NIM_BOARD (object);

  g_ptr_array_unref (self->accessories);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->views);
  g_clear_pointer (&self->whole, nim_frame_unref);
  g_clear_pointer (&self->surroundings, gsk_render_node_unref);
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_clear_pointer (&self->hand, nim_hand_free);
  g_array_unref (self->choices);

  G_OBJECT_CLASS (nim_board_parent_class)->finalize (object);
}

static void
nim_board_class_init (NimBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nim_board_get_property;
  object_class->set_property = nim_board_set_property;
  object_class->dispose = nim_board_dispose;
  object_class->finalize = nim_board_finalize;
  widget_class->measure = nim_board_measure;
  widget_class->size_allocate = nim_board_size_allocate;
  widget_class->snapshot = nim_board_snapshot;
  widget_class->focus = nim_board_focus;
  widget_class->grab_focus = nim_board_grab_focus;
  widget_class->set_focus_child = nim_board_set_focus_child;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (
      object_class, PROP_STATE,
      g_param_spec_object ("state", NULL, NULL, NIM_TYPE_BOARD_STATE,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));

  g_signal_new ("edited", NIM_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_board_init (NimBoard *self)
{
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->views = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_site_view_remove);
  self->choices = g_array_new (FALSE, FALSE, sizeof (NimMark));
  self->accessories = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (on_theme_changed));
  nim_board_init_input (self);
  nim_board_init_keys (self);
}

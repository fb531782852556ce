#include "ui/learn/nim-grid-view.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

struct _NimGridView {
  AdwBin parent_instance;

  const NimGrid *grid;
  GPtrArray *cells;
};

G_DEFINE_FINAL_TYPE (NimGridView, nim_grid_view, ADW_TYPE_BIN)

static void
on_clicked (NimGridView *self, GtkWidget *button)
{
  guint cell;

  if (g_ptr_array_find (self->cells, button, &cell))
    g_signal_emit_by_name (self, "selected", cell);
}

/* The cell after or before @cell. The end of a row or a column leads on to the next one. */
static guint
find_neighbour (const NimGrid *grid, guint cell, guint key)
{
  guint count = grid->n_rows * grid->n_columns;
  guint step = key == GDK_KEY_Right || key == GDK_KEY_Down ? 1 : count - 1;
  guint place;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    return (cell + step) % count;

  place = (cell % grid->n_columns * grid->n_rows + cell / grid->n_columns + step) % count;
  return place % grid->n_rows * grid->n_columns + place / grid->n_rows;
}

static gboolean
on_key (NimGridView *self, guint key)
{
  guint cell;

  if (self->grid == NULL || self->grid->selected == NIM_NO_CELL || key < GDK_KEY_Left ||
      key > GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  cell = self->grid->selected;
  do
    cell = find_neighbour (self->grid, cell, key);
  while (self->grid->cells[cell].state != NIM_GRID_OPEN);

  g_signal_emit_by_name (self, "selected", cell);
  gtk_widget_grab_focus (self->cells->pdata[cell]);
  return GDK_EVENT_STOP;
}

static void
add_heading (GtkGrid *table, const char *text, guint column, guint row)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "axis");
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_grid_attach (table, label, (int) column, (int) row, 1, 1);
}

static GtkWidget *
create_table (NimGridView *self)
{
  const NimGrid *grid = self->grid;
  gboolean is_strip = grid->n_rows == 1;
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "row-homogeneous", !is_strip, "column-homogeneous",
                                 !is_strip, NULL);
  GtkWidget *frame;

  add_heading (table, grid->corner, 0, 0);
  for (guint column = 0; column < grid->n_columns; column++)
    add_heading (table, grid->column_labels->pdata[column], column + 1, 0);
  for (guint row = 0; row < grid->n_rows; row++) {
    add_heading (table, grid->row_labels->pdata[row], 0, row + 1);
    for (guint column = 0; column < grid->n_columns; column++) {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (NULL),
                                        "focus-on-click", FALSE, NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_grid_attach (table, button, (int) column + 1, (int) row + 1, 1, 1);
      g_ptr_array_add (self->cells, button);
    }
  }

  /* Numbers and binary digits run from left to right in every language. */
  gtk_widget_set_direction (GTK_WIDGET (table), GTK_TEXT_DIR_LTR);
  gtk_widget_set_css_classes (GTK_WIDGET (table), (const char *[]){ "cells",
                                                                    is_strip           ? "strip"
                                                                    : grid->n_rows > 5 ? "many"
                                                                                       : "few",
                                                                    NULL });
  if (is_strip) {
    gtk_widget_set_halign (GTK_WIDGET (table), GTK_ALIGN_CENTER);
    return GTK_WIDGET (table);
  }

  /* In a low window the grid scrolls, instead of making the window grow. */
  frame = gtk_aspect_frame_new (0.5F, 0.5F,
                                (float) (grid->n_columns + 1) / (float) (grid->n_rows + 1), FALSE);
  gtk_aspect_frame_set_child (GTK_ASPECT_FRAME (frame), GTK_WIDGET (table));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", frame, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "focusable", FALSE, NULL);
}

void
nim_grid_view_set_grid (NimGridView *self, const NimGrid *grid)
{
  self->grid = grid;
  g_ptr_array_set_size (self->cells, 0);
  adw_bin_set_child (ADW_BIN (self), grid != NULL ? create_table (self) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), grid != NULL);
}

void
nim_grid_view_update (NimGridView *self)
{
  static const char *const states[] = {
    [NIM_GRID_BLANK] = "blank", [NIM_GRID_OPEN] = "open", [NIM_GRID_FILLED] = "filled"
  };

  for (guint i = 0; i < self->cells->len; i++) {
    const NimGridCell *cell = &self->grid->cells[i];
    GtkWidget *button = self->cells->pdata[i];
    gboolean selected = i == self->grid->selected;
    const char *text = cell->state == NIM_GRID_FILLED ? cell->text : selected ? "?" : "";
    g_autofree char *name = g_strjoin (
        ": ", cell->name, cell->state == NIM_GRID_FILLED ? cell->text : _ ("empty"), NULL);
    g_autofree char *spoken = nim_spoken (name);

    gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), text);
    gtk_widget_set_css_classes (
        button, (const char *[]){ states[cell->state], cell->shaded ? "shaded" : "plain",
                                  selected                                          ? "selected"
                                  : cell->related && cell->state == NIM_GRID_FILLED ? "related"
                                                                                    : NULL,
                                  NULL });
    gtk_widget_set_can_target (button, cell->state == NIM_GRID_OPEN);
    gtk_widget_set_focusable (button, selected);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                    -1);
  }
}

/* The selected cell is the only stop. A scrolled window with none would swallow the Tab key. */
static gboolean
nim_grid_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NimGridView *self = NIM_GRID_VIEW (widget);

  return gtk_widget_get_focus_child (widget) == NULL && self->grid != NULL &&
         self->grid->selected != NIM_NO_CELL &&
         gtk_widget_grab_focus (self->cells->pdata[self->grid->selected]);
}

static void
nim_grid_view_finalize (GObject *object)
{
  g_ptr_array_unref (NIM_GRID_VIEW (object)->cells);

  G_OBJECT_CLASS (nim_grid_view_parent_class)->finalize (object);
}

static void
nim_grid_view_class_init (NimGridViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_grid_view_finalize;
  GTK_WIDGET_CLASS (klass)->focus = nim_grid_view_focus;

  g_signal_new ("selected", NIM_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_grid_view_init (NimGridView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cells = g_ptr_array_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Grid"),
                                  -1);
}

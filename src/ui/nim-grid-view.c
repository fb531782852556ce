#include "ui/nim-grid-view.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "draw/nim-grid-paint.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

/* How many times the size of ordinary text a cell is at least. */
#define SMALLEST_CELL 1.3
/* Text may grow this much, until a column is this many times as wide as the text is high. */
#define MOST_GROWTH 2.2
#define GROWN_COLUMN 3.0

struct _NimGridView {
  GtkWidget parent_instance;

  const NimGrid *grid;
  NimGridLayout layout;
  gboolean grows;
  GPtrArray *cells; /* A flat button over each painted cell, for the pointer and screen readers. */
};

G_DEFINE_FINAL_TYPE (NimGridView, nim_grid_view, GTK_TYPE_WIDGET)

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
  guint count = grid->n_lines * grid->n_columns;
  guint step = key == GDK_KEY_Right || key == GDK_KEY_Down ? 1 : count - 1;
  guint place;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    return (cell + step) % count;

  place = (cell % grid->n_columns * grid->n_lines + cell / grid->n_columns + step) % count;
  return place % grid->n_lines * grid->n_columns + place / grid->n_lines;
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
  while (self->grid->cells[cell].state != NIM_CELL_OPEN);

  g_signal_emit_by_name (self, "selected", cell);
  gtk_widget_grab_focus (self->cells->pdata[cell]);
  return GDK_EVENT_STOP;
}

void
nim_grid_view_set_grid (NimGridView *self, const NimGrid *grid)
{
  guint n_cells = grid != NULL ? grid->n_lines * grid->n_columns : 0;

  self->grid = grid;
  g_ptr_array_set_size (self->cells, (int) MIN (self->cells->len, n_cells));
  while (self->cells->len < n_cells) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
    gtk_widget_set_parent (button, GTK_WIDGET (self));
    g_ptr_array_add (self->cells, button);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), grid != NULL);
}

void
nim_grid_view_let_grow (NimGridView *self)
{
  self->grows = TRUE;
}

void
nim_grid_view_update (NimGridView *self)
{
  for (guint i = 0; i < self->cells->len; i++) {
    const NimCell *cell = &self->grid->cells[i];
    GtkWidget *button = self->cells->pdata[i];
    g_autofree char *name = g_strjoin (": ", cell->name, nim_cell_get_spoken (cell), NULL);
    g_autofree char *spoken = nim_spoken (name);

    gtk_widget_set_can_target (button, cell->state == NIM_CELL_OPEN);
    gtk_widget_set_focusable (button, i == self->grid->selected);
    nim_accessible_set_name (button, spoken);
  }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static double
get_font (NimGridView *self)
{
  return nim_theme_get_font_size (GTK_WIDGET (self)) * 0.9;
}

static double
choose_font (NimGridView *self, int width, int height)
{
  const NimGrid *grid = self->grid;
  double usual = get_font (self);
  double across = width / (GROWN_COLUMN * (grid->n_columns + 2));
  double down = grid->n_lines == 1 ? usual * height / nim_grid_layout_measure (grid, usual, FALSE)
                                   : height / (GROWN_COLUMN * (grid->n_lines + 2));

  return self->grows ? CLAMP (MIN (across, down), usual, usual * MOST_GROWTH) : usual;
}

static void
nim_grid_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  NimGridView *self = NIM_GRID_VIEW (widget);
  const NimGrid *grid = self->grid;
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  if (grid == NULL)
    return;

  *minimum =
      (int) (get_font (self) * SMALLEST_CELL * ((across ? grid->n_columns : grid->n_lines) + 2));
  *natural = *minimum;
  if (!across && grid->n_lines == 1) {
    *minimum = (int) nim_grid_layout_measure (grid, get_font (self), TRUE);
    *natural = (int) nim_grid_layout_measure (grid, get_font (self) * 1.15, FALSE);
  }
}

static void
nim_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimGridView *self = NIM_GRID_VIEW (widget);
  NimPen pen = nim_pen_for_widget (widget, NULL);

  if (self->grid != NULL)
    self->layout = nim_grid_layout_compute (&pen, self->grid, width, height,
                                            choose_font (self, width, height));
  for (guint i = 0; i < self->cells->len; i++) {
    NimBox box = nim_grid_layout_get_box (&self->layout, self->grid, i);

    gtk_widget_measure (self->cells->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                        NULL);
    gtk_widget_size_allocate (
        self->cells->pdata[i],
        &(GtkAllocation){ (int) box.x, (int) box.y, (int) box.width, (int) box.height }, -1);
  }
}

static void
nim_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimGridView *self = NIM_GRID_VIEW (widget);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (widget, picture);

  if (self->grid != NULL)
    nim_grid_paint (&pen, self->grid, &self->layout);
  nim_snapshot_picture (snapshot, widget, picture);
  GTK_WIDGET_CLASS (nim_grid_view_parent_class)->snapshot (widget, snapshot);
}

/* The selected cell is the only stop for the Tab key. */
static gboolean
nim_grid_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  NimGridView *self = NIM_GRID_VIEW (widget);

  return gtk_widget_get_focus_child (widget) == NULL && self->grid != NULL &&
         self->grid->selected != NIM_NO_CELL &&
         gtk_widget_grab_focus (self->cells->pdata[self->grid->selected]);
}

static void
nim_grid_view_dispose (GObject *object)
{
  g_clear_pointer (&NIM_GRID_VIEW (object)->cells, g_ptr_array_unref);

  G_OBJECT_CLASS (nim_grid_view_parent_class)->dispose (object);
}

static void
nim_grid_view_class_init (NimGridViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_grid_view_dispose;
  GTK_WIDGET_CLASS (klass)->measure = nim_grid_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = nim_grid_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = nim_grid_view_snapshot;
  GTK_WIDGET_CLASS (klass)->focus = nim_grid_view_focus;

  g_signal_new ("selected", NIM_TYPE_GRID_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_grid_view_init (NimGridView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  gtk_widget_add_css_class (GTK_WIDGET (self), "cells");
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_resize));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  nim_accessible_set_name (self, _ ("Grid"));
}

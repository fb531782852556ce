#include "frame/nim-diagram.h"

NimDiagram *
nim_diagram_new_sheet (const char *const *names)
{
  NimDiagram *self = g_atomic_rc_box_new0 (NimDiagram);

  self->kind = NIM_DIAGRAM_SHEET;
  self->n_lines = g_strv_length ((char **) names);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  self->lit = g_array_new (FALSE, FALSE, sizeof (gboolean));
  nim_diagram_add_column (self, names, FALSE);

  return self;
}

NimDiagram *
nim_diagram_new_grid (guint first_row, guint side)
{
  NimDiagram *self = g_atomic_rc_box_new0 (NimDiagram);

  self->kind = NIM_DIAGRAM_GRID;
  self->first_row = first_row;
  self->side = side;
  self->lost = g_array_new (FALSE, FALSE, sizeof (NimSquare));
  self->targets = g_array_new (FALSE, FALSE, sizeof (NimSquare));

  return self;
}

NimDiagram *
nim_diagram_ref (NimDiagram *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_diagram (gpointer data)
{
  NimDiagram *self = data;

  g_free (self->caption);
  g_clear_pointer (&self->texts, g_ptr_array_unref);
  g_clear_pointer (&self->lit, g_array_unref);
  g_clear_pointer (&self->lost, g_array_unref);
  g_clear_pointer (&self->targets, g_array_unref);
}

void
nim_diagram_unref (NimDiagram *self)
{
  g_atomic_rc_box_release_full (self, clear_diagram);
}

void
nim_diagram_add_column (NimDiagram *self, const char *const *texts, gboolean lit)
{
  for (guint line = 0; line < self->n_lines; line++)
    g_ptr_array_add (self->texts, g_strdup (texts[line]));
  g_array_append_val (self->lit, lit);
}

const char *
nim_diagram_get_text (const NimDiagram *self, guint column, guint line)
{
  return self->texts->pdata[column * self->n_lines + line];
}

guint
nim_diagram_count_hidden (const NimDiagram *self, const double *widths, double gap_width,
                          double room)
{
  double width = 0;
  guint hidden = 0;

  for (guint column = 0; column < self->lit->len; column++)
    width += widths[column];
  if (width <= room)
    return 0;

  for (width += gap_width; width > room && NIM_FIRST_HIDDEN_COLUMN + hidden + 1 < self->lit->len;
       hidden++)
    width -= widths[NIM_FIRST_HIDDEN_COLUMN + hidden];

  return hidden;
}

gboolean
nim_squares_contain (const GArray *squares, guint x, guint y)
{
  for (guint i = 0; i < squares->len; i++) {
    if (g_array_index (squares, NimSquare, i).x == x &&
        g_array_index (squares, NimSquare, i).y == y)
      return TRUE;
  }

  return FALSE;
}

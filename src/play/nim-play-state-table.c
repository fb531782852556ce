/* The table of values that a person may keep beside the game on the Play page. */

#include <glib/gi18n.h>

#include "explain/nim-explain.h"
#include "frame/nim-xray.h"
#include "play/nim-play-state-private.h"

static void
borrow_table (NimFrame *frame, const NimFrame *table)
{
  if (table->xray != NULL)
    nim_xray_share (frame, table);

  g_clear_pointer (&frame->grid, nim_grid_free);
  if (table->grid != NULL) {
    frame->grid = nim_grid_copy (table->grid);
    return;
  }

  nim_frame_set_table (frame, table->table, table->values);
  frame->of_sizes = table->of_sizes;
  frame->modulus = table->modulus;
  frame->summed = table->summed;
  g_free (frame->caption);
  frame->caption = g_strdup (table->caption);
  for (guint i = 0; i < table->marks->len; i++) {
    const NimMark *mark = &g_array_index (table->marks, NimMark, i);

    nim_frame_mark_row (frame, mark->kind, mark->cut.row, NULL)->flipped = mark->flipped;
  }
}

/* Keeps the picture still for the moment that the solver needs. */
static void
hold_table_open (NimPlayState *self, NimFrame *frame)
{
  const NimPosition *position = frame->position;

  if (nim_explain_has_strip (position)) {
    if (self->last_table != NULL)
      borrow_table (frame, self->last_table);
  } else if (!position->misere || nim_position_is_plain_nim (position)) {
    nim_frame_set_empty_table (frame);
  }
}

static void
show_table (NimPlayState *self, NimFrame *frame, NimFrame *table)
{
  /* A hint that shows the hidden rows has marks of its own on them. */
  if (frame->xray == NULL)
    borrow_table (frame, table);
  g_clear_pointer (&self->last_table, nim_frame_unref);
  self->last_table = nim_frame_ref (table);
  self->n_columns = MAX (self->n_columns, table->n_columns);
}

/* What @table shows, or why it is NULL. */
static char *
dup_note (NimPlayState *self, const NimPosition *position, const NimFrame *table)
{
  if (table == NULL)
    return g_strdup (position->misere
                         ? _ ("There is no table, since the nim-sum does not decide this game.")
                         : _ ("There is no table, since a row’s value is not known."));
  return nim_explain_dup_table_words (self->table_after != NULL ? self->table_after : table,
                                      self->table_after != NULL);
}

void
nim_play_state_add_table (NimPlayState *self, NimStep *step, gboolean with_words)
{
  const NimPosition *position = step->frame->position;
  const NimPart *deciding = nim_position_find_theory (position);
  const NimInsight *insight = deciding == NULL ? nim_play_state_ask_insight (self) : NULL;

  /* A theory's illustration needs no solver. */
  if (deciding != NULL) {
    g_clear_pointer (&step->frame->grid, nim_grid_free);
    nim_frame_keep_room (step->frame, nim_game_get_room (nim_play_state_get_game (self)));
    deciding->rule->klass->theory->illustrate (step->frame, deciding);
    return;
  }

  if (insight == NULL) {
    hold_table_open (self, step->frame);
    return;
  }

  if (insight->table != NULL)
    show_table (self, step->frame, insight->table);
  if (with_words) {
    g_autofree char *text = step->text;
    g_autofree char *note = dup_note (self, position, insight->table);

    step->text = text != NULL ? g_strjoin (" ", text, note, NULL) : g_strdup (note);
  }
}

void
nim_play_state_preview_table (NimPlayState *self, NimFrame *frame)
{
  if (self->table_after != NULL && (frame->table == NIM_TABLE_DIGITS || frame->grid != NULL))
    borrow_table (frame, self->table_after);
}

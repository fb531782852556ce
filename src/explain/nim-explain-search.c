/* Explains a position that only a search decides, which is most of those in misère play. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_ROWS_LISTED 3U
#define MAX_OPTIONS_LISTED 8U

static gboolean
fits (NimExplainer *self)
{
  return TRUE;
}

static NimStep *
new_aim (NimExplainer *self)
{
  return nim_explain_new_aim (self, g_strdup (_ ("Leave your opponent in a trap")),
                              g_strdup (_ ("A position where every move can be beaten is a trap: "
                                           "whoever has to move from it loses.")),
                              NULL);
}

static gboolean
has_few_rows (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (position->parts[i].rule->klass->sites != NULL)
      return FALSE;
  }

  return position->n_rows <= MAX_ROWS_LISTED;
}

static char *
write_rows (const NimPosition *position)
{
  g_auto (NimList) sizes = { 0 };

  for (guint row = 0; row < position->n_rows; row++)
    nim_list_add (&sizes, NIM_NUMBER (position->rows[row]));
  return g_strdup (nim_list_join (&sizes, NIM_LIST_COMMA));
}

/* What each move leaves, and who wins there; or NULL if that is too much to show. */
static NimGrid *
new_sheet (NimExplainer *self)
{
  g_autoptr (NimOptions) options = NULL;
  g_autoptr (NimGrid) sheet = NULL;

  if (!has_few_rows (self->position))
    return NULL;
  options = nim_options_new (self->solver, self->position, MAX_OPTIONS_LISTED);
  if (!options->complete)
    return NULL;

  sheet = nim_grid_new (NIM_GRID_SHEET, 1, options->list->len, _ ("leaves"));
  sheet->of_outcomes = TRUE;
  nim_grid_set_line_heading (sheet, 0, _ ("trap or win"));
  for (guint i = 0; i < options->list->len; i++) {
    const NimPosition *result = nim_options_get (options, i)->result;
    NimOutcome outcome = nim_solver_judge (self->solver, result);
    g_autofree char *rows = write_rows (result);

    if (outcome == NIM_OUTCOME_UNKNOWN)
      return NULL;
    nim_grid_set_column_heading (sheet, i, rows);
    nim_cell_fill_outcome (&sheet->cells[i], outcome == NIM_OUTCOME_LOSS);
  }

  /* Translators: T and W must be the letters that have the context "outcome". */
  sheet->caption = g_strdup (_ ("T is a trap for your opponent, and W is a win for them"));
  return g_steal_pointer (&sheet);
}

void
nim_explain_search_ending (NimExplainer *self)
{
  gboolean wins = self->analysis->outcome == NIM_OUTCOME_WIN;

  nim_explain_add_verdict (
      self, "verdict",
      nim_step_new ("verdict",
                    g_strdup (wins ? _ ("You can set a trap") : _ ("You can’t set a trap")),
                    g_strdup (wins ? _ ("The search found a move after which every reply loses.")
                                   : _ ("The search found a winning reply to every move.")),
                    nim_frame_new_with_grid (self->position, new_sheet (self))));
  nim_explain_ending (self, nim_frame_new (self->position),
                      _ ("Every move from here has a winning reply."));
}

static void
explain (NimExplainer *self)
{
  NimPosition *position = self->position;

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "search", g_strdup (_ ("There’s no short cut here")),
                 g_strdup (position->misere
                               ? _ ("When the last move loses, the usual tricks don’t carry over "
                                    "to this game. So Nimbery tries every way that it could go.")
                               : _ ("Nimbery tries every way that the game could go.")),
                 nim_frame_new (position));
  nim_steps_add (self->steps, NIM_STEP_PLAIN, "backwards", g_strdup (_ ("Work back from the end")),
                 g_strdup (position->misere
                               ? _ ("With no move left, you’ve won. Before that, you win if some "
                                    "move leaves a trap, and you’re in a trap if none does.")
                               : _ ("With no move left, you’ve lost. Before that, you win if some "
                                    "move leaves a trap, and you’re in a trap if none does.")),
                 nim_frame_new (position));
  nim_explain_search_ending (self);
}

const NimApproach nim_approach_search = {
  .fits = fits,
  .new_aim = new_aim,
  .explain = explain,
};

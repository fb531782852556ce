#include "teach/export/nim-captions.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-graph.h"
#include "explain/nim-explain.h"
#include "play/nim-wording.h"

char *
nim_captions_dup_rules (const NimPosition *position)
{
  g_autofree char *moves = nim_wording_dup_moves (position);

  return g_strjoin (" ", moves,
                    position->misere ? _ ("This is misère play: whoever makes the last move loses.")
                                     : _ ("Whoever makes the last move wins."),
                    NULL);
}

char *
nim_captions_dup_explanation (NimPosition *position, gboolean on_graph, NimSolver *solver)
{
  g_autoptr (NimGraph) graph = on_graph ? nim_graph_search_dup_drawable (position) : NULL;
  g_autoptr (NimAnalysis) analysis = on_graph ? NULL : nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = on_graph ? nim_explain_graph_dup_steps (solver, graph, position)
                                         : nim_explain_dup_steps (solver, analysis);
  g_autofree char *notation = nim_position_to_string (position);
  g_autofree char *rules = nim_captions_dup_rules (position);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n%s\n", notation, rules);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];

    g_string_append_printf (text, "\n%u. %s\n%s\n", i + 1, step->title, step->text);
  }

  return g_string_free (text, FALSE);
}

char *
nim_captions_dup_short_notation (const NimPosition *position, gsize length)
{
  g_autofree char *notation = nim_position_to_string (position);

  return strlen (notation) <= length ? g_steal_pointer (&notation) : NULL;
}

static gboolean
is_longer (const char *text, guint length)
{
  return text != NULL && g_utf8_strlen (text, -1) > length;
}

gboolean
nim_captions_check_slide (const NimSlide *slide, gboolean with_note, GError **error)
{
  g_autofree char *notation = NULL;
  g_autofree char *name = NULL;

  if (!is_longer (slide->title, NIM_MAX_PAPER_TITLE) &&
      !(with_note && is_longer (slide->note, NIM_MAX_PAPER_NOTE)))
    return TRUE;

  notation = slide->position != NULL
                 ? nim_position_to_string (slide->position)
                 : g_strdup (slide->title != NULL ? slide->title : slide->typed);
  name = nim_excerpt (notation, strlen (notation));
  return nim_fail (
      error, NIM_ERROR_LIMIT,
      /* Translators: a position, and two numbers. */
      _ ("The words of %s are too long for paper. The limits are %s characters in a title "
         "and %s in a note."),
      name, NIM_GROUPED (NIM_MAX_PAPER_TITLE), NIM_GROUPED (NIM_MAX_PAPER_NOTE));
}

#include "teach/export/nim-captions.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-graph.h"
#include "explain/nim-explain.h"

#define MAX_RULES_STATED 4U

/* Such as "Rows B and C: Take any number of matches from one row." */
static char *
dup_rule_with_rows (const NimPosition *position, const NimRule *rule)
{
  g_autofree char *sentence = nim_rule_dup_summary (rule);
  g_auto (NimList) rows = { 0 };

  for (const NimPart *part = position->parts; part < position->parts + position->n_parts; part++) {
    for (guint i = 0; nim_rule_compare (part->rule, rule) == 0 && i < nim_part_count_lines (part);
         i++)
      nim_list_add (&rows, NIM_PART_ROW_NAME (part, part->first_row + i));
  }

  if (rule->klass->sites != NULL)
    /* Translators: letters such as "B and C", and a sentence that says what a move is. */
    return g_strdup_printf (ngettext ("Board %s: %s", "Boards %s: %s", rows.length),
                            nim_list_join (&rows, NIM_LIST_AND), sentence);
  /* Translators: letters such as "B and C", and a sentence that says what a move is. */
  return g_strdup_printf (ngettext ("Row %s: %s", "Rows %s: %s", rows.length),
                          nim_list_join (&rows, NIM_LIST_AND), sentence);
}

static gboolean
is_same_rule (gconstpointer a, gconstpointer b)
{
  return nim_rule_compare (a, b) == 0;
}

char *
nim_captions_dup_rules (const NimPosition *position)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < position->n_parts; i++) {
    if (!g_ptr_array_find_with_equal_func (rules, position->parts[i].rule, is_same_rule, NULL))
      g_ptr_array_add (rules, position->parts[i].rule);
  }

  if (rules->len > MAX_RULES_STATED)
    g_string_append_printf (text, "%s ", _ ("Each row has its rule beside it."));
  for (guint i = 0; rules->len <= MAX_RULES_STATED && i < rules->len; i++) {
    g_autofree char *sentence = rules->len == 1 ? nim_rule_dup_summary (rules->pdata[i])
                                                : dup_rule_with_rows (position, rules->pdata[i]);

    g_string_append_printf (text, "%s ", sentence);
  }
  if (rules->len > 1)
    g_string_append_printf (text, "%s ", _ ("A turn is one move in one of these games."));

  g_string_append (text, position->misere
                             ? _ ("This is misère play: whoever makes the last move loses.")
                             : _ ("Whoever makes the last move wins."));
  return g_string_free (text, FALSE);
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
nim_slide_check_for_paper (const NimSlide *slide, gboolean with_note, GError **error)
{
  g_autofree char *notation = NULL;
  g_autofree char *name = NULL;

  if (!is_longer (slide->title, NIM_MAX_PAPER_TITLE) &&
      !(with_note && is_longer (slide->note, NIM_MAX_PAPER_NOTE)))
    return TRUE;

  notation = nim_position_to_string (slide->position);
  name = nim_excerpt (notation, strlen (notation));
  return nim_fail (
      error, NIM_ERROR_LIMIT,
      /* Translators: a position, and two numbers. */
      _ ("The words of %s are too long for paper. The limits are %s characters in a title "
         "and %s in a note."),
      name, NIM_GROUPED (NIM_MAX_PAPER_TITLE), NIM_GROUPED (NIM_MAX_PAPER_NOTE));
}

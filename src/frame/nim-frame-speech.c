#include "frame/nim-frame-speech.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-graph-words.h"
#include "game/nim-sites.h"

static void
append_marks (GString *name, const NimFrame *frame, guint row, gboolean with_move)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->cut.row != row || mark->label == NULL || *mark->label == '\0')
      continue;
    if (!with_move && (mark->kind == NIM_MARK_CHOSEN || mark->kind == NIM_MARK_TAKEN))
      continue;
    g_string_append (name, ", ");
    /* Translators: read aloud. %s is like "take 4, leaving 0". */
    g_string_append_printf (name, mark->kind == NIM_MARK_WINNING ? _ ("to win, %s") : "%s",
                            mark->label);
  }
}

char *
nim_frame_speak_row (const NimFrame *frame, guint row, gboolean with_move)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const NimRule *rule = nim_position_get_rule (frame->position, row);
  guint64 size = frame->position->rows[row];
  guint64 value = nim_frame_get_value (frame, row);
  g_autofree char *words = nim_rule_dup_label (rule);

  /* Translators: a row's letter, and a number. */
  g_string_printf (name, ngettext ("Row %s, %s match", "Row %s, %s matches", nim_plural (size)),
                   NIM_NAME_OF_ROW (frame->position, row), NIM_NUMBER (size));
  if (!rule->klass->is_nim)
    g_string_append_printf (name, ", %s", words);
  if (size > 0 && !nim_part_has_move (nim_position_get_part (frame->position, row)))
    /* Translators: read aloud after a row's name, if it still has matches but allows no move. */
    g_string_append (name, _ (", no move left"));
  if (value != NIM_NO_VALUE && frame->of_sizes)
    /* Translators: read aloud after a row's name; %s is its size in binary. */
    g_string_append_printf (name, _ (", in binary %s"), NIM_BINARY (value));
  else if (value != NIM_NO_VALUE && frame->table == NIM_TABLE_DIGITS)
    /* Translators: read aloud after a row's name; the second number is in binary. */
    g_string_append_printf (name, _ (", value %s, in binary %s"), NIM_NUMBER (value),
                            NIM_BINARY (value));
  append_marks (name, frame, row, with_move);

  return nim_spoken (name->str);
}

/* Takes @words. */
static void
say (GString *speech, char *words)
{
  if (words != NULL && *words != '\0')
    g_string_append_printf (speech, "%s%s%s", speech->len > 0 ? " " : "", words,
                            g_str_has_suffix (words, ".") ? "" : ".");
  g_free (words);
}

char *
nim_grid_speak (const NimGrid *grid)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < grid->n_lines * grid->n_columns; i++) {
    const NimCell *cell = &grid->cells[i];
    const char *text = nim_cell_get_spoken (cell);

    if (cell->state == NIM_CELL_BLANK)
      continue;
    if (cell->name != NULL)
      say (speech, g_strjoin (": ", cell->name, text, NULL));
    else
      say (speech,
           g_strdup_printf ("%s, %s: %s", grid->line_headings[i / grid->n_columns],
                            grid->column_headings[i % grid->n_columns], text != NULL ? text : ""));
  }
  say (speech, g_strdup (grid->caption));
  return nim_spoken (speech->str);
}

static void
say_node (GString *speech, const NimDiagram *diagram, guint index)
{
  const NimNode *node = nim_graph_get_node (diagram->graph, index);
  g_autofree char *title = nim_graph_words_dup_title (diagram->graph, index);
  g_autoptr (GString) options = g_string_new (NULL);

  for (guint i = 0; i < node->options->len; i++) {
    g_autofree char *label =
        nim_graph_words_dup_label (diagram->graph, nim_node_get_option (node, i));

    g_string_append_printf (options, "%s%s", i > 0 ? "; " : "", label);
  }

  say (speech, g_strjoin (": ", title, diagram->cells[index].name, NULL));
  if (options->len > 0)
    /* Translators: read aloud after a position in a graph. %s is a list of positions. */
    say (speech, g_strdup_printf (_ ("Its arrows lead to %s"), options->str));
}

static void
say_part (GString *speech, const NimFrame *frame, const NimPart *part)
{
  g_autoptr (NimSites) sites =
      nim_part_has_sites (part) && nim_sites_check_size (part, NULL) ? nim_sites_new (part) : NULL;

  if (!nim_part_has_sites (part)) {
    for (guint i = 0; i < part->n_rows; i++)
      say (speech, nim_frame_speak_row (frame, part->first_row + i, TRUE));
    return;
  }

  say (speech, nim_rule_dup_label (part->rule));
  for (guint site = 0; sites != NULL && site < sites->sites->len; site++) {
    if (!g_array_index (sites->sites, NimSite, site).spare)
      say (speech, nim_sites_dup_spoken (part, site));
  }
}

char *
nim_frame_speak (const NimFrame *frame)
{
  GString *speech = g_string_new (NULL);

  if (frame->diagram != NULL) {
    for (guint node = 0; node < frame->diagram->graph->nodes->len; node++)
      say_node (speech, frame->diagram, node);
    return g_string_free (speech, FALSE);
  }

  for (guint row = 0; row < frame->position->n_rows;) {
    const NimPart *part = nim_position_get_part (frame->position, row);

    say_part (speech, frame, part);
    row += part->n_rows;
  }
  if (nim_frame_shows_sum (frame))
    /* Translators: %s is a number. */
    say (speech, g_strdup_printf (_ ("The nim-sum is %s"), NIM_NUMBER (nim_frame_get_sum (frame))));
  if (frame->grid != NULL)
    say (speech, nim_grid_speak (frame->grid));
  return g_string_free (speech, FALSE);
}

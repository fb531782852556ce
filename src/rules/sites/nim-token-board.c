#include "rules/sites/nim-token-board.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

#define MOST_VERTICES_DRAWN 60U
#define MOST_ARROWS_DRAWN 300U
#define MOST_TOKENS_DRAWN 100U

gboolean
nim_token_board_check_size (const NimPart *part, GError **error)
{
  const NimArrows *graph = part->rule->data;
  guint n_arrows = 0;

  for (guint number = 0; number < graph->n_vertices; number++)
    n_arrows += graph->vertices[number].targets->len;

  return (graph->n_vertices <= MOST_VERTICES_DRAWN && n_arrows <= MOST_ARROWS_DRAWN &&
          part->n_rows <= MOST_TOKENS_DRAWN) ||
         nim_fail (
             error, NIM_ERROR_LIMIT,
             /* Translators: the numbers are 60, 300 and 100. */
             _ ("On the board, the limit for a graph is %u vertices, %u arrows and %u tokens."),
             MOST_VERTICES_DRAWN, MOST_ARROWS_DRAWN, MOST_TOKENS_DRAWN);
}

/* The first of a, b … z, aa … that is not taken. */
static char *
dup_free_name (const NimArrows *graph)
{
  for (guint i = 0;; i++) {
    g_autofree char *name = g_ascii_strdown (NIM_ROW_NAME (i), -1);

    if (nim_arrows_find (graph, name) == NIM_NO_SITE)
      return g_steal_pointer (&name);
  }
}

void
nim_token_board_describe (const NimPart *part, NimSites *sites)
{
  const NimArrows *graph = part->rule->data;

  for (guint from = 0; from < graph->n_vertices; from++) {
    const NimVertex *vertex = &graph->vertices[from];

    nim_sites_add_site (sites, g_strdup (vertex->name), 0, 0, FALSE);
    for (guint i = 0; i < vertex->targets->len; i++)
      g_array_append_vals (sites->links,
                           &(NimLink){ from, g_array_index (vertex->targets, guint, i) }, 1);
  }
  nim_sites_add_site (sites, dup_free_name (graph), 0, 0, TRUE);

  for (guint index = 0; index < part->n_rows; index++)
    nim_sites_add_piece (sites, index, (guint) part->rows[index], part->first_row + index,
                         NIM_LOOK_TOKEN);
}

char *
nim_token_board_dup_spoken (const NimPart *part, guint site)
{
  const NimArrows *graph = part->rule->data;
  guint count = nim_sites_count_pieces (part, site, NULL);
  g_auto (NimList) targets = { 0 };
  const NimVertex *vertex;

  if (site >= graph->n_vertices)
    return g_strdup (_ ("A place for one more vertex"));

  vertex = &graph->vertices[site];
  for (guint i = 0; i < vertex->targets->len; i++)
    nim_list_add (&targets, graph->vertices[g_array_index (vertex->targets, guint, i)].name);
  if (targets.length == 0)
    return g_strdup_printf (
        /* Translators: read by a screen reader. A vertex's name, and a number. */
        ngettext ("Vertex %s, %u token, a dead end", "Vertex %s, %u tokens, a dead end", count),
        vertex->name, count);
  return g_strdup_printf (
      /* Translators: read by a screen reader. A name, a number, and a list such as "b and c". */
      ngettext ("Vertex %s, %u token, leads to %s", "Vertex %s, %u tokens, leads to %s", count),
      vertex->name, count, nim_list_join (&targets, NIM_LIST_AND));
}

/* Makes @text the graph of @draft, whose tokens stay on the vertices with the same names. */
static gboolean
redraw (const NimPart *part, const char *text, NimDraft *draft, GError **error)
{
  const NimArrows *graph = part->rule->data;

  draft->new_rule = nim_rule_parse (part->rule->klass, text, NULL, error);

  for (guint index = 0; draft->new_rule != NULL && index < part->n_rows; index++)
    g_array_index (draft->rows, guint64, index) =
        nim_arrows_find (draft->new_rule->data, graph->vertices[part->rows[index]].name);

  return draft->new_rule != NULL;
}

/* Adds the spare vertex, with the arrow from @from to @to if one of those is another vertex. */
static char *
dup_with_spare (const NimArrows *graph, guint from, guint to)
{
  g_autofree char *text = nim_arrows_to_string (graph);
  g_autofree char *name = dup_free_name (graph);

  if (MIN (from, to) >= graph->n_vertices)
    return g_strconcat (name, ",", text, NULL);
  return g_strdup_printf ("%s,%s>%s", text,
                          from < graph->n_vertices ? graph->vertices[from].name : name,
                          to < graph->n_vertices ? graph->vertices[to].name : name);
}

gboolean
nim_token_board_edit (const NimPart *part, NimSiteEdit kind, guint site, guint other,
                      NimDraft *draft, GError **error)
{
  const NimArrows *graph = part->rule->data;
  guint to = kind == NIM_SITE_LINK ? other : site;
  g_autofree char *text = NULL;
  guint index;

  if (MAX (site, to) >= graph->n_vertices && kind == NIM_SITE_CLEAR)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("There’s nothing here to remove"));

  if (MAX (site, to) >= graph->n_vertices)
    text = dup_with_spare (graph, site, to);
  else if (kind == NIM_SITE_LINK)
    text = nim_arrows_dup_changed (graph, NIM_NO_SITE, (NimLink){ site, to });
  else if (kind == NIM_SITE_TOUCH)
    g_array_append_vals (draft->rows, &(guint64){ site }, 1);
  else if (nim_sites_count_pieces (part, site, &index) > 0)
    g_array_remove_index (draft->rows, index);
  else
    text = nim_arrows_dup_changed (graph, site, (NimLink){ NIM_NO_SITE, NIM_NO_SITE });

  return text == NULL || redraw (part, text, draft, error);
}

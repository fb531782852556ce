/* Tokens on a graph: move one token along one arrow. Each row is the number of a token's vertex.
 * Arrows lead to lower numbers, so a move takes from the end of a row.
 *
 * Tokens never block each other, so the game is the sum of them, and each has its vertex's value.
 */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-move-words.h"
#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"
#include "rules/sites/nim-token-board.h"

static const NimArrows *
get_graph (const NimPart *part)
{
  return part->rule->data;
}

static const NimVertex *
get_vertex (const NimPart *part, guint64 number)
{
  return &get_graph (part)->vertices[number];
}

static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  NimSpan unused;
  NimArrows *graph = nim_arrows_parse (parameter, where != NULL ? where : &unused, error);
  g_autofree char *canonical = graph != NULL ? nim_arrows_to_string (graph) : NULL;

  return graph != NULL ? nim_rule_new (klass, canonical, graph) : NULL;
}

static gboolean
check_arrow (const NimPart *part, guint from, guint to, GError **error)
{
  if (nim_arrows_lead (get_graph (part), from, to))
    return TRUE;
  if (to >= get_graph (part)->n_vertices || to == from)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move one token along one arrow"));

  /* Translators: the names of two vertices. */
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("No arrow leads from %s to %s"),
                   get_vertex (part, from)->name, get_vertex (part, to)->name);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  const NimCut *cut = &move->cuts[0];
  guint index = cut->row - part->first_row;

  if (move->n_cuts > 1 || cut->kept + cut->taken != part->rows[index])
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move one token along one arrow"));
  if (!nim_sites_is_on_top (part, index))
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move the top one of the pile"));

  return check_arrow (part, (guint) part->rows[index], (guint) cut->kept, error);
}

/* Finds the next move after @move that flips the digits @change of the value, or any without it. */
static gboolean
find_move (const NimPart *part, const guint64 *change, NimMove *move)
{
  guint64 below = move->n_cuts > 0 ? move->cuts[0].kept : G_MAXUINT64;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row : 0;
       index < part->n_rows; index++, below = G_MAXUINT64) {
    const NimVertex *from = get_vertex (part, part->rows[index]);
    guint n_arrows = nim_sites_is_on_top (part, index) ? from->targets->len : 0;

    for (guint i = 0; i < n_arrows; i++) {
      guint to = g_array_index (from->targets, guint, i);

      if (to < below && (change == NULL || (from->value ^ get_vertex (part, to)->value) == *change))
        return nim_move_set_take (move, part, index, part->rows[index] - to);
    }
  }

  return FALSE;
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return find_move (part, NULL, move);
}

static guint64
add_tokens (const NimPart *part)
{
  guint64 sum = 0;

  for (guint index = 0; index < part->n_rows; index++)
    sum ^= get_vertex (part, part->rows[index])->value;

  return sum;
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  *result = add_tokens (part);
  return TRUE;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  return find_move (part, &(guint64){ add_tokens (part) ^ target }, move);
}

static char *
dup_move_words (const NimPart *part, const NimMove *move, NimPhrase phrase)
{
  const NimCut *cut = &move->cuts[0];

  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (phrase,
                         /* Translators: the names of two vertices. */
                         _ ("Move a token from %s to %s"),
                         /* Translators: within a sentence. The names of two vertices. */
                         _ ("move a token from %s to %s"),
                         /* Translators: the names of two vertices. */
                         _ ("moves a token from %s to %s"),
                         /* Translators: the names of two vertices. */
                         _ ("moved a token from %s to %s"),
                         /* Translators: follows "After". The names of two vertices. */
                         _ ("moving a token from %s to %s")),
      get_vertex (part, cut->kept + cut->taken)->name, get_vertex (part, cut->kept)->name);
}

static char *
dup_cut_words (const NimPart *part, const NimCut *cut, NimPhrase phrase)
{
  return g_strdup_printf ("%s → %s", get_vertex (part, cut->kept + cut->taken)->name,
                          get_vertex (part, cut->kept)->name);
}

static gboolean
fail_too_many (GError **error)
{
  /* Translators: the placeholder is the limit, 1000. */
  return nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for one graph is %u tokens."),
                   NIM_MAX_PIECES);
}

static gboolean
check_rows (const NimPart *part, GError **error)
{
  for (guint index = 0; index < part->n_rows; index++) {
    if (part->rows[index] >= get_graph (part)->n_vertices)
      return nim_fail (error, NIM_ERROR_SYNTAX, _ ("A token must stand on a vertex of the graph."));
  }

  return part->n_rows <= NIM_MAX_PIECES || fail_too_many (error);
}

static gboolean
fail_no_vertex (const NimArrows *graph, const char *text, NimSpan *where, GError **error)
{
  g_auto (NimList) names = { 0 };
  g_autofree char *typed = NULL;

  if (where->end == where->start)
    where->end = (gsize) (g_utf8_next_char (text + where->start) - text);
  typed = nim_excerpt (text + where->start, where->end - where->start);
  for (guint number = graph->n_vertices; number-- > 0;)
    nim_list_add (&names, graph->vertices[number].name);

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: what was typed, and a list such as "a, b or c". */
                   _ ("The graph has no vertex called “%s”. A token can stand on %s."), typed,
                   nim_list_join (&names, NIM_LIST_OR));
}

static gboolean
read_rows (const NimRule *rule, const char *text, GArray *rows, NimSpan *where, GError **error)
{
  *where = (NimSpan){ 0 };
  for (nim_arrows_find_name (text, where); text[where->start] != '\0';
       nim_arrows_find_name (text, where)) {
    g_autofree char *name = g_strndup (text + where->start, where->end - where->start);
    guint64 number = nim_arrows_find (rule->data, name);

    if (number == NIM_NO_SITE)
      return fail_no_vertex (rule->data, text, where, error);
    if (rows->len == NIM_MAX_PIECES)
      return fail_too_many (error);
    g_array_append_val (rows, number);
  }

  return TRUE;
}

static void
write_rows (const NimPart *part, GString *text)
{
  for (guint index = 0; index < part->n_rows; index++)
    g_string_append_printf (text, "%s%s", index > 0 ? "," : "",
                            get_vertex (part, part->rows[index])->name);
}

static gboolean
pick (const NimPart *part, const guint *picks, guint n_picks, NimMove *move, GError **error)
{
  guint index;

  if (nim_sites_count_pieces (part, picks[0], &index) == 0)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("There’s no token there"));
  if (get_vertex (part, picks[0])->targets->len == 0)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                     /* Translators: %s is the name of a vertex. */
                     _ ("No arrow leaves %s, so this token is stuck"),
                     get_vertex (part, picks[0])->name);
  if (n_picks > 2)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Move one token along one arrow"));

  return n_picks == 1 || (check_arrow (part, picks[0], picks[1], error) &&
                          nim_move_set_take (move, part, index, picks[0] - picks[1]));
}

static guint
list_picks (const NimPart *part, const NimMove *move, guint *picks)
{
  picks[0] = (guint) (move->cuts[0].kept + move->cuts[0].taken);
  picks[1] = (guint) move->cuts[0].kept;
  return 2;
}

static char *
dup_pointer (const NimPart *part, guint index)
{
  /* Translators: a hint. %s is the name of a vertex. */
  return g_strdup_printf (_ ("Move the token on %s"), get_vertex (part, part->rows[index])->name);
}

static guint64
value_site (const NimPart *part, guint site)
{
  return get_vertex (part, site)->value;
}

static void
list_rows (const NimPart *part, GArray *hidden)
{
  for (guint index = 0; index < part->n_rows; index++) {
    guint site = (guint) part->rows[index];
    NimHiddenRow row = { value_site (part, site), part->first_row + index, site };

    g_array_append_val (hidden, row);
  }
}

static char *
dup_name (const NimPart *part, const NimHiddenRow *hidden)
{
  /* Translators: a label beside a row of matches. %s is the name of a vertex. */
  return g_strdup_printf (_ ("token on %s"), get_vertex (part, hidden->site)->name);
}

static const NimDisguise disguise = {
  .list_rows = list_rows,
  .dup_name = dup_name,
  .value_site = value_site,
  .valuing = N_ ("Work back from the dead ends, which get 0. Every other vertex gets the first "
                 "number that none of its arrows leads to. That number is called its value."),
  .title = N_ ("Each token is a row of matches"),
  .mapping = N_ ("Give each token a row with as many matches as the value of its vertex."),
  .fair = N_ ("A token has an arrow to every smaller value and none to its own, just as a row can "
              "shrink to any size but can’t stay as it is."),
  .raising = N_ (
      "An arrow may also lead to a higher value. But from there, another always leads back down."),
};

static const NimSiteRule sites = {
  .kind = NIM_SITES_GRAPH,
  .hidden_class = &nim_rule_class_nim,
  .check_size = nim_token_board_check_size,
  .describe = nim_token_board_describe,
  .dup_spoken = nim_token_board_dup_spoken,
  .pick = pick,
  .list_picks = list_picks,
  .dup_pointer = dup_pointer,
  .edit = nim_token_board_edit,
  .prompts = { N_ ("Now pick a vertex that one of its arrows leads to.") },
  .edit_prompt = N_ ("Pick a vertex to put a token on it, or the empty place to add a vertex."),
  .read_rows = read_rows,
  .write_rows = write_rows,
  .disguise = &disguise,
};

const NimRuleClass nim_rule_class_tokens = {
  .keyword = "graph",
  .parameter_example = "a>b,a>c,c>d",
  .rows_form_one_game = TRUE,
  .rows_are_unordered = TRUE,
  .title = N_ ("Tokens on a graph"),
  .summary = N_ ("Move one token along one arrow. Tokens may share a vertex."),
  /* Translators: a short label for a graph with tokens on it. */
  .label = N_ ("follow an arrow"),
  .example = "graph{a>b,a>c,b>d,b>e,c>e,c>f,d>e,d>g,e>g,f>g}(a,b,d)",
  .instruction = N_ ("Pick a token, and then the vertex to move it to."),
  .parse = parse,
  .check = check,
  .next_move = next_move,
  .dup_move_words = dup_move_words,
  .dup_cut_words = dup_cut_words,
  .check_rows = check_rows,
  .value = value,
  .next_move_to = next_move_to,
  .free_data = (GDestroyNotify) nim_arrows_free,
  .sites = &sites,
};

#include "learn/nim-prose.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"
#include "solver/nim-solver.h"

#define LONGEST_TEXT 2000
#define MAX_ROWS_IN_A_CLAIM 16
#define BUDGET_FOR_A_CLAIM 20000000

static void
append_rows (GString *text, const NimPosition *position, guint first, guint end,
             const char *between)
{
  for (guint row = first; row < end; row++)
    g_string_append_printf (text, "%s%s", row > first ? between : "",
                            NIM_NUMBER (position->rows[row]));
}

char *
nim_position_write_rows (const NimPosition *position, guint split)
{
  GString *text = g_string_new (position->n_rows > 1 ? "(" : "");

  /* Otherwise the rows would read as those of one game. */
  for (guint i = 1; split == 0 && i < position->n_parts; i++) {
    if (nim_rule_compare (position->parts[i].rule, position->parts[0].rule) != 0)
      split = position->parts[i].first_row;
  }

  append_rows (text, position, 0, split, ",\u00a0");
  g_string_append (text, split > 0 ? ")\u00a0⊥\u00a0(" : "");
  append_rows (text, position, split, position->n_rows, ",\u00a0");
  g_string_append (text, position->n_rows > 1 ? ")" : "");

  return g_string_free (text, FALSE);
}

/* Cuts "= 7" off the end of @claim. */
static gboolean
cut_result (char *claim, guint64 *result)
{
  char *sign = strrchr (claim, '=');

  if (sign == NULL)
    return FALSE;

  *sign = '\0';
  return g_ascii_string_to_unsigned (g_strstrip (sign + 1), 10, 0, NIM_MAX_MATCHES, result, NULL);
}

static guint
count_rows_on_the_left (const char *claim)
{
  const char *sign = strstr (claim, "⊥");
  g_autofree char *left = sign != NULL ? g_strndup (claim, (gsize) (sign - claim)) : NULL;
  g_autoptr (NimPosition) position =
      left != NULL ? nim_notation_parse (left, MAX_ROWS_IN_A_CLAIM, NULL, NULL) : NULL;

  return position != NULL ? position->n_rows : 0;
}

static char *
write_sum (const NimPosition *position, guint64 result)
{
  GString *text = g_string_new (NULL);

  append_rows (text, position, 0, position->n_rows, "\u00a0⊕\u00a0");
  g_string_append_printf (text, "\u00a0=\u00a0%s", NIM_NUMBER (result));
  return g_string_free (text, FALSE);
}

/* Checks a claim, and gives the words that stand for it. */
static char *
read_claim (const NimXml *element, const char *kind, char *claim, GError **error)
{
  gboolean has_result = g_str_equal (kind, "sum") || g_str_equal (kind, "value");
  g_autoptr (NimSolver) solver = nim_solver_new (BUDGET_FOR_A_CLAIM, NULL);
  g_autoptr (NimPosition) position = NULL;
  g_autoptr (NimAnalysis) analysis = NULL;
  g_autoptr (GError) cause = NULL;
  g_autofree char *notation = NULL;
  guint64 result = 0;

  if (has_result && !cut_result (claim, &result)) {
    nim_xml_fail (element, error, _ ("This claim needs a result, as in [sum: 2 5 = 7]."));
    return NULL;
  }
  position = nim_notation_parse (claim, MAX_ROWS_IN_A_CLAIM, NULL, &cause);
  if (position == NULL) {
    nim_xml_fail (element, error, "%s", cause->message);
    return NULL;
  }

  analysis = nim_solver_analyse (solver, position);
  notation = nim_position_to_string (position);
  if (g_str_equal (kind, "rows") ||
      (!has_result &&
       analysis->outcome == (g_str_equal (kind, "won") ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS)))
    return nim_position_write_rows (position, count_rows_on_the_left (claim) % position->n_rows);
  if (has_result && analysis->value == result)
    return g_str_equal (kind, "sum") ? write_sum (position, result)
                                     : g_strdup (NIM_NUMBER (result));

  if (has_result && analysis->value != NIM_NO_VALUE)
    /* Translators: a position, and a number. */
    nim_xml_fail (element, error, _ ("The claim about %s is false. Its value is %s."), notation,
                  NIM_NUMBER (analysis->value));
  else
    /* Translators: the second %s is a sentence that says who wins. */
    nim_xml_fail (element, error, _ ("The claim about %s does not hold. %s"), notation,
                  nim_outcome_describe (analysis->outcome));
  return NULL;
}

/* Appends what is between two square brackets. Brackets around anything else are only text. */
static gboolean
append_bracket (const NimXml *element, const char *inside, GString *plain, GString *marked,
                GError **error)
{
  static const char *const kinds[] = { "lost", "won", "rows", "sum", "value", NULL };
  g_auto (GStrv) parts = g_strsplit (inside, ":", 2);
  gboolean has_kind = g_strv_length (parts) == 2;
  g_autofree char *words = NULL;
  g_autofree char *escaped = NULL;

  if (has_kind && g_str_has_prefix (parts[0], "term ")) {
    words = g_strdup (g_strstrip (parts[1]));
    escaped = g_markup_printf_escaped ("<a href=\"%s\">%s</a>", parts[0] + strlen ("term "), words);
  } else {
    words = has_kind && g_strv_contains (kinds, parts[0])
                ? read_claim (element, parts[0], parts[1], error)
                : g_strconcat ("[", inside, "]", NULL);
    if (words == NULL)
      return FALSE;
    escaped = g_markup_escape_text (words, -1);
  }

  g_string_append (plain, words);
  g_string_append (marked, escaped);
  return TRUE;
}

char *
nim_prose_read (const NimXml *element, char **markup, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GString) marked = g_string_new (NULL);
  const char *next;

  if (element->children->len > 0) {
    nim_xml_fail_child (element, element->children->pdata[0], error);
    return NULL;
  }
  if (element->text->len == 0 || g_utf8_strlen (element->text->str, -1) > LONGEST_TEXT) {
    /* Translators: an XML element's name, and a number. */
    nim_xml_fail (element, error, _ ("<%s> needs some text, of at most %u characters."),
                  element->name, LONGEST_TEXT);
    return NULL;
  }

  for (next = _ (element->text->str); *next != '\0';) {
    const char *close = *next == '[' ? strchr (next, ']') : NULL;
    gsize length = close != NULL ? (gsize) (close + 1 - next) : 1 + strcspn (next + 1, "[");
    g_autofree char *piece = close != NULL ? g_strndup (next + 1, length - 2)
                                           : g_markup_escape_text (next, (gssize) length);

    if (close == NULL) {
      g_string_append_len (plain, next, (gssize) length);
      g_string_append (marked, piece);
    } else if (!append_bracket (element, piece, plain, marked, error)) {
      return NULL;
    }
    next += length;
  }

  if (markup != NULL)
    *markup = g_strdup (marked->str);
  return g_strdup (plain->str);
}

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
nim_prose_dup_rows (const NimPosition *position, guint split)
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
  return g_ascii_string_to_unsigned (g_strstrip (g_strdelimit (sign + 1, "*", ' ')), 10, 0,
                                     NIM_MAX_MATCHES, result, NULL);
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
  g_autofree char *notation = NULL;
  guint64 result = 0;

  if (has_result && !cut_result (claim, &result)) {
    nim_xml_fail (element, error, _ ("This claim needs a result, as in [sum: 2 5 = 7]."));
    return NULL;
  }
  position = nim_xml_parse_position (element, claim, MAX_ROWS_IN_A_CLAIM, error);
  if (position == NULL)
    return NULL;

  analysis = nim_solver_dup_analysis (solver, position);
  notation = nim_position_to_string (position);
  if (g_str_equal (kind, "rows") ||
      (!has_result &&
       analysis->outcome == (g_str_equal (kind, "won") ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS)))
    return nim_prose_dup_rows (position, count_rows_on_the_left (claim) % position->n_rows);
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

/* The kind of claim that @word, in lower case, names; or NULL. */
static const char *
find_kind (const char *word, gboolean allow_slips)
{
  static const char *const spellings[][2] = {
    { "lost", "lost" },   { "loss", "lost" }, { "losing", "lost" }, { "loses", "lost" },
    { "won", "won" },     { "win", "won" },   { "winning", "won" }, { "wins", "won" },
    { "rows", "rows" },   { "sum", "sum" },   { "nim-sum", "sum" }, { "xor", "sum" },
    { "value", "value" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++) {
    if (allow_slips ? nim_is_slip_for (word, spellings[i][0]) : g_str_equal (word, spellings[i][0]))
      return spellings[i][1];
  }
  return NULL;
}

/* Without a colon, "[lost 1 2]" is still a claim, but "[lost in thought]" is not. */
static gboolean
states_a_position (const char *text)
{
  g_autofree char *claim = g_strdup (text);
  g_autoptr (NimPosition) position = nim_notation_parse (claim, NIM_MAX_ROWS, NULL, NULL);
  guint64 result;

  return position != NULL || cut_result (claim, &result);
}

/* The length of the bracket that opens @text, with any that are within it; or 0 if it is never
 * closed. */
static gsize
measure_bracket (const char *text)
{
  guint depth = 0;

  for (gsize i = 0; text[i] != '\0'; i++) {
    depth += text[i] == '[';
    if (text[i] == ']' && --depth == 0)
      return i + 1;
  }
  return 0;
}

typedef struct {
  GString *plain;
  GString *marked;
} Prose;

static void
append_words (Prose *prose, const char *words, const char *term)
{
  g_autofree char *escaped = term != NULL
                                 ? g_markup_printf_escaped ("<a href=\"%s\">%s</a>", term, words)
                                 : g_markup_escape_text (words, -1);

  g_string_append (prose->plain, words);
  g_string_append (prose->marked, escaped);
}

/* Reads from the "[" at *@next. Whatever looks at all like a claim is checked, so that no slip in
 * writing one lets a false claim through. Any other bracket is only text. */
static gboolean
read_bracket (Prose *prose, const NimXml *element, const char **next, GError **error)
{
  gsize length = measure_bracket (*next);
  g_autofree char *inside = length > 0 ? g_strndup (*next + 1, length - 2) : g_strdup (*next + 1);
  g_auto (GStrv) groups = g_regex_split_simple ("^\\s*([\\pL-]+)\\s*([:：=]?)\\s*", inside, 0, 0);
  gboolean has_word = g_strv_length (groups) >= 3;
  g_autofree char *word = g_ascii_strdown (has_word ? groups[1] : "", -1);
  g_autofree char *rest = g_strdup (has_word && groups[3] != NULL ? groups[3] : "");
  gboolean has_colon = has_word && *groups[2] != '\0';
  const char *kind = find_kind (word, FALSE);
  g_autofree char *words = NULL;

  if (length > 0 && g_str_equal (word, "term") && !has_colon && strchr (rest, ':') != NULL) {
    g_auto (GStrv) term = g_strsplit (rest, ":", 2);

    append_words (prose, g_strstrip (term[1]), g_strchomp (term[0]));
  } else if (kind != NULL &&
             (has_colon || (!g_str_equal (kind, "rows") && states_a_position (rest)))) {
    if (length == 0)
      return nim_xml_fail (element, error, _ ("This bracket is never closed. Add “%c”."), ']');
    words = read_claim (element, kind, rest, error);
    if (words == NULL)
      return FALSE;
    append_words (prose, words, NULL);
  } else if (has_colon && find_kind (word, TRUE) != NULL && states_a_position (rest)) {
    return nim_xml_fail (
        element, error,
        /* Translators: %s is a word that was typed. The five kinds stay in English. */
        _ ("“%s” is no kind of claim. The kinds are lost, won, rows, sum and "
           "value, as in [lost: 1 2 3]."),
        word);
  } else {
    append_words (prose, "[", NULL);
    length = 1;
  }

  *next += length;
  return TRUE;
}

static gboolean
read_words (Prose *prose, const NimXml *element, const char *next, GError **error)
{
  while (*next != '\0') {
    g_autofree char *words = g_strndup (next, strcspn (next, "["));

    append_words (prose, words, NULL);
    next += strlen (words);
    if (*next == '[' && !read_bracket (prose, element, &next, error))
      return FALSE;
  }
  return TRUE;
}

char *
nim_prose_dup_checked (const char *words, GError **error)
{
  g_autoptr (NimXml) element = nim_xml_new ("text", NULL);
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GString) marked = g_string_new (NULL);

  return read_words (&(Prose){ plain, marked }, element, words, error) ? g_strdup (plain->str)
                                                                       : NULL;
}

gboolean
nim_prose_read (const NimXml *element, char **text, char **markup, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autoptr (GString) marked = g_string_new (NULL);
  Prose prose = { plain, marked };

  if (element->children->len > 0)
    return nim_xml_fail_child (element, element->children->pdata[0], error);
  if (element->text->len == 0 || g_utf8_strlen (element->text->str, -1) > LONGEST_TEXT)
    /* Translators: an XML element's name, and a number. */
    return nim_xml_fail (element, error, _ ("<%s> needs some text, of at most %u characters."),
                         element->name, LONGEST_TEXT);

  if (!read_words (&prose, element, _ (element->text->str), error))
    return FALSE;

  *text = g_strdup (plain->str);
  if (markup != NULL)
    *markup = g_strdup (marked->str);
  return TRUE;
}

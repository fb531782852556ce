#include "rules/notation/nim-row-rule.h"

#include <glib/gi18n.h>

#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-lexer.h"

static gboolean
check_class (const NimRuleClass *klass, GError **error)
{
  if (klass->has_sequence)
    return TRUE;

  return nim_fail (
      error, NIM_ERROR_SYNTAX,
      /* Translators: %s is the name of a rule, such as wythoff. */
      _ ("Under %s, one row’s size does not decide a value. Give a one-row rule, such as "
         "sub{1,3,4}."),
      klass->keyword);
}

static gboolean
check_position (const NimPosition *position, GError **error)
{
  const char *problem = NULL;

  for (guint i = 0; i < position->n_parts; i++) {
    if (!check_class (position->parts[i].rule->klass, error))
      return FALSE;
    if (nim_rule_compare (position->parts[i].rule, position->parts[0].rule) != 0)
      problem = _ ("This is a sum of different rules. Give one of them.");
  }
  if (position->misere)
    problem = _ ("Values belong to normal play, where the last move wins. Leave out “misere”.");

  if (problem != NULL)
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_SYNTAX, problem);
  return problem == NULL;
}

/* @text with the name and braces that books leave out of "0.07", "octal 0.07" and "{1,3}". */
static char *
dup_in_full (const char *text)
{
  g_autoptr (GRegex) code = g_regex_new ("^\\s*(?:octal(?:\\s+game)?\\s*)?([04]?[.·][0-9]+)\\s*$",
                                         G_REGEX_CASELESS, 0, NULL);
  NimLexer lexer;

  nim_lexer_init (&lexer, text, NULL, NULL);
  return lexer.token.sign == '{' ? g_strconcat ("sub", text, NULL)
                                 : g_regex_replace (code, text, -1, 0, "octal{\\1}", 0, NULL);
}

NimRule *
nim_row_rule_parse (const char *text, NimReading *reading, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *full = dup_in_full (valid);
  g_autofree char *word = g_strstrip (g_ascii_strdown (full, -1));
  g_autofree char *with_row = g_strconcat (full, "(0)", NULL);
  g_autoptr (NimPosition) position = NULL;
  g_autoptr (GError) problem = NULL;
  const NimRuleClass *klass;
  NimSpan where;

  reading->where = (NimSpan){ 0, strlen (text) };
  if (word[strcspn (word, "abcdefghijklmnopqrstuvwxyz")] == '\0') {
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_SYNTAX,
                         _ ("Name a rule, such as kayles, sub{1,3,4} or octal{0.137}."));
    return NULL;
  }

  /* The notation would first ask for the rows of a rule that is refused anyway. */
  word[strspn (word, "abcdefghijklmnopqrstuvwxyz-")] = '\0';
  klass = nim_registry_find (word);
  if (klass != NULL && !check_class (klass, error))
    return NULL;

  position = nim_notation_read (full, reading, &problem);
  where = reading->where;
  if (position == NULL)
    position = nim_notation_read (with_row, reading, NULL);

  reading->where =
      position == NULL && g_str_equal (full, text) ? where : (NimSpan){ 0, strlen (text) };
  if (position == NULL) {
    g_propagate_error (error, g_steal_pointer (&problem));
    return NULL;
  }
  return check_position (position, error) ? nim_rule_ref (position->parts[0].rule) : NULL;
}

static void
add_single_rows (GArray *parts, NimRule *rule, const GArray *rows, guint first)
{
  for (guint i = first; i < rows->len; i++) {
    NimPart part = { .rule = rule, .rows = &g_array_index (rows, guint64, i), .n_rows = 1 };

    g_array_append_val (parts, part);
  }
}

static void
fill_from_example (GArray *rows, const NimRuleClass *klass)
{
  g_autoptr (NimPosition) example = nim_notation_parse (klass->example, NIM_MAX_ROWS, NULL, NULL);

  for (guint i = rows->len; i < example->parts[0].n_rows; i++)
    g_array_append_val (rows, example->rows[i]);
}

/* The rows of a board of sites mean nothing under another rule, so the new game starts from its
 * example. Where that does not suit the rule, as on another graph, it has one piece, as far from
 * the end as can be. */
static NimPosition *
start_afresh (NimRule *rule, const NimPosition *position, guint index)
{
  g_autoptr (NimPosition) example =
      nim_notation_parse (rule->klass->example, NIM_MAX_ROWS, NULL, NULL);
  NimPart part = example->parts[0];
  guint64 site = NIM_MAX_PIECES;

  if (rule->klass->sites == NULL) {
    part.rule = rule;
  } else if (nim_rule_compare (part.rule, rule) != 0) {
    part = (NimPart){ rule, &site, .n_rows = 1 };
    while (site > 0 && !nim_part_check (&part, NULL))
      site--;
  }

  return nim_position_new_spliced (position, index, 1, &part, 1);
}

static NimPosition *
keep_rows (NimRule *rule, const NimPosition *position, guint index)
{
  const NimRuleClass *klass = rule->klass;
  const NimPart *old = &position->parts[index];
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  guint joined = klass->rows_form_one_game && klass->n_rows == 0 && index > 0 &&
                 nim_rule_compare (old[-1].rule, rule) == 0 &&
                 nim_rule_compare (old->rule, rule) != 0;

  for (const NimPart *part = old - joined; part <= old; part++)
    g_array_append_vals (rows, part->rows, part->n_rows);

  if (klass->rows_form_one_game) {
    NimPart game = { .rule = rule };

    if (rows->len < klass->n_rows || (rows->len == 1 && old->rule->klass != klass))
      fill_from_example (rows, klass);
    game.rows = &g_array_index (rows, guint64, 0);
    game.n_rows = klass->n_rows > 0 ? klass->n_rows : rows->len;
    g_array_append_val (parts, game);
    add_single_rows (parts, nim, rows, game.n_rows);
  } else {
    add_single_rows (parts, rule, rows, 0);
  }

  return nim_position_new_spliced (position, index - joined, 1 + joined,
                                   &g_array_index (parts, NimPart, 0), parts->len);
}

NimPosition *
nim_row_rule_apply (NimRule *rule, const NimPosition *position, guint row)
{
  guint index = nim_position_find_part (position, row);
  const NimPart *old = &position->parts[index];

  if (rule->klass->sites == NULL && !nim_part_has_sites (old))
    return keep_rows (rule, position, index);
  if (nim_rule_compare (rule, old->rule) == 0)
    return nim_position_new (position->parts, position->n_parts, position->misere);
  return start_afresh (rule, position, index);
}

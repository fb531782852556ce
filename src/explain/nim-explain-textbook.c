/* Writes a sum as a textbook does: "g(7) = 1, 1 ⊕ 3 ⊕ 3 ⊕ 4 = 5, and 1 ⊕ 5 = 4". A term is a run
 * of parts under one rule, as in the notation. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* A longer sum keeps its two ends. */
#define MAX_ITEMS_WRITTEN 8U
/* In characters. Of a longer working, only the total is written. */
#define LONGEST_WORKING 130

typedef struct {
  const NimPart *parts;
  guint n_parts;
  guint64 value;
} Term;

static guint64
get_value (NimExplainer *self, const NimPart *part)
{
  return g_array_index (self->analysis->values, guint64, part->first_row);
}

static GArray *
list_terms (NimExplainer *self)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (Term));
  Term *term = NULL;

  for (guint i = 0; i < self->position->n_parts; i++) {
    const NimPart *part = &self->position->parts[i];

    if (term == NULL || nim_rule_compare (term->parts->rule, part->rule) != 0) {
      g_array_append_vals (terms, &(Term){ part }, 1);
      term = &g_array_index (terms, Term, terms->len - 1);
    }
    term->n_parts++;
    term->value ^= get_value (self, part);
  }

  return terms;
}

/* Writes what goes before item @index of @count, and returns whether that item is written. */
static gboolean
start_item (GString *text, const char *sign, guint index, guint count)
{
  gboolean written = count <= MAX_ITEMS_WRITTEN || index < 2 || index + 1 == count;

  if (index > 0 && (written || index == 2))
    g_string_append_printf (text, "%s%s", sign, written ? "" : "…");
  return written;
}

static void
write_call (GString *text, const char *function, const NimPart *part)
{
  g_string_append_printf (text, "%s(", function);
  for (guint i = 0; i < part->n_rows; i++) {
    if (start_item (text, ", ", i, part->n_rows))
      g_string_append (text, NIM_NUMBER (part->rows[i]));
  }
  g_string_append_c (text, ')');
}

/* @function gives the term's values, or is NULL for Nim. */
static char *
write_term (NimExplainer *self, const Term *term, const char *function)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; function != NULL && i < term->n_parts; i++) {
    if (start_item (text, " ⊕ ", i, term->n_parts))
      write_call (text, function, &term->parts[i]);
  }
  if (function != NULL && term->n_parts > 1)
    g_string_append (text, " = ");
  for (guint i = 0; term->n_parts > 1 && i < term->n_parts; i++) {
    if (start_item (text, " ⊕ ", i, term->n_parts))
      g_string_append (text, NIM_NUMBER (get_value (self, &term->parts[i])));
  }
  g_string_append_printf (text, " = %s", NIM_NUMBER (term->value));

  return g_string_free (text, FALSE);
}

static char *
write_total (GArray *terms)
{
  GString *text = g_string_new (NULL);
  guint64 sum = 0;

  for (guint i = 0; i < terms->len; i++) {
    sum ^= g_array_index (terms, Term, i).value;
    if (start_item (text, " ⊕ ", i, terms->len))
      g_string_append (text, NIM_NUMBER (g_array_index (terms, Term, i).value));
  }
  g_string_append_printf (text, " = %s", NIM_NUMBER (sum));

  return g_string_free (text, FALSE);
}

static gboolean
is_nim (const Term *term)
{
  return term->parts->rule->klass->is_nim;
}

/* The line for each term, or NULL if there are too many. Where several terms have values of their
 * own, their functions are g₁, g₂ and so on. */
static char *
write_terms (NimExplainer *self, GArray *terms)
{
  static const char *const numbered[MAX_ITEMS_WRITTEN] = { "g₁", "g₂", "g₃", "g₄",
                                                           "g₅", "g₆", "g₇", "g₈" };
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  guint n_functions = 0;
  guint used = 0;

  if (terms->len > MAX_ITEMS_WRITTEN)
    return NULL;

  for (guint i = 0; i < terms->len; i++)
    n_functions += is_nim (&g_array_index (terms, Term, i)) ? 0 : 1;
  for (guint i = 0; i < terms->len; i++) {
    const Term *term = &g_array_index (terms, Term, i);

    if (!is_nim (term))
      g_ptr_array_add (lines, write_term (self, term, n_functions > 1 ? numbered[used++] : "g"));
    else if (term->n_parts > 1)
      g_ptr_array_add (lines, write_term (self, term, NULL));
  }
  g_ptr_array_add (lines, NULL);

  return g_strjoinv (", ", (char **) lines->pdata);
}

static char *
describe_sum (NimExplainer *self, GArray *terms)
{
  g_autofree char *lines = write_terms (self, terms);
  g_autofree char *total = write_total (terms);

  if (terms->len == 1 && is_nim (&g_array_index (terms, Term, 0)))
    /* Translators: %s is like "3 ⊕ 4 ⊕ 5 = 2". */
    return g_strdup_printf (_ ("Books write the nim-sum with the sign ⊕, like this: %s."), lines);
  if (terms->len == 1)
    /* Translators: %s is like "g(5) ⊕ g(8) = 4 ⊕ 1 = 5". */
    return g_strdup_printf (_ ("Books write g for the value and ⊕ for the nim-sum: %s."), lines);
  if (lines == NULL || g_utf8_strlen (lines, -1) + g_utf8_strlen (total, -1) > LONGEST_WORKING)
    /* Translators: %s is like "1 ⊕ 5 = 4". */
    return g_strdup_printf (_ ("Books give each game one value, and write ⊕ for the nim-sum: %s."),
                            total);

  /* Translators: like "g(7) = 1, 1 ⊕ 3 ⊕ 3 ⊕ 4 = 5", and then like "1 ⊕ 5 = 4". */
  return g_strdup_printf (_ ("Books write g for the value and ⊕ for the nim-sum: %s, and %s."),
                          lines, total);
}

void
nim_explain_textbook (NimExplainer *self)
{
  g_autoptr (GArray) terms = list_terms (self);

  nim_steps_add (self->steps, NIM_STEP_COLUMNS, "textbook",
                 g_strdup (_ ("The same thing in one line")), describe_sum (self, terms),
                 nim_explain_new_table_frame (self->analysis));
}

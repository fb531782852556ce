#include "base/nim-text.h"

#include <glib/gi18n.h>

#define LETTERS 26
#define LONGEST_LIST 8
#define LONGEST_EXCERPT 24
#define LONGEST_WORD 24
#define LAST_COLUMN_IN_FULL 9
#define GROUP_SPACE "\u00a0"
#define DIGITS_AT_EACH_END 3

static const char *
format_digits (guint64 number, guint base, gboolean grouped, char buffer[static NIM_TEXT_SIZE])
{
  char *next = buffer + NIM_TEXT_SIZE - 1;
  guint written = 0;

  *next = '\0';
  do {
    if (grouped && written > 0 && written % 3 == 0) {
      for (gsize i = strlen (GROUP_SPACE); i > 0; i--)
        *--next = GROUP_SPACE[i - 1];
    }
    *--next = (char) ('0' + number % base);
    number /= base;
    written++;
  } while (number > 0);

  return next;
}

const char *
nim_format_number (guint64 number, char buffer[static NIM_TEXT_SIZE])
{
  return format_digits (number, 10, FALSE, buffer);
}

const char *
nim_format_grouped (guint64 number, char buffer[static NIM_TEXT_SIZE])
{
  return format_digits (number, 10, number >= 10000, buffer);
}

const char *
nim_format_binary (guint64 number, char buffer[static NIM_TEXT_SIZE])
{
  return format_digits (number, 2, FALSE, buffer);
}

const char *
nim_format_row_name (guint row, char buffer[static NIM_TEXT_SIZE])
{
  char *next = buffer + NIM_TEXT_SIZE - 1;

  *next = '\0';
  for (guint64 rest = (guint64) row + 1; rest > 0; rest = (rest - 1) / LETTERS)
    *--next = (char) ('A' + (rest - 1) % LETTERS);

  return next;
}

/* Copies the digits of the number at @text, which may be grouped, and returns where it ends. */
static const char *
read_digits (const char *text, GString *digits)
{
  while (g_ascii_isdigit (*text)) {
    g_string_append_c (digits, *text++);
    if (g_str_has_prefix (text, GROUP_SPACE) && g_ascii_isdigit (text[strlen (GROUP_SPACE)]))
      text += strlen (GROUP_SPACE);
  }

  return text;
}

char *
nim_shorten_numbers (const char *text)
{
  GString *shorter = g_string_new (NULL);

  while (*text != '\0') {
    g_autoptr (GString) digits = g_string_new (NULL);
    const char *end = g_ascii_isdigit (*text) ? read_digits (text, digits) : text + 1;

    if (digits->len > 2 * DIGITS_AT_EACH_END + 1)
      g_string_append_printf (shorter, "%.*s…%s", DIGITS_AT_EACH_END, digits->str,
                              digits->str + digits->len - DIGITS_AT_EACH_END);
    else
      g_string_append_len (shorter, text, end - text);
    text = end;
  }

  return g_string_free (shorter, FALSE);
}

char *
nim_dup_power (guint column)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  if (column <= LAST_COLUMN_IN_FULL)
    return g_strdup_printf ("%u", 1U << column);
  return g_strconcat ("2", raised[column / 10], raised[column % 10], NULL);
}

char *
nim_dup_powers (guint64 value, const char *sign)
{
  GString *text = g_string_new (NULL);
  guint written = 0;

  for (guint column = 64; column-- > 0 && written <= LONGEST_LIST;) {
    g_autofree char *power = NULL;

    if ((value >> column & 1) == 0)
      continue;
    power = written++ < LONGEST_LIST ? nim_dup_power (column) : g_strdup ("…");
    if (text->len > 0)
      g_string_append_printf (text, " %s ", sign);
    g_string_append (text, power);
  }

  return g_string_free (text, FALSE);
}

char *
nim_dup_column_name (guint column)
{
  if (column > LAST_COLUMN_IN_FULL)
    return nim_dup_power (column);
  /* Translators: names a column of binary digits, as in "the 4s column". */
  return g_strdup_printf (_ ("%us"), 1U << column);
}

gboolean
nim_parse_row_name (const char **text, guint *row)
{
  guint64 number = 0;

  for (; g_ascii_isupper (**text) && number <= G_MAXUINT; (*text)++)
    number = number * LETTERS + (guint) (**text - 'A') + 1;

  *row = (guint) (number - 1);
  return number > 0 && number <= G_MAXUINT;
}

gulong
nim_plural (guint64 count)
{
  return (gulong) (count < 1000000 ? count : count % 1000000 + 1000000);
}

void
nim_list_add (NimList *list, const char *item)
{
  if (list->items == NULL)
    list->items = g_ptr_array_new_with_free_func (g_free);
  if (list->length++ < LONGEST_LIST)
    g_ptr_array_add (list->items, g_strdup (item));
}

static char *
dup_joined (const NimList *list, NimListStyle style)
{
  g_autoptr (GString) head = g_string_new (NULL);
  g_autofree char *last = NULL;
  guint in_head;

  if (list->length == 0)
    return g_strdup ("");
  if (list->length == 1)
    return g_strdup (list->items->pdata[0]);

  in_head = list->items->len - 1;
  for (guint i = 0; i < in_head; i++)
    g_string_append_printf (head, "%s%s", i > 0 ? ", " : "", (char *) list->items->pdata[i]);

  if (list->length > LONGEST_LIST) {
    guint rest = list->length - in_head;

    /* Translators: ends a list that is cut short, as in "A, B, C and 12 others". */
    last = g_strdup_printf (ngettext ("%u other", "%u others", rest), rest);
  } else {
    last = g_strdup (list->items->pdata[in_head]);
  }

  if (style == NIM_LIST_AND)
    /* Translators: joins the last item to a list, as in "1, 2 and 3". */
    return g_strdup_printf (_ ("%s and %s"), head->str, last);
  if (style == NIM_LIST_OR)
    /* Translators: joins the last item to a list, as in "1, 2 or 3". */
    return g_strdup_printf (_ ("%s or %s"), head->str, last);
  return g_strdup_printf ("%s, %s", head->str, last);
}

const char *
nim_list_join (NimList *list, NimListStyle style)
{
  g_free (list->joined[style]);
  list->joined[style] = dup_joined (list, style);
  return list->joined[style];
}

void
nim_list_clear (NimList *list)
{
  for (gsize i = 0; i < G_N_ELEMENTS (list->joined); i++)
    g_clear_pointer (&list->joined[i], g_free);
  g_clear_pointer (&list->items, g_ptr_array_unref);
  list->length = 0;
}

void
nim_append_item (GString *text, const char *separator, const char *item)
{
  if (text->len > 0)
    g_string_append (text, separator);
  g_string_append (text, item);
}

char *
nim_excerpt (const char *text, gsize length)
{
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) MIN (length, 5 * (gsize) LONGEST_EXCERPT));
  GString *excerpt = g_string_new (NULL);
  const char *next = valid;

  for (guint i = 0; i < LONGEST_EXCERPT && *next != '\0'; i++, next = g_utf8_next_char (next)) {
    gunichar c = g_utf8_get_char (next);

    g_string_append_unichar (excerpt, g_unichar_iscntrl (c) ? ' ' : c);
  }
  if (*next != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}

gboolean
nim_is_slip_for (const char *typed, const char *word)
{
  guint cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
  gsize m = strlen (typed);
  gsize n = strlen (word);

  if (m > LONGEST_WORD || n > LONGEST_WORD || n < 3)
    return FALSE;

  for (guint i = 0; i <= m; i++) {
    for (guint j = 0; j <= n; j++) {
      guint best = i + j;

      if (i > 0 && j > 0) {
        best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;
        best = MIN (best, cost[i - 1][j - 1] + (typed[i - 1] != word[j - 1]));
      }
      if (i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1])
        best = MIN (best, cost[i - 2][j - 2] + 1);
      cost[i][j] = best;
    }
  }

  return cost[m][n] <= (n < 6 ? 1U : 2U);
}

char *
nim_spoken (const char *text)
{
  GString *spoken = g_string_new (text);

  /* Translators: how a screen reader says the sign ⊕. */
  g_string_replace (spoken, "⊕", _ ("nim-plus"), 0);
  /* Translators: how a screen reader says the sign ⊥, which puts two positions side by side. */
  g_string_replace (spoken, "⊥", _ ("beside"), 0);

  return g_string_free (spoken, FALSE);
}

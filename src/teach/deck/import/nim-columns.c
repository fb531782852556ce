#include "teach/deck/import/nim-columns.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-rule-name.h"

/* A file reads the same in every locale, so these are not translated. They hold the words of all
 * the languages that Nimbery speaks, in lower case, without accents or spaces. */
static const char row_words[] = " row heap pile stack size fila monton pila ряд кучка куча ";
static const char *const column_words[] = {
  [NIM_COLUMN_POSITION] = " position positions notation posicion posiciones позиция позиции ",
  [NIM_COLUMN_RULE] = " rule rules game variant play mode regla juego правило игра ",
  [NIM_COLUMN_MISERE] = " misere мизер ",
  [NIM_COLUMN_TITLE] = " title name label titulo nombre название заголовок ",
  [NIM_COLUMN_NOTE] = " note notes comment comments nota notas заметка заметки примечание ",
};
static const char plural_row_words[] = " rows heaps piles sizes filas montones ряды кучки ";
static const char place_words[] =
    " first second third fourth fifth top middle bottom left right primer "
    "primera segundo segunda tercer tercera первая первыи вторая второи третья третии ";

/* The name of a column, such as "Row B" or "heap_2", taken apart. */
typedef struct {
  char *stem;
  guint label; /* The last letter's code, or one more than the last number; or 0. */
} Name;

/* How surely a name stands for a row. */
typedef enum {
  ROW_NONE,
  ROW_BARE,      /* "Heap" or "Heaps", which may also count them. */
  ROW_IN_SERIES, /* "Left, Right", or "Stapel 1, Stapel 2" in unknown words. */
  ROW_LETTER,    /* "A, B, C" */
  ROW_LABELLED,  /* "Row A" */
} RowName;

/* In lower case, without accents, and with one space for whatever stands between words. */
static char *
dup_plain (const char *text)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new (NULL);

  for (const char *next = decomposed; *next != '\0'; next = g_utf8_next_char (next)) {
    gunichar c = g_utf8_get_char (next);

    if (g_unichar_isalnum (c))
      g_string_append_unichar (plain, c);
    else if (!g_unichar_ismark (c) && plain->len > 0 && plain->str[plain->len - 1] != ' ')
      g_string_append_c (plain, ' ');
  }

  return g_strchomp (g_string_free (plain, FALSE));
}

gboolean
nim_columns_match (const char *text, const char *words)
{
  g_autofree char *plain = dup_plain (text);
  g_autoptr (GString) word = g_string_new (plain);

  g_string_replace (word, " ", "", 0);
  return strstr (words, g_string_append_c (g_string_prepend_c (word, ' '), ' ')->str) != NULL;
}

static Name
read_name (const char *cell)
{
  Name name = { dup_plain (cell) };
  char *end = name.stem + strlen (name.stem);
  char *last = end;

  while (last > name.stem && g_ascii_isdigit (last[-1]))
    last--;
  if (last < end) {
    name.label = 1 + (guint) g_ascii_strtoull (last, NULL, 10);
  } else if (end > name.stem) {
    last = g_utf8_prev_char (end);
    if (last == name.stem || last[-1] == ' ' ||
        (g_ascii_isupper (cell[strlen (cell) - 1]) && g_ascii_islower (cell[1])))
      name.label = g_utf8_get_char (last);
  }

  if (name.label != 0) {
    *last = '\0';
    g_strchomp (name.stem);
  }
  return name;
}

static gboolean
are_in_series (const Name *a, const Name *b)
{
  return a->label != 0 && b->label != 0 && (a->label == b->label + 1 || b->label == a->label + 1) &&
         g_str_equal (a->stem, b->stem);
}

static RowName
judge_row_name (const Name *names, guint length, guint i)
{
  g_auto (GStrv) words = g_strsplit (names[i].stem, " ", 3);
  guint n_words = g_strv_length (words);
  gboolean says_row =
      n_words > 0 && n_words < 3 && nim_columns_match (words[n_words - 1], row_words);

  /* "First row" is a row, but "Winning row" is not. */
  if (says_row && (n_words == 1 ? names[i].label != 0 : nim_columns_match (words[0], place_words)))
    return ROW_LABELLED;
  if ((i > 0 && are_in_series (&names[i], &names[i - 1])) ||
      (i + 1 < length && are_in_series (&names[i + 1], &names[i])))
    return n_words == 0 ? ROW_LETTER : ROW_IN_SERIES;
  if (n_words == 1 && nim_columns_match (words[0], place_words))
    return ROW_IN_SERIES;
  return n_words == 1 && (says_row || nim_columns_match (words[0], plural_row_words)) ? ROW_BARE
                                                                                      : ROW_NONE;
}

static guint
count (const NimColumns *self, NimColumn kind)
{
  guint n = 0;

  for (guint i = 0; i < self->length; i++)
    n += self->kinds[i] == kind;
  return n;
}

/* "Row A" is the first row, wherever its column stands. */
static void
sort_rows (NimColumns *self, const Name *names)
{
  for (guint i = 0; i < self->length; i++) {
    for (guint j = i + 1; self->kinds[i] == NIM_COLUMN_ROW && j < self->length; j++) {
      guint first = self->order[i];

      if (self->kinds[j] == NIM_COLUMN_ROW && names[self->order[j]].label < names[first].label) {
        self->order[i] = self->order[j];
        self->order[j] = first;
      }
    }
  }
}

/* Whether two columns that both look like rows may be something else: "A, B, A, B" may be two
 * positions, "p1, p2, q1, q2" two kinds of thing, and in "Heap, Size" one only numbers the other.
 */
static gboolean
clash (const Name *a, const Name *b, RowName kind)
{
  if (a->label == 0 || b->label == 0)
    return kind == ROW_BARE && !g_str_equal (a->stem, b->stem);
  return g_str_equal (a->stem, b->stem) ? a->label == b->label : kind == ROW_IN_SERIES;
}

/* One column called "Heaps" holds them all. One called "Heap" may only number them. */
static void
take_only_row_column (NimColumns *self, guint column)
{
  self->kinds[column] = NIM_COLUMN_POSITION;
  self->is_unclear |=
      self->length > 1 && !nim_columns_match (self->names[column], plural_row_words);
}

/* Only the surest kind of name counts, so that in "Row, A, B" the first column is a line number. */
static void
find_rows (NimColumns *self)
{
  Name *names = g_new (Name, self->length);
  RowName best = ROW_BARE;
  gboolean has_position = count (self, NIM_COLUMN_POSITION) > 0;
  guint first = self->length;

  for (guint i = 0; i < self->length; i++)
    names[i] = read_name (self->names[i]);
  for (guint i = 0; i < self->length; i++)
    best = MAX (best, judge_row_name (names, self->length, i));

  for (guint i = 0; i < self->length; i++) {
    if (judge_row_name (names, self->length, i) != best ||
        (has_position && best < ROW_LETTER &&
         !nim_columns_match (self->names[i], plural_row_words)))
      continue;
    self->kinds[i] = NIM_COLUMN_ROW;
    self->is_unclear |= has_position || (first < i && clash (&names[first], &names[i], best));
    first = MIN (first, i);
  }

  sort_rows (self, names);
  if (best < ROW_LETTER && count (self, NIM_COLUMN_ROW) == 1)
    take_only_row_column (self, first);

  for (guint i = 0; i < self->length; i++)
    g_free (names[i].stem);
  g_free (names);
}

/* Such as "graph{a>b", whose tokens "a,b,c" would otherwise pass for the names of rows. */
static gboolean
starts_board (const char *name)
{
  const NimRuleClass *klass;
  NimLexer lexer;

  nim_lexer_init (&lexer, name, NULL, NULL);
  if (nim_token_is_word (&lexer.token, "misere"))
    nim_lexer_advance (&lexer);
  klass = nim_rule_name_read (&lexer);
  return klass != NULL && klass->sites != NULL && nim_lexer_peek (&lexer, 1).kind == NIM_TOKEN_OPEN;
}

/* A name holds no position, and starts with no digit, except in the ",0,1,2" that pandas writes
 * for columns with no names. */
static gboolean
has_only_names (const NimColumns *self, const NimCsv *csv)
{
  guint start = *self->names[0] == '\0';
  gboolean is_numbered =
      csv->line == 1 && self->length > 2 && (start == 1 || csv->separator == '|');

  for (guint i = 0; i < self->length; i++) {
    const char *name = self->names[i];
    const char *bracket = strchr (name, '(');

    if ((bracket != NULL && g_ascii_isdigit (bracket[1])) || starts_board (name) ||
        (g_ascii_isdigit (*name) && !(is_numbered && g_str_equal (name, NIM_NUMBER (i - start)))))
      return FALSE;
  }

  return TRUE;
}

/* Where only spaces part the names, "Row A" is still one. */
static GStrv
dup_names (const NimCsv *csv)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < csv->cells->len; i++) {
    const char *cell = nim_csv_get (csv, i);
    gboolean has_label = csv->separator == ' ' && nim_columns_match (cell, row_words) &&
                         g_utf8_strlen (nim_csv_get (csv, i + 1), -1) == 1;
    g_autofree char *name = g_strjoin (" ", cell, has_label ? nim_csv_get (csv, ++i) : NULL, NULL);

    g_strv_builder_add (names, name);
  }

  return g_strv_builder_end (names);
}

NimColumns *
nim_columns_new (const NimCsv *csv)
{
  g_autoptr (NimColumns) self = g_new0 (NimColumns, 1);

  self->names = dup_names (csv);
  self->length = g_strv_length (self->names);
  self->kinds = g_new0 (NimColumn, self->length);
  self->order = g_new (guint, self->length);
  if (!has_only_names (self, csv))
    return NULL;

  for (guint i = 0; i < self->length; i++) {
    self->order[i] = i;
    for (NimColumn kind = NIM_COLUMN_POSITION; kind <= NIM_COLUMN_NOTE; kind++)
      self->kinds[i] =
          nim_columns_match (self->names[i], column_words[kind]) ? kind : self->kinds[i];
  }

  find_rows (self);
  self->is_unclear |= count (self, NIM_COLUMN_POSITION) > 1;
  /* A name that was merged over several cells is saved in the first of them. */
  for (guint i = 1; i < self->length; i++) {
    if (*self->names[i] == '\0' && self->kinds[i - 1] == NIM_COLUMN_POSITION)
      self->kinds[i] = NIM_COLUMN_POSITION;
  }

  if (csv->separator == ' ' ? count (self, NIM_COLUMN_ROW) < 2
                            : count (self, NIM_COLUMN_ROW) + count (self, NIM_COLUMN_POSITION) == 0)
    return NULL;
  return g_steal_pointer (&self);
}

void
nim_columns_free (NimColumns *self)
{
  g_free (self->kinds);
  g_free (self->order);
  g_strfreev (self->names);
  g_free (self);
}

char *
nim_columns_dup_remark (const NimColumns *self)
{
  g_auto (NimList) list = { 0 };

  for (guint i = 0; i < self->length; i++) {
    g_autofree char *name = nim_excerpt (self->names[i], strlen (self->names[i]));
    /* Translators: the name of a table's column, in quotation marks. */
    g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), name);

    if (self->kinds[i] == NIM_COLUMN_LEFT_OUT)
      nim_list_add (&list, *name != '\0' ? quoted : NIM_NUMBER (i + 1));
  }
  if (list.length == 0)
    return NULL;

  return g_strdup_printf (
      /* Translators: %s lists the names or numbers of a table's columns. */
      ngettext ("Column %s was left out.", "Columns %s were left out.", list.length),
      nim_list_join (&list, NIM_LIST_AND));
}

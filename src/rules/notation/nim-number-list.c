#include "rules/notation/nim-number-list.h"

#include <glib/gi18n.h>

/* A longer list was written by a program, and is not worth reading twice. */
#define LONGEST_TYPED_LIST 64

typedef struct {
  NimToken number;
  char gap;            /* The sign before it: ' ' if none, and '&' for "and". */
  gboolean tight;      /* Nothing but that sign parts it from the number before. */
  gboolean after_hole; /* The sign is doubled, as it is around an empty cell. */
} Item;

typedef struct {
  Item items[LONGEST_TYPED_LIST];
  guint length;
} List;

static gboolean
is_label (const NimToken *token)
{
  gsize letters = strlen (token->word);

  if (token->kind == NIM_TOKEN_NUMBER)
    return token->flaw == NIM_FLAW_NONE && token->number < 1000;
  return letters == 1 || (letters > 1 && strspn (token->word, "ivx") == letters);
}

/* In "3. 4. 5" the full stops separate rows. */
static gboolean
has_another_stop (NimLexer lexer)
{
  for (guint i = 0; i < LONGEST_TYPED_LIST && lexer.token.kind != NIM_TOKEN_END; i++) {
    if (lexer.previous.sign == '.' && lexer.previous.kind == NIM_TOKEN_SEPARATOR && i > 0)
      return TRUE;
    nim_lexer_advance (&lexer);
  }

  return FALSE;
}

void
nim_number_list_skip_mark (NimLexer *lexer)
{
  NimLexer ahead = *lexer;
  const NimToken *token = &ahead.token;
  gboolean bracketed = token->sign == '(';
  gboolean is_mark;

  if (bracketed)
    nim_lexer_advance (&ahead);
  if (!is_label (token) && token->kind != NIM_TOKEN_STAR)
    return;

  nim_lexer_advance (&ahead);
  if (ahead.previous.kind == NIM_TOKEN_STAR) {
    is_mark = !bracketed && token->after_space && token->kind == NIM_TOKEN_WORD;
  } else {
    gboolean closed = token->sign == ')';
    gboolean stopped = !bracketed && token->sign == '.' && token->kind == NIM_TOKEN_SEPARATOR;

    nim_lexer_advance (&ahead);
    is_mark =
        closed ? !bracketed || token->kind != NIM_TOKEN_OPEN : stopped && !has_another_stop (ahead);
  }

  if (is_mark && token->kind != NIM_TOKEN_END && token->kind != NIM_TOKEN_PLUS &&
      token->kind != NIM_TOKEN_SEPARATOR) {
    *lexer = ahead;
    lexer->previous = (NimToken){ 0 };
  }
}

static void
read_list (NimLexer lexer, List *list)
{
  char gap = 0;
  gboolean hole = FALSE;

  for (; list->length < LONGEST_TYPED_LIST; nim_lexer_advance (&lexer)) {
    const NimToken *token = &lexer.token;

    if (token->kind == NIM_TOKEN_NUMBER) {
      gboolean tight = !token->after_space && !lexer.previous.after_space;

      if (gap == ' ' && memchr (lexer.text + lexer.previous.span.end, '\n',
                                token->span.end - lexer.previous.span.end) != NULL)
        gap = '\n';
      list->items[list->length++] = (Item){ *token, gap, tight, hole };
      gap = ' ';
      hole = FALSE;
    } else if (token->kind == NIM_TOKEN_PLUS) {
      gap = '+';
    } else if (!nim_token_is_separator (token)) {
      break;
    } else if (token->sign == 'a' && gap != '+') {
      gap = '&'; /* Also after a comma, as in "7, 5, and 1". */
    } else if (gap == ' ') {
      gap = (char) token->sign;
    } else {
      hole = hole || token->sign == gap;
    }
  }
}

static gboolean
has_only_binary_digits (guint64 number)
{
  while (number > 0 && number % 10 <= 1)
    number /= 10;
  return number == 0;
}

/* As in "0101 0011" and "101_2". */
static gboolean
may_be_binary (const List *list)
{
  gboolean marked = FALSE;
  gboolean differs = FALSE;

  for (guint i = 0; i < list->length; i++) {
    const Item *item = &list->items[i];
    gboolean is_base = item->gap == '_' && item->number.number == 2;

    if (!is_base && !has_only_binary_digits (item->number.number))
      return FALSE;
    marked = marked || is_base || item->number.leading_zero;
    differs = differs || item->number.number >= 10;
  }

  return marked && differs;
}

/* A spreadsheet turns 3-4-5 into a date, and 3:4:5 into a time. */
static gboolean
may_be_a_date (const List *list)
{
  guint years = 0;
  gboolean padded = FALSE;

  for (guint i = 0; i < list->length; i++) {
    const Item *item = &list->items[i];
    gboolean is_year = item->number.number >= 1900 && item->number.number < 2100;

    if ((i > 0 && item->gap != '-' && item->gap != ':') || (!is_year && item->number.number >= 60))
      return FALSE;
    years += is_year ? 1 : 0;
    padded = padded || item->number.leading_zero;
  }

  return padded ? list->length == 2 || list->length == 3 : list->length == 3 && years == 1;
}

/* Whether item @i could be the next three digits of the number before it. */
static gboolean
may_be_a_group (const List *list, guint i)
{
  guint64 number = list->items[i].number.number;

  return number >= 100 && number < 1000 && list->items[i - 1].number.number < 1000;
}

/* In "1,500 and 700" every comma may mark the thousands. In "3,5,100 and 7" they clearly part
 * rows, and so they do in "100,200 and 300", where all the numbers are of a size. */
static gboolean
may_join_thousands (const List *list)
{
  gboolean has_short_number = FALSE;

  for (guint i = 1; i < list->length; i++) {
    if (list->items[i].gap != ',')
      continue;
    if (!may_be_a_group (list, i))
      return FALSE;
    has_short_number = has_short_number || list->items[i - 1].number.number < 100;
  }

  return has_short_number;
}

/* In "1,250 17" and "3,0; 4,0" the tight commas are unlike the other gaps, and may belong to the
 * numbers. So may the underscores of "1_234". Returns the item after such a sign, or NULL. */
static const Item *
find_sign_within_a_number (const List *list)
{
  const Item *found = NULL;
  gboolean has_other_gaps = FALSE;
  gboolean any_gap_counts = may_join_thousands (list);

  for (guint i = 1; i < list->length; i++) {
    const Item *item = &list->items[i];
    guint64 number = item->number.number;
    gboolean is_group = may_be_a_group (list, i);

    if (item->gap == '_' && is_group)
      return item;
    if (item->gap != ',' || !item->tight)
      has_other_gaps = has_other_gaps || any_gap_counts || (item->gap != '+' && item->gap != '&');
    else if (found == NULL &&
             (is_group || (number == 0 && (i == 1 || !item[-1].tight || item[-1].gap != ','))))
      found = item;
  }

  return has_other_gaps ? found : NULL;
}

/* A change of sign sets something apart, as in "2: 1 2 3" and "3 4 5, 1 2 3". Only in a list as
 * short as "1, 2 3" is a missing comma the likelier cause. Any list may end with "and". */
static gboolean
has_mixed_signs (const List *list)
{
  char first = 0;

  for (guint i = 1; i < list->length; i++) {
    char gap = list->items[i].gap;
    gboolean is_last = i + 1 == list->length || list->items[i + 1].gap == '+';

    if (gap == '&' && is_last)
      continue;
    if (list->length <= 3 && (g_ascii_isspace (gap) || gap == '&'))
      gap = ',';

    if (gap == '+')
      first = 0;
    else if (first == 0)
      first = gap;
    else if (gap != first)
      return TRUE;
  }

  return FALSE;
}

/* An empty cell sets something apart too, as in "3,4,5,,2", unless one follows every number.
 * Returns the item after it, or NULL. */
static const Item *
find_odd_hole (const List *list)
{
  for (guint i = 2; i < list->length; i++) {
    const Item *item = &list->items[i];

    if (item->after_hole != item[-1].after_hole)
      return item->after_hole ? item : item - 1;
  }

  return NULL;
}

static NimSpan
span_with_previous (const Item *item)
{
  return (NimSpan){ item[-1].number.span.start, item->number.span.end };
}

gboolean
nim_number_list_check (NimLexer *lexer, gsize *end)
{
  List list;
  const Item *item;
  NimSpan span;

  list.length = 0;
  read_list (*lexer, &list);
  span = (NimSpan){ lexer->token.span.start, list.items[list.length - 1].number.span.end };
  *end = list.length < LONGEST_TYPED_LIST ? span.end : G_MAXSIZE;

  /* The parser has a better message for a number that is wrong in itself. */
  for (guint i = 0; i < list.length; i++) {
    if (list.items[i].number.flaw != NIM_FLAW_NONE)
      return TRUE;
  }

  if (may_be_a_date (&list))
    return nim_lexer_fail (lexer, span, NIM_ERROR_AMBIGUOUS,
                           _ ("This could be rows, or a date or time that a spreadsheet made of "
                              "them. Put spaces between the rows, as in 3 4 5."));
  if (may_be_binary (&list))
    return nim_lexer_fail (lexer, span, NIM_ERROR_AMBIGUOUS,
                           _ ("These numbers could be binary or decimal. Write them in decimal, "
                              "with no zeros in front."));

  item = find_odd_hole (&list);
  if (item != NULL)
    return nim_lexer_fail (lexer, span_with_previous (item), NIM_ERROR_AMBIGUOUS,
                           _ ("There is an empty place between these numbers. A row could be "
                              "missing, or one of them could be a label or an answer. Write only "
                              "the rows, with 0 for an empty one."));

  item = find_sign_within_a_number (&list);
  if (item != NULL)
    return nim_lexer_fail (lexer, span_with_previous (item), NIM_ERROR_AMBIGUOUS,
                           _ ("This could be one number or two rows. Write each number in plain "
                              "digits, and put spaces between the rows."));

  return !has_mixed_signs (&list) ||
         nim_lexer_fail (lexer, span, NIM_ERROR_AMBIGUOUS,
                         _ ("These numbers are separated in different ways. They could all be "
                            "rows, or some could be a label, an answer or another position. Write "
                            "only the rows, all separated in the same way."));
}

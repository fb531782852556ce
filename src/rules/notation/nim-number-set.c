#include "rules/notation/nim-number-set.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-endless-set.h"
#include "rules/notation/nim-lexer.h"

/* A run of at least this many numbers is written as a range. */
#define SHORTEST_RANGE 4
#define MEMBERS_TO_COMPARE 16U

typedef struct {
  guint64 first;
  guint64 last;
} Range;

static Range *
get_range (GArray *ranges, guint index)
{
  return &g_array_index (ranges, Range, index);
}

/* "1-5" could be a range or two numbers. "1-2" is the same either way, and "1-2-3" is a list. */
static gboolean
check_dash (NimLexer *lexer, const NimToken *before, gboolean in_chain)
{
  NimToken after = nim_lexer_peek (lexer, 1);

  if (in_chain || before->kind != NIM_TOKEN_NUMBER || after.kind != NIM_TOKEN_NUMBER ||
      after.number <= before->number + 1 || nim_lexer_peek (lexer, 2).kind == NIM_TOKEN_DASH)
    return TRUE;

  return nim_lexer_fail (lexer, (NimSpan){ before->span.start, after.span.end },
                         NIM_ERROR_AMBIGUOUS,
                         /* Translators: two numbers, each used twice. */
                         _ ("This could be a range or two numbers. Write %1$s..%2$s for the range, "
                            "or %1$s,%2$s for the two."),
                         NIM_NUMBER (before->number), NIM_NUMBER (after.number));
}

/* For dots with no number after them, as in "1, 4, 9, …". */
static gboolean
fail_without_end (NimLexer *lexer, NimSpan dots, GArray *ranges)
{
  guint64 members[MEMBERS_TO_COMPARE];
  guint n_members = MIN (ranges->len, MEMBERS_TO_COMPARE);
  const NimEndlessSet *set;

  for (guint i = 0; i < n_members; i++)
    members[i] = get_range (ranges, i)->first;
  set = nim_endless_set_recognise (members, n_members);

  if (set != NULL)
    return nim_lexer_fail (lexer, dots, NIM_ERROR_SYNTAX,
                           /* Translators: %s is squares, primes or powers-of-2, in English. */
                           _ ("Nimbery does not guess how a list goes on. Did you mean sub{%s}?"),
                           set->name);
  return nim_lexer_fail (
      lexer, dots, NIM_ERROR_SYNTAX,
      _ ("A range needs a number at each end, as in 1..5. For a set with no end, give a condition, "
         "such as take{k %% 2 == 1} for the odd numbers."));
}

/* Reads from the dots of "1..5" or "1, 2, …, 5" to the number after them. */
static gboolean
read_range_end (NimLexer *lexer, GArray *ranges)
{
  NimSpan span = lexer->token.span;
  gboolean in_list = lexer->previous.kind == NIM_TOKEN_SEPARATOR;
  Range *range = ranges->len > 0 ? get_range (ranges, ranges->len - 1) : NULL;

  do
    nim_lexer_advance (lexer);
  while (lexer->token.kind == NIM_TOKEN_SEPARATOR);

  if (range == NULL || lexer->token.kind != NIM_TOKEN_NUMBER)
    return fail_without_end (lexer, span, ranges);
  if (in_list && ranges->len > 1 && range[-1].last + 1 != range->first)
    return nim_lexer_fail (lexer, span, NIM_ERROR_AMBIGUOUS,
                           _ ("The dots could mean every number in between, or carry on in the "
                              "same steps. Write the numbers out, or a range like 1..5."));
  if (!nim_lexer_check_number (lexer))
    return FALSE;
  if (lexer->token.number < range->last)
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           _ ("A range goes from the smaller number to the larger, as in 1..5."));

  range->last = lexer->token.number;
  return TRUE;
}

static gboolean
read_ranges (NimLexer *lexer, GArray *ranges, const char *help)
{
  gboolean in_chain = FALSE;

  for (; lexer->token.kind != NIM_TOKEN_END; nim_lexer_advance (lexer)) {
    const NimToken *token = &lexer->token;

    if (token->kind == NIM_TOKEN_NUMBER) {
      if (!nim_lexer_check_number (lexer))
        return FALSE;
      if (token->number == 0)
        return nim_lexer_fail (lexer, token->span, NIM_ERROR_SYNTAX,
                               _ ("A move must take something, so 0 cannot be in the set."));
      g_array_append_vals (ranges, &(Range){ token->number, token->number }, 1);
      in_chain = lexer->previous.kind == NIM_TOKEN_DASH;
    } else if (token->kind == NIM_TOKEN_DOTS || nim_token_is_word (token, "to")) {
      if (!read_range_end (lexer, ranges))
        return FALSE;
    } else if (token->kind == NIM_TOKEN_DASH) {
      if (!check_dash (lexer, &lexer->previous, in_chain))
        return FALSE;
    } else if (token->kind == NIM_TOKEN_WORD && !nim_token_is_word (token, "or")) {
      return nim_lexer_fail (lexer, token->span, NIM_ERROR_SYNTAX, "%s", help);
    } else if (token->kind != NIM_TOKEN_SEPARATOR && token->kind != NIM_TOKEN_WORD &&
               token->kind != NIM_TOKEN_OPEN && token->kind != NIM_TOKEN_CLOSE) {
      return nim_lexer_fail_unexpected (lexer);
    }
  }

  return ranges->len > 0 || nim_lexer_fail (lexer, (NimSpan){ 0, lexer->length }, NIM_ERROR_SYNTAX,
                                            _ ("The set is empty. List its numbers, as in {1,2}."));
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const Range *) a)->first;
  guint64 second = ((const Range *) b)->first;

  return (first > second) - (first < second);
}

static void
merge_ranges (GArray *ranges)
{
  guint last = 0;

  g_array_sort (ranges, compare_ranges);
  for (guint i = 1; i < ranges->len; i++) {
    Range *merged = get_range (ranges, last);
    const Range *range = get_range (ranges, i);

    if (range->first <= merged->last + 1)
      merged->last = MAX (merged->last, range->last);
    else
      *get_range (ranges, ++last) = *range;
  }
  g_array_set_size (ranges, last + 1);
}

NimNumberSet *
nim_number_set_parse (const char *text, const char *help, NimSpan *where, GError **error)
{
  g_autoptr (NimNumberSet) self = g_new0 (NimNumberSet, 1);
  NimLexer lexer;

  self->ranges = g_array_new (FALSE, FALSE, sizeof (Range));
  nim_lexer_init (&lexer, text, where, error);
  if (!read_ranges (&lexer, self->ranges, help))
    return NULL;

  merge_ranges (self->ranges);
  self->least = get_range (self->ranges, 0)->first;
  self->greatest = get_range (self->ranges, self->ranges->len - 1)->last;
  for (guint i = 0; i < self->ranges->len; i++)
    self->length += get_range (self->ranges, i)->last - get_range (self->ranges, i)->first + 1;

  if (self->length != self->greatest &&
      (self->length > NIM_MAX_SET_LENGTH || self->greatest > NIM_MAX_SET_MEMBER)) {
    nim_lexer_fail (&lexer, (NimSpan){ 0, lexer.length }, NIM_ERROR_LIMIT,
                    _ ("The limit for a set is 1,000 numbers, each at most 10^6. Only a range from "
                       "1, such as 1..5000, may be longer."));
    return NULL;
  }

  return g_steal_pointer (&self);
}

void
nim_number_set_free (NimNumberSet *self)
{
  g_array_unref (self->ranges);
  g_free (self);
}

/* The first range that reaches above @number, which is below the greatest member. */
static const Range *
find_range (const NimNumberSet *self, guint64 number)
{
  guint low = 0;
  guint high = self->ranges->len - 1;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (get_range (self->ranges, middle)->last > number)
      high = middle;
    else
      low = middle + 1;
  }

  return get_range (self->ranges, low);
}

guint64
nim_number_set_next (const NimNumberSet *self, guint64 number)
{
  return number < self->greatest ? MAX (find_range (self, number)->first, number + 1) : 0;
}

guint64
nim_number_set_next_outside (const NimNumberSet *self, guint64 number)
{
  return 1 + (nim_number_set_next (self, number) == number + 1 ? find_range (self, number)->last
                                                               : number);
}

guint
nim_number_set_list (const NimNumberSet *self, guint32 list[static NIM_MAX_SET_LENGTH])
{
  guint length = 0;

  g_return_val_if_fail (self->length <= NIM_MAX_SET_LENGTH, 0);

  for (guint64 k = self->least; k > 0; k = nim_number_set_next (self, k))
    list[length++] = (guint32) k;
  return length;
}

/* Members are written one by one, but a long run stays whole. Returns the last member of what is
 * written for @first. */
static guint64
find_end_of_item (const NimNumberSet *self, guint64 first)
{
  guint64 last = find_range (self, first - 1)->last;

  return last - first + 1 >= SHORTEST_RANGE ? last : first;
}

char *
nim_number_set_to_string (const NimNumberSet *self)
{
  GString *text = g_string_new (NULL);

  for (guint64 first = self->least, last; first > 0; first = nim_number_set_next (self, last)) {
    last = find_end_of_item (self, first);
    nim_append_item (text, ",", NIM_NUMBER (first));
    if (last > first)
      g_string_append_printf (text, "..%s", NIM_NUMBER (last));
  }

  return g_string_free (text, FALSE);
}

char *
nim_number_set_describe (const NimNumberSet *self)
{
  g_auto (NimList) list = { 0 };

  for (guint64 first = self->least; first > 0;) {
    guint64 last = find_end_of_item (self, first);
    g_autofree char *range =
        /* Translators: a range of numbers, as in "take 1 to 5". */
        g_strdup_printf (_ ("%s to %s"), NIM_NUMBER (first), NIM_NUMBER (last));

    nim_list_add (&list, last > first ? range : NIM_NUMBER (first));
    first = nim_number_set_next (self, last);
  }

  return g_strdup (nim_list_join (&list, NIM_LIST_OR));
}

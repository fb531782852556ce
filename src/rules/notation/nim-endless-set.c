#include "rules/notation/nim-endless-set.h"

#include <glib/gi18n.h>

#include "rules/notation/nim-lexer.h"
#include "sequence/nim-source.h"

/* Every tenth number or so is a prime, so the time grows almost with the square of the size. */
#define PRIMES_DEFAULT_LIMIT (1U << 17)

static guint64
next_square (guint64 number)
{
  guint64 root = 0;

  for (guint64 bit = 1U << 30; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= number)
      root += bit;
  }
  return (root + 1) * (root + 1);
}

static guint64
next_power_of_2 (guint64 number)
{
  guint64 power = 1;

  while (power <= number)
    power *= 2;
  return power;
}

/* For a modulus below 2^63. Large factors are multiplied by doubling, so that nothing overflows. */
static guint64
multiply (guint64 a, guint64 b, guint64 modulus)
{
  guint64 product = 0;

  if (modulus <= G_MAXUINT32)
    return a * b % modulus;

  for (; b > 0; b /= 2, a = 2 * a % modulus) {
    if (b % 2 == 1)
      product = (product + a) % modulus;
  }
  return product;
}

/* The test of Miller and Rabin, which every prime passes. */
static gboolean
passes_as_prime (guint64 number, guint64 base)
{
  guint64 odd = number - 1;
  guint64 power = 1;

  while (odd % 2 == 0)
    odd /= 2;
  for (guint64 rest = odd; rest > 0; rest /= 2, base = multiply (base, base, number)) {
    if (rest % 2 == 1)
      power = multiply (power, base, number);
  }

  if (power == 1)
    return TRUE;
  for (; odd < number - 1; odd *= 2, power = multiply (power, power, number)) {
    if (power == number - 1)
      return TRUE;
  }
  return FALSE;
}

/* No composite number passes for the first 3 of these bases below 25,326,001, nor for all 9 below
 * 3.8 × 10^18 (https://oeis.org/A014233). */
static gboolean
is_prime (guint64 number)
{
  static const guint8 bases[] = { 2, 3, 5, 7, 11, 13, 17, 19, 23 };
  gsize needed = number < 25326001 ? 3 : G_N_ELEMENTS (bases);

  for (gsize i = 0; i < G_N_ELEMENTS (bases); i++) {
    if (number % bases[i] == 0)
      return number == bases[i];
  }
  for (gsize i = 0; i < needed; i++) {
    if (!passes_as_prime (number, bases[i]))
      return FALSE;
  }
  return TRUE;
}

static guint64
next_prime (guint64 number)
{
  guint64 candidate = MAX (number + 1, 2);

  while (!is_prime (candidate))
    candidate++;
  return candidate;
}

static NimSequence *
create_squares (void)
{
  return nim_subtraction_sequence_new_endless (next_square, NIM_SEQUENCE_DEFAULT_LIMIT);
}

static NimSequence *
create_primes (void)
{
  return nim_subtraction_sequence_new_endless (next_prime, PRIMES_DEFAULT_LIMIT);
}

static guint64
remainder_by_3 (gconstpointer data, guint64 size)
{
  return size % 3;
}

static NimSequence *
create_powers_of_2 (void)
{
  return nim_sequence_new_formula (&(NimFormula){
      .value = remainder_by_3,
      .period.period = 3,
      .reason = N_ ("A move may take 1 or 2, and no power of 2 is a multiple of 3. So a row’s "
                    "value is the remainder when its size is divided by 3."),
  });
}

static const struct {
  const char *spellings; /* Without spaces and dashes. */
  NimEndlessSet set;
} sets[] = {
  { " squares square squarenumbers perfectsquares ",
    { "squares", next_square, create_squares,
      /* Translators: a label for a row from which 1, 4, 9, 16 … matches may be taken. */
      N_ ("take a square"),
      N_ ("Take a square number of matches from one row: 1, 4, 9, 16 and so on."),
      N_ ("This row allows taking a square number, such as 1, 4 or 9") } },
  { " primes prime primenumbers ",
    { "primes", next_prime, create_primes,
      /* Translators: a label for a row from which a prime number of matches may be taken. */
      N_ ("take a prime"),
      N_ ("Take a prime number of matches from one row: 2, 3, 5, 7, 11 and so on."),
      N_ ("This row allows taking a prime number, such as 2, 3, 5 or 7") } },
  { " powersof2 powerof2 powersoftwo poweroftwo ",
    { "powers-of-2", next_power_of_2, create_powers_of_2,
      /* Translators: a label for a row from which 1, 2, 4, 8 … matches may be taken. */
      N_ ("take a power of 2"), N_ ("Take a power of 2 from one row: 1, 2, 4, 8 and so on."),
      N_ ("This row allows taking a power of 2, such as 1, 2, 4 or 8") } },
};

const NimEndlessSet *
nim_endless_set_find (const char *text)
{
  g_autoptr (GString) name = g_string_new (" ");
  NimLexer lexer;

  for (nim_lexer_init (&lexer, text, NULL, NULL); lexer.token.kind != NIM_TOKEN_END;
       nim_lexer_advance (&lexer)) {
    const NimToken *token = &lexer.token;

    if (token->kind == NIM_TOKEN_WORD)
      g_string_append (name, token->word);
    else if (token->kind == NIM_TOKEN_NUMBER && token->number == 2 && token->flaw == NIM_FLAW_NONE)
      g_string_append_c (name, '2');
    else if (token->kind != NIM_TOKEN_DASH && token->kind != NIM_TOKEN_SEPARATOR)
      return NULL;
  }

  g_string_append_c (name, ' ');
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++) {
    if (strstr (sets[i].spellings, name->str) != NULL)
      return &sets[i].set;
  }
  return NULL;
}

const NimEndlessSet *
nim_endless_set_recognise (const guint64 *members, guint n_members)
{
  for (gsize i = 0; n_members >= 3 && i < G_N_ELEMENTS (sets); i++) {
    guint n = 0;

    while (n < n_members && members[n] == sets[i].set.next (n > 0 ? members[n - 1] : 0))
      n++;
    if (n == n_members)
      return &sets[i].set;
  }
  return NULL;
}

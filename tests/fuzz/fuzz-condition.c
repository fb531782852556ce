/* A condition and its canonical form allow the same takes, and a walk through many of them agrees
 * with asking about each. */

#include "fuzz/fuzz.h"
#include "rules/notation/nim-condition.h"

#define TAKES 20

static gboolean
add_run (NimScan *scan, guint64 first, guint64 last)
{
  for (guint64 take = first; take <= last; take++)
    *(guint64 *) scan->data |= G_GUINT64_CONSTANT (1) << take;
  return TRUE;
}

/* The allowed takes as bits; or all bits if the condition fails on one. */
static guint64
find_takes (const NimCondition *condition, guint64 size, guint64 first, guint64 last)
{
  guint64 takes = 0;
  NimScan scan = { .size = size, .visit = add_run, .data = &takes, .allowance = G_MAXUINT64 };

  if (nim_condition_scan (condition, &scan, first, last))
    return takes;

  assert_refusal (scan.error);
  g_clear_error (&scan.error);
  return G_MAXUINT64;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const guint64 sizes[] = { TAKES, 1000003, G_GUINT64_CONSTANT (1000000000000000000) };
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_autoptr (GError) error = NULL;
  NimSpan where = { 0 };
  g_autoptr (NimCondition) condition = nim_condition_parse (text, &where, &error);
  g_autoptr (NimCondition) again = NULL;
  g_autofree char *canonical = NULL;
  g_autofree char *words = NULL;

  if (condition == NULL) {
    assert_refusal (error);
    assert_within (where, text);
    return 0;
  }

  canonical = nim_condition_to_string (condition);
  words = nim_condition_restate (condition);
  again = nim_condition_parse (canonical, &where, &error);
  g_assert_no_error (error);
  g_assert_true (g_utf8_validate (words, -1, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    guint64 together = find_takes (condition, sizes[i], 1, TAKES);
    guint64 singly = 0;

    for (guint64 take = 1; take <= TAKES; take++)
      singly |= find_takes (again, sizes[i], take, take);
    /* Bounds may settle takes for which exact arithmetic would pass its limit, and so may not fail.
     */
    if (together != G_MAXUINT64 && singly != G_MAXUINT64)
      g_assert_cmphex (together, ==, singly);
  }

  return 0;
}

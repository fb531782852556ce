#include "game/nim-cut.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

NimCut
nim_cut_from_end (guint row, guint64 size, guint64 count)
{
  return (NimCut){ .row = row, .kept = size - MIN (size, count), .taken = count };
}

guint64
nim_cut_count_right (const NimCut *cut, const NimPosition *position)
{
  return position->rows[cut->row] - cut->kept - cut->taken;
}

gboolean
nim_cut_splits (const NimCut *cut, const NimPosition *position)
{
  return cut->kept > 0 && nim_cut_count_right (cut, position) > 0;
}

gboolean
nim_cut_equal (const NimCut *a, const NimCut *b)
{
  return a != NULL && b != NULL && a->row == b->row && a->kept == b->kept && a->taken == b->taken;
}

static char *
dup_own_cut_words (const NimCut *cut, const NimPosition *position, NimPhrase phrase)
{
  const NimPart *part = &position->parts[nim_position_find_part (position, cut->row)];
  const NimRuleClass *klass = part->rule->klass;

  return klass->dup_cut_words != NULL ? klass->dup_cut_words (part, cut, phrase) : NULL;
}

static char *
label_split (guint64 left, guint64 right, NimPhrase phrase)
{
  if (phrase == NIM_PHRASE_PAST)
    /* Translators: a label on the board, with the sizes of two pieces. */
    return g_strdup_printf (C_ ("past", "split into %s and %s"), NIM_GROUPED (left),
                            NIM_GROUPED (right));
  return g_strdup_printf (phrase == NIM_PHRASE_PRESENT
                              /* Translators: a label on the board, with the sizes of two pieces. */
                              ? _ ("splits into %s and %s")
                              /* Translators: a label on the board, with the sizes of two pieces. */
                              : _ ("split into %s and %s"),
                          NIM_GROUPED (left), NIM_GROUPED (right));
}

char *
nim_cut_dup_brief (const NimCut *cut, const NimPosition *position, NimPhrase phrase)
{
  char *own = dup_own_cut_words (cut, position, phrase);

  if (own != NULL)
    return own;
  if (cut->taken == 0 && nim_cut_splits (cut, position))
    return label_split (cut->kept, nim_cut_count_right (cut, position), phrase);
  if (phrase == NIM_PHRASE_PAST)
    /* Translators: a label beside the matches of an earlier move, by either player. */
    return g_strdup_printf (_ ("took %s"), NIM_GROUPED (cut->taken));

  /* Translators: these are labels beside the matches of a move. */
  return g_strdup_printf (phrase == NIM_PHRASE_PRESENT ? _ ("takes %s") : _ ("take %s"),
                          NIM_GROUPED (cut->taken));
}

char *
nim_cut_dup_label (const NimCut *cut, const NimPosition *position)
{
  char *own = dup_own_cut_words (cut, position, NIM_PHRASE_LISTED);
  guint64 right = nim_cut_count_right (cut, position);

  if (own != NULL)
    return own;
  if (!nim_cut_splits (cut, position))
    /* Translators: a label beside the matches of a move. Both are numbers of matches. */
    return g_strdup_printf (_ ("take %s, leaving %s"), NIM_GROUPED (cut->taken),
                            NIM_GROUPED (cut->kept + right));
  if (cut->taken == 0)
    return label_split (cut->kept, right, NIM_PHRASE_LISTED);

  /* Translators: a label beside the matches of a move. All are numbers of matches. */
  return g_strdup_printf (_ ("take %s, leaving %s and %s"), NIM_GROUPED (cut->taken),
                          NIM_GROUPED (cut->kept), NIM_GROUPED (right));
}

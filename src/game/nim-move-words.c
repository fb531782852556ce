#include "game/nim-move-words.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

/* NULL if the usual words serve. */
static char *
dup_own_move_words (const NimMove *move, const NimPosition *position, NimPhrase phrase)
{
  const NimPart *part = &position->parts[move->part];
  const NimRuleClass *klass = part->rule->klass;

  return klass->dup_move_words != NULL ? klass->dup_move_words (part, move, phrase) : NULL;
}

static char *
dup_own_cut_words (const NimCut *cut, const NimPosition *position, NimPhrase phrase)
{
  const NimPart *part = &position->parts[nim_position_find_part (position, cut->row)];
  const NimRuleClass *klass = part->rule->klass;

  return klass->dup_cut_words != NULL ? klass->dup_cut_words (part, cut, phrase) : NULL;
}

gboolean
nim_move_only_takes (const NimMove *self, const NimPosition *position)
{
  g_autofree char *own = dup_own_move_words (self, position, NIM_PHRASE_ORDER);

  return own == NULL && !nim_cut_splits (&self->cuts[0], position);
}

char *
nim_move_dup_takes (const NimMove *self)
{
  g_auto (NimList) cuts = { 0 };

  for (guint i = 0; i < self->n_cuts; i++) {
    /* Translators: a number of matches and a row's letter, to follow "Take". */
    g_autofree char *cut = g_strdup_printf (_ ("%s from row %s"), NIM_NUMBER (self->cuts[i].taken),
                                            NIM_ROW_NAME (self->cuts[i].row));

    nim_list_add (&cuts, cut);
  }
  return nim_list_join (&cuts, NIM_LIST_AND);
}

static char *
phrase_taking (const NimMove *self, NimPhrase phrase)
{
  g_autofree char *cuts = nim_move_dup_takes (self);

  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (
          phrase,
          /* Translators: %s is like "4 from row E". */
          _ ("Take %s"),
          /* Translators: within a sentence. %s is like "4 from row E". */
          C_ ("move", "take %s"),
          /* Translators: follows "The other player". %s is like "4 from row E". */
          C_ ("move", "takes %s"),
          /* Translators: follows "You" or "The computer". %s is like "4 from row E". */
          C_ ("move", "took %s"),
          /* Translators: follows "After". %s is like "4 from row E". */
          C_ ("move", "taking %s")),
      cuts);
}

static char *
phrase_middle (const NimCut *cut, guint64 right, NimPhrase phrase)
{
  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (
          phrase,
          /* Translators: a number, a row's letter, and the sizes of the two
             pieces that are left. */
          _ ("Take %s from the middle of row %s, leaving %s and %s"),
          /* Translators: a number of matches, a row's letter, and the two sizes that are left. */
          _ ("take %s from the middle of row %s, leaving %s and %s"),
          /* Translators: a number of matches, a row's letter, and the two sizes that are left. */
          _ ("takes %s from the middle of row %s, leaving %s and %s"),
          /* Translators: a number of matches, a row's letter, and the two sizes that are left. */
          _ ("took %s from the middle of row %s, leaving %s and %s"),
          /* Translators: a number of matches, a row's letter, and the two sizes that are left. */
          _ ("taking %s from the middle of row %s, leaving %s and %s")),
      NIM_NUMBER (cut->taken), NIM_ROW_NAME (cut->row), NIM_NUMBER (cut->kept), NIM_NUMBER (right));
}

static char *
phrase_split (const NimCut *cut, guint64 right, NimPhrase phrase)
{
  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (
          phrase,
          /* Translators: a row's letter, and the sizes of its two pieces. */
          _ ("Split row %s into %s and %s"),
          /* Translators: a row's letter, and the sizes of its two pieces. */
          _ ("split row %s into %s and %s"),
          /* Translators: a row's letter, and the sizes of its two pieces. */
          _ ("splits row %s into %s and %s"),
          /* Translators: in the past tense. A row's letter, and the sizes of its two pieces. */
          C_ ("past", "split row %s into %s and %s"),
          /* Translators: a row's letter, and the sizes of its two pieces. */
          _ ("splitting row %s into %s and %s")),
      NIM_ROW_NAME (cut->row), NIM_NUMBER (cut->kept), NIM_NUMBER (right));
}

char *
nim_move_dup_words (const NimMove *self, const NimPosition *position, NimPhrase phrase)
{
  const NimCut *cut = &self->cuts[0];
  char *own = dup_own_move_words (self, position, phrase);

  if (own != NULL)
    return own;
  if (!nim_cut_splits (cut, position))
    return phrase_taking (self, phrase);
  return cut->taken > 0 ? phrase_middle (cut, nim_cut_count_right (cut, position), phrase)
                        : phrase_split (cut, nim_cut_count_right (cut, position), phrase);
}

static char *
label_split (guint64 left, guint64 right, NimPhrase phrase)
{
  if (phrase == NIM_PHRASE_PAST)
    /* Translators: a label on the board, with the sizes of two pieces. */
    return g_strdup_printf (C_ ("past", "split into %s and %s"), NIM_GROUPED (left),
                            NIM_GROUPED (right));
  return g_strdup_printf (
      /* Translators: a label on the board, with the sizes of two pieces. */
      phrase == NIM_PHRASE_PRESENT ? _ ("splits into %s and %s") : _ ("split into %s and %s"),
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

char *
nim_part_dup_name (const NimPart *part)
{
  const char *first = NIM_ROW_NAME (part->first_row);
  const char *last = NIM_ROW_NAME (part->first_row + part->n_rows - 1);

  if (part->n_rows == 1)
    /* Translators: within a sentence, as in "the game in row A". */
    return g_strdup_printf (_ ("row %s"), first);
  return g_strdup_printf (part->n_rows == 2
                              /* Translators: the letters of two rows. */
                              ? _ ("rows %s and %s")
                              :
                              /* Translators: the letters of the first row and the last. */
                              _ ("rows %s to %s"),
                          first, last);
}

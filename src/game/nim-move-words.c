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

gboolean
nim_move_only_takes (const NimMove *self, const NimPosition *position)
{
  g_autofree char *own = dup_own_move_words (self, position, NIM_PHRASE_ORDER);

  return own == NULL && !nim_cut_splits (&self->cuts[0], position);
}

char *
nim_move_dup_takes (const NimMove *self, const NimPosition *position)
{
  g_auto (NimList) cuts = { 0 };

  for (guint i = 0; i < self->n_cuts; i++) {
    /* Translators: a number of matches and a row's letter, to follow "Take". */
    g_autofree char *cut = g_strdup_printf (_ ("%s from row %s"), NIM_NUMBER (self->cuts[i].taken),
                                            NIM_NAME_OF_ROW (position, self->cuts[i].row));

    nim_list_add (&cuts, cut);
  }
  return g_strdup (nim_list_join (&cuts, NIM_LIST_AND));
}

static char *
phrase_taking (const NimMove *self, const NimPosition *position, NimPhrase phrase)
{
  g_autofree char *cuts = nim_move_dup_takes (self, position);

  return g_strdup_printf (
      NIM_CHOOSE_PHRASE (
          phrase,
          /* Translators: %s is like "4 from row E". */
          _ ("Take %s"),
          /* Translators: within a sentence. %s is like "4 from row E". */
          C_ ("move", "take %s"),
          /* Translators: follows "Your opponent". %s is like "4 from row E". */
          C_ ("move", "takes %s"),
          /* Translators: follows "You" or "The computer". %s is like "4 from row E". */
          C_ ("move", "took %s"),
          /* Translators: follows "After". %s is like "4 from row E". */
          C_ ("move", "taking %s")),
      cuts);
}

static char *
phrase_middle (const NimCut *cut, const NimPosition *position, NimPhrase phrase)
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
      NIM_NUMBER (cut->taken), NIM_NAME_OF_ROW (position, cut->row), NIM_NUMBER (cut->kept),
      NIM_NUMBER (nim_cut_count_right (cut, position)));
}

static char *
phrase_split (const NimCut *cut, const NimPosition *position, NimPhrase phrase)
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
      NIM_NAME_OF_ROW (position, cut->row), NIM_NUMBER (cut->kept),
      NIM_NUMBER (nim_cut_count_right (cut, position)));
}

static guint
count_boards (const NimPosition *position)
{
  guint count = 0;

  for (guint i = 0; i < position->n_parts; i++)
    count += position->parts[i].rule->klass->sites != NULL ? 1 : 0;

  return count;
}

/* Takes @words. Two boards may both have a coin 5. */
static char *
name_board (char *words, const NimPart *part, const NimPosition *position)
{
  g_autofree char *owned = words;

  if (part->rule->klass->sites == NULL || count_boards (position) < 2)
    return g_steal_pointer (&owned);
  /* Translators: a move such as "turn coin 5", and the letter of a board. */
  return g_strdup_printf (_ ("%s on board %s"), owned, NIM_PART_ROW_NAME (part, part->first_row));
}

char *
nim_move_dup_words (const NimMove *self, const NimPosition *position, NimPhrase phrase)
{
  const NimCut *cut = &self->cuts[0];
  char *own = dup_own_move_words (self, position, phrase);

  if (own != NULL)
    return name_board (own, &position->parts[self->part], position);
  if (!nim_cut_splits (cut, position))
    return phrase_taking (self, position, phrase);
  return cut->taken > 0 ? phrase_middle (cut, position, phrase)
                        : phrase_split (cut, position, phrase);
}

#include "game/nim-move-words.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

/* A macro, so that the compiler checks each format. */
#define CHOOSE(phrase, order, listed, present, past, gerund)                                       \
  ((phrase) == NIM_PHRASE_ORDER     ? (order)                                                      \
   : (phrase) == NIM_PHRASE_LISTED  ? (listed)                                                     \
   : (phrase) == NIM_PHRASE_PRESENT ? (present)                                                    \
   : (phrase) == NIM_PHRASE_PAST    ? (past)                                                       \
                                    : (gerund))

typedef enum {
  TAKES,
  TAKES_FROM_MIDDLE,
  SPLITS,
  PASSES_DOWN,
} Deed;

/* Only the first row of a part is ever cut short of its end. */
static guint64
count_right (const NimMove *move)
{
  const NimCut *cut = &move->cuts[0];

  return cut->row == move->first_row ? move->first_size - cut->kept - cut->taken : 0;
}

static Deed
classify_cut (const NimCut *cut, gboolean passes_down, guint64 right)
{
  if (passes_down)
    return PASSES_DOWN;
  if (cut->kept == 0 || right == 0)
    return TAKES;
  return cut->taken > 0 ? TAKES_FROM_MIDDLE : SPLITS;
}

static Deed
classify_move (const NimMove *move)
{
  return classify_cut (&move->cuts[0], nim_move_passes_down (move), count_right (move));
}

static Deed
classify (const NimCut *cut, const NimPosition *position)
{
  const NimPart *part = &position->parts[nim_position_find_part (position, cut->row)];

  return classify_cut (cut, part->rule->klass->passes_down && cut->row > part->first_row,
                       nim_cut_count_right (cut, position));
}

gboolean
nim_move_only_takes (const NimMove *self)
{
  return classify_move (self) == TAKES;
}

char *
nim_move_describe_cuts (const NimMove *self)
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
  g_autofree char *cuts = nim_move_describe_cuts (self);

  return g_strdup_printf (
      CHOOSE (phrase,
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
      CHOOSE (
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
      CHOOSE (phrase,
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

static char *
phrase_passing (const NimCut *cut, NimPhrase phrase)
{
  return g_strdup_printf (
      CHOOSE (phrase,
              /* Translators: a number of matches, and the letters of two steps of a staircase. */
              _ ("Move %s from row %s down to row %s"),
              /* Translators: a number of matches, and the letters of two rows. */
              _ ("move %s from row %s down to row %s"),
              /* Translators: a number of matches, and the letters of two rows. */
              _ ("moves %s from row %s down to row %s"),
              /* Translators: a number of matches, and the letters of two rows. */
              _ ("moved %s from row %s down to row %s"),
              /* Translators: a number of matches, and the letters of two rows. */
              _ ("moving %s from row %s down to row %s")),
      NIM_NUMBER (cut->taken), NIM_ROW_NAME (cut->row), NIM_ROW_NAME (cut->row - 1));
}

char *
nim_move_say (const NimMove *self, NimPhrase phrase)
{
  const NimCut *cut = &self->cuts[0];

  switch (classify_move (self)) {
  case TAKES_FROM_MIDDLE:
    return phrase_middle (cut, count_right (self), phrase);
  case SPLITS:
    return phrase_split (cut, count_right (self), phrase);
  case PASSES_DOWN:
    return phrase_passing (cut, phrase);
  case TAKES:
  default:
    return phrase_taking (self, phrase);
  }
}

char *
nim_move_describe (const NimMove *self)
{
  return nim_move_say (self, NIM_PHRASE_ORDER);
}

char *
nim_cut_dup_brief (const NimCut *cut, const NimPosition *position, NimPhrase phrase)
{
  Deed deed = classify (cut, position);

  if (deed == SPLITS)
    return g_strdup_printf (
        phrase == NIM_PHRASE_PAST
            ?
            /* Translators: these are labels beside the matches of a move. */
            C_ ("past", "split into %s and %s")
            : phrase == NIM_PHRASE_PRESENT
                  ?
                  /* Translators: a label on the board, with the sizes of two pieces. */
                  _ ("splits into %s and %s")
                  /* Translators: a label on the board, with the sizes of two pieces. */
                  : _ ("split into %s and %s"),
        NIM_GROUPED (cut->kept), NIM_GROUPED (nim_cut_count_right (cut, position)));
  if (deed == PASSES_DOWN)
    /* Translators: these are labels beside the matches of a move on a staircase. */
    return g_strdup_printf (phrase == NIM_PHRASE_PAST ? _ ("moved %s down")
                            : phrase == NIM_PHRASE_PRESENT
                                ?
                                /* Translators: a label on the board, with a number of matches. */
                                _ ("moves %s down")
                                /* Translators: a label on the board, with a number of matches. */
                                : _ ("move %s down"),
                            NIM_GROUPED (cut->taken));
  if (phrase == NIM_PHRASE_PAST && cut->taken == 0)
    /* Translators: a label beside a row that an earlier move cut in two. */
    return g_strdup (C_ ("past", "split"));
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
  Deed deed = classify (cut, position);

  if (deed == TAKES)
    /* Translators: a label beside the matches of a move. Both are numbers of matches. */
    return g_strdup_printf (_ ("take %s, leaving %s"), NIM_GROUPED (cut->taken),
                            NIM_GROUPED (position->rows[cut->row] - cut->taken));
  if (deed == TAKES_FROM_MIDDLE)
    /* Translators: a label beside the matches of a move. All are numbers of matches. */
    return g_strdup_printf (_ ("take %s, leaving %s and %s"), NIM_GROUPED (cut->taken),
                            NIM_GROUPED (cut->kept),
                            NIM_GROUPED (nim_cut_count_right (cut, position)));

  return nim_cut_dup_brief (cut, position, NIM_PHRASE_LISTED);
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

/* Marks a frame with moves and with groups of matches, each with its words. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-frame.h"
#include "game/nim-sites.h"

#define LONGEST_BOXED_ROW 31U
#define MOST_BOXED_ROWS 10U

/* The label of a move on a board of sites; or NULL for a move in rows, whose cuts have their own.
 */
static char *
dup_site_label (const NimPosition *position, const NimMove *move, NimPhrase phrase)
{
  const NimPart *part = &position->parts[move->part];

  if (!nim_part_has_sites (part))
    return NULL;
  return part->rule->klass->dup_move_words (
      part, move, phrase == NIM_PHRASE_ORDER ? NIM_PHRASE_LISTED : phrase);
}

void
nim_frame_mark_group (NimFrame *self, NimCut cut, char *label)
{
  nim_frame_mark_row (self, NIM_MARK_GROUP, cut.row, label)->cut = cut;
}

gboolean
nim_frame_can_box_bundles (const NimFrame *self)
{
  return self->position->n_rows <= MOST_BOXED_ROWS && self->room <= LONGEST_BOXED_ROW;
}

void
nim_frame_box_bundles (NimFrame *self, guint row, guint64 lit, const char *label)
{
  guint64 size = self->position->rows[row];

  for (guint64 boxed = 0; boxed < size;) {
    guint64 bundle = nim_top_bit (size - boxed);
    NimMark *mark =
        nim_frame_mark_row (self, NIM_MARK_GROUP, row, bundle == lit ? g_strdup (label) : NULL);

    mark->cut = (NimCut){ row, boxed, bundle };
    mark->is_bundle = TRUE;
    boxed += bundle;
  }
}

void
nim_frame_show_bundles (NimFrame *self, const NimPart *part, guint stride)
{
  if (!nim_frame_can_box_bundles (self)) {
    nim_frame_set_sizes (self, part, stride);
    self->table = NIM_TABLE_POWERS;
    return;
  }

  for (guint index = 0; index < part->n_rows; index += stride)
    nim_frame_box_bundles (self, part->first_row + index, 0, NULL);
}

void
nim_frame_mark_cuts (NimFrame *self, NimMarkKind kind, const NimMove *move, NimPhrase phrase)
{
  char *whole = dup_site_label (self->position, move, phrase);

  if (whole != NULL) {
    nim_frame_mark_move (self, kind, move, whole);
    return;
  }

  for (guint i = 0; i < move->n_cuts; i++) {
    const NimCut *cut = &move->cuts[i];

    nim_frame_mark_row (self, kind, cut->row,
                        phrase == NIM_PHRASE_ORDER
                            ? nim_cut_dup_label (cut, self->position)
                            : nim_cut_dup_brief (cut, self->position, phrase))
        ->cut = *cut;
  }
}

static gboolean
is_marked (const NimFrame *frame, guint row)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    if (g_array_index (frame->marks, NimMark, i).cut.row == row)
      return TRUE;
  }

  return FALSE;
}

void
nim_frame_set_move (NimFrame *self, NimPosition *before, const NimMove *move, gboolean labelled)
{
  g_return_if_fail (self->move == NULL);

  self->move = nim_move_copy (move);
  self->before = nim_position_ref (before);

  if (nim_part_has_sites (&before->parts[move->part])) {
    nim_frame_mark_move (self, NIM_MARK_TAKEN, move,
                         labelled ? dup_site_label (before, move, NIM_PHRASE_PAST) : NULL);
    return;
  }

  for (guint i = 0; i < move->n_cuts; i++) {
    const NimCut *cut = &move->cuts[i];
    char *label = labelled && !is_marked (self, cut->row)
                      ? nim_cut_dup_brief (cut, before, NIM_PHRASE_PAST)
                      : NULL;

    nim_frame_mark_row (self, NIM_MARK_TAKEN, cut->row, label)->cut = *cut;
  }
}

NimFrame *
nim_frame_new_after (NimPosition *before, const NimMove *move)
{
  g_autoptr (NimPosition) after = nim_move_dup_result (move, before);
  NimFrame *self = nim_frame_new (after);

  nim_frame_keep_room (self, nim_position_get_longest_row (before));
  nim_frame_set_move (self, before, move, FALSE);
  return self;
}

/* @items is a number, or a list of what moves take or else of what they leave. */
static char *
label_items (const char *items, gboolean leaving)
{
  if (leaving)
    /* Translators: a label. %s is like "5+5 or 1+8", the pieces that a row may be left in. */
    return g_strdup_printf (_ ("leave %s"), items);
  /* Translators: a label. %s is a number, or like "1, 3 or 4". */
  return g_strdup_printf (_ ("take %s"), items);
}

/* Names @moves, all in one row, by what they take; or by what they leave if any splits the row. */
static void
label_alternatives (NimMark *mark, const NimPosition *position, const NimMove *const *moves,
                    guint n_moves)
{
  g_auto (NimList) items = { 0 };
  g_autofree char *first = NULL;
  gboolean splits = FALSE;

  if (n_moves < 2) {
    mark->label = nim_cut_dup_label (&moves[0]->cuts[0], position);
    return;
  }

  for (guint i = 0; i < n_moves; i++)
    splits = splits || nim_cut_splits (&moves[i]->cuts[0], position);

  for (guint i = 0; i < n_moves; i++) {
    const NimCut *cut = &moves[i]->cuts[0];
    guint64 left = position->rows[cut->row] - cut->taken;
    g_autofree char *item =
        nim_cut_splits (cut, position)
            ? g_strconcat (NIM_GROUPED (cut->kept), "+", NIM_GROUPED (left - cut->kept), NULL)
            : g_strdup (NIM_GROUPED (splits ? left : cut->taken));

    nim_list_add (&items, item);
  }
  first = g_strconcat (items.items->pdata[0], ",\u00a0…", NULL);

  mark->label = label_items (nim_list_join (&items, NIM_LIST_OR), splits);
  mark->brief = label_items (first, splits);
}

/* Marks @cut as a share of move @number. The row's last mark takes over the label of the one before
 * it, and adds its own words. @last_in_row counts marks from 1. */
static void
mark_share (NimFrame *self, const NimCut *cut, guint number, GHashTable *last_in_row)
{
  gpointer row = GUINT_TO_POINTER (cut->row);
  guint last = GPOINTER_TO_UINT (g_hash_table_lookup (last_in_row, row));
  NimMark *earlier = last > 0 ? &g_array_index (self->marks, NimMark, last - 1) : NULL;
  g_autofree char *before = earlier != NULL ? g_steal_pointer (&earlier->label) : NULL;
  g_autofree char *numbers = earlier != NULL ? g_steal_pointer (&earlier->brief) : NULL;
  g_autofree char *words = nim_cut_dup_brief (cut, self->position, NIM_PHRASE_LISTED);
  g_autoptr (GString) share = g_string_new (NULL);
  NimMark *mark;

  /* Translators: a label, such as "(2) take 3", for a row's share in winning move number 2. */
  g_string_printf (share, _ ("(%u) %s"), number, words);
  g_string_replace (share, " ", "\u00a0", 0); /* So that a label wraps between moves. */

  mark = nim_frame_mark_row (self, NIM_MARK_WINNING, cut->row,
                             before != NULL ? g_strconcat (before, ", ", share->str, NULL)
                                            : g_strdup (share->str));
  mark->cut = *cut;
  mark->brief = g_strdup_printf ("%s(%u) ", numbers != NULL ? numbers : "", number);
  g_hash_table_insert (last_in_row, row, GUINT_TO_POINTER (self->marks->len));
}

/* One row may take part in several moves, so each label starts with the number of its move. */
void
nim_frame_mark_numbered (NimFrame *self, GPtrArray *moves, guint first)
{
  g_autoptr (GHashTable) last_in_row = g_hash_table_new (NULL, NULL);

  for (guint i = first; i < MIN (moves->len, first + NIM_MAX_NUMBERED_MOVES); i++) {
    const NimMove *move = moves->pdata[i];
    g_autofree char *whole = dup_site_label (self->position, move, NIM_PHRASE_LISTED);

    if (whole != NULL) {
      nim_frame_mark_move (self, NIM_MARK_WINNING, move,
                           g_strdup_printf (_ ("(%u) %s"), i + 1, whole));
      g_array_index (self->marks, NimMark, self->marks->len - move->n_cuts).brief =
          g_strdup_printf ("(%u)", i + 1);
    } else {
      for (guint k = 0; k < move->n_cuts; k++)
        mark_share (self, &move->cuts[k], i + 1, last_in_row);
    }
  }
}

gboolean
nim_frame_numbers_moves (GPtrArray *moves)
{
  for (guint i = 0; moves->len > 1 && i < moves->len; i++) {
    if (((const NimMove *) moves->pdata[i])->n_cuts > 1)
      return TRUE;
  }

  return FALSE;
}

void
nim_frame_mark_winning (NimFrame *self, GPtrArray *moves)
{
  const NimMove *const *list = (const NimMove *const *) moves->pdata;
  guint first = 0;

  if (nim_frame_numbers_moves (moves)) {
    nim_frame_mark_numbered (self, moves, 0);
    return;
  }
  if (moves->len == 1) {
    nim_frame_mark_cuts (self, NIM_MARK_WINNING, list[0], NIM_PHRASE_ORDER);
    return;
  }

  for (guint i = 0; i < moves->len; i++) {
    NimMark *mark;

    if (nim_part_has_sites (&self->position->parts[list[i]->part])) {
      nim_frame_mark_cuts (self, NIM_MARK_WINNING, list[i], NIM_PHRASE_ORDER);
      first = i + 1;
      continue;
    }

    mark = nim_frame_mark_row (self, NIM_MARK_WINNING, list[i]->cuts[0].row, NULL);
    mark->cut = list[i]->cuts[0];
    if (i + 1 == moves->len || list[i + 1]->cuts[0].row != mark->cut.row) {
      label_alternatives (mark, self->position, list + first, i + 1 - first);
      first = i + 1;
    }
  }
}

char *
nim_mark_dup_brief (const NimMark *mark)
{
  const char *comma = mark->cut.taken > 0 ? strstr (mark->label, ", ") : NULL;

  if (mark->brief != NULL)
    return g_strdup (mark->brief);
  return comma != NULL ? g_strndup (mark->label, (gsize) (comma - mark->label))
                       : g_strdup (mark->label);
}

void
nim_mark_set_target (NimMark *mark, guint64 value, guint64 sum)
{
  mark->flipped = sum;
  mark->label = g_strdup_printf ("%s ⊕ %s = %s", NIM_GROUPED (value), NIM_GROUPED (sum),
                                 NIM_GROUPED (value ^ sum));
  /* Translators: a very short label beside a row. %s is the size or value that it must reach. */
  mark->brief = g_strdup_printf (_ ("target %s"), NIM_GROUPED (value ^ sum));
}

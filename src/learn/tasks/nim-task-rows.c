/* <rows>: find the rows of matches that a game of coins hides, one at a time. A row is as long as
 * its coin has moves, so the learner finds it by counting those, and only then is it drawn. */

#include "explain/nim-hidden-game.h"
#include "game/nim-site-rule.h"
#include "learn/nim-attempt-private.h"

/* So that the answers fit on a few buttons. */
#define LONGEST_ROW 9U

static guint64
count_moves (const NimPosition *position, guint site)
{
  g_auto (NimMoveIter) iter = { .position = position };
  guint picks[NIM_MAX_PICKS];
  guint64 count = 0;

  while (nim_move_iter_next (&iter))
    count += nim_sites_list_picks (position->parts, iter.move, picks) > 0 && picks[0] == site;
  return count;
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->spec.position;
  g_autoptr (GArray) rows = NULL;
  gboolean fits;

  if (!nim_task_check_position (task, element, 0, error))
    return FALSE;

  rows = nim_sites_are_in (position) ? nim_sites_dup_hidden_rows (position->parts) : NULL;
  fits = rows != NULL && rows->len > 0 && task->spec.show == NIM_SHOW_MATCHES &&
         position->parts[0].rule->klass->sites->kind != NIM_SITES_GRAPH;
  for (guint i = 0; fits && i < rows->len; i++) {
    const NimHiddenRow *row = &g_array_index (rows, NimHiddenRow, i);

    fits = row->size <= LONGEST_ROW && row->size == count_moves (position, row->site);
  }

  return fits || nim_xml_fail (element, error,
                               /* Translators: the placeholder is the limit, a number. */
                               _ ("<rows> takes Nimble, the silver dollar game or Turning Turtles, "
                                  "with hidden rows of at most %u matches."),
                               LONGEST_ROW);
}

static NimHiddenRow
get_row (const NimAttempt *self, guint index)
{
  g_autoptr (GArray) rows = nim_sites_dup_hidden_rows (self->position->parts);

  return g_array_index (rows, NimHiddenRow, index);
}

/* Shows the board over the rows that have been found. Returns whether that is all of them. */
static gboolean
show_found (NimAttempt *self)
{
  g_autoptr (NimHiddenGame) game = nim_hidden_game_new (self->position, NULL);
  NimFrame *frame = nim_attempt_reset_board (self);
  gboolean complete = self->progress == game->ties->len;

  if (self->progress > 0) {
    g_autoptr (NimPosition) found =
        nim_position_new_placed (game->position->parts, self->progress, FALSE);
    g_autoptr (NimFrame) rows = nim_frame_new (found);

    rows->room = LONGEST_ROW;
    nim_xray_attach (frame, rows, g_array_set_size (game->ties, self->progress));
  } else {
    nim_frame_set_empty_table (frame);
  }
  if (!complete)
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, get_row (self, self->progress).row, NULL);
  return complete;
}

static void
ask (NimAttempt *self)
{
  NimHiddenRow row = get_row (self, self->progress);
  g_autoptr (NimSites) board = nim_sites_new (self->position->parts);
  const char *label = g_array_index (board->sites, NimSite, row.site).label;

  nim_attempt_ask (self,
                   board->kind == NIM_SITES_COINS
                       /* Translators: %s is the number of a coin. */
                       ? _ ("Coin %s plays like a row of matches. How long is that row?")
                       /* Translators: %s is the number of a square. */
                       : _ ("The coin on square %s plays like a row of matches. How long is that "
                            "row?"),
                   label);
}

static void
start (NimAttempt *self)
{
  g_autoptr (NimHiddenGame) game = nim_hidden_game_new (self->position, NULL);
  guint64 most = MIN (nim_position_get_longest_row (game->position) + 2, LONGEST_ROW);

  nim_attempt_offer_numbers (self, most);
  show_found (self);
  ask (self);
  nim_attempt_invite (
      self, _ ("Compare the moves of the outlined coin with the moves in a row of matches."));
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, get_row (self, self->progress).size };
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  guint size = (guint) solve (self).count;
  char *title;
  char *reason;

  if (given.count != size) {
    nim_attempt_say (
        self, NIM_TONE_WRONG,
        g_strdup (given.count < size ? _ ("That row is too short") : _ ("That row is too long")),
        /* Translators: both placeholders are the same number. */
        g_strdup_printf (ngettext ("A row of %1$u gives you a choice of %1$u move. Count the moves "
                                   "that start with the outlined coin.",
                                   "A row of %1$u gives you a choice of %1$u moves. Count the "
                                   "moves that start with the outlined coin.",
                                   (gulong) given.count),
                         (guint) given.count));
    return;
  }

  /* Translators: %s is a number of matches. */
  title = g_strdup_printf (_ ("A row of %s"), NIM_NUMBER (size));
  reason = g_strdup_printf (ngettext ("That coin has %u move, and so has the row.",
                                      "That coin has %u moves, and so has the row.", size),
                            size);
  self->progress++;
  if (show_found (self)) {
    nim_attempt_finish (self, title, reason);
    return;
  }

  ask (self);
  nim_attempt_say (self, NIM_TONE_RIGHT, title, reason);
}

static void
hint (NimAttempt *self)
{
  nim_attempt_give_hint (self, _ ("From a row of 3 you can take 1, 2 or 3, so it has three moves. "
                                  "How many different moves start with the outlined coin?"));
}

const NimTaskClass nim_task_rows = {
  .element = "rows",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};

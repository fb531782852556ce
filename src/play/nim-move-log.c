#include "play/nim-move-log.h"

#include <glib/gi18n.h>

#include "play/nim-wording.h"

G_DEFINE_FINAL_TYPE (NimLogEntry, nim_log_entry, G_TYPE_OBJECT)

static void
nim_log_entry_finalize (GObject *object)
{
  g_free (NIM_LOG_ENTRY (object)->title);
  g_free (NIM_LOG_ENTRY (object)->verdict);

  G_OBJECT_CLASS (nim_log_entry_parent_class)->finalize (object);
}

static void
nim_log_entry_class_init (NimLogEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_log_entry_finalize;
}

static void
nim_log_entry_init (NimLogEntry *self)
{
}

struct _NimMoveLog {
  GObject parent_instance;

  NimGame *game;
  NimReview *review;
  guint losing_move;

  /* The game as it was at the last update. */
  guint n_items;
  NimPosition *end;
  NimOpponent opponent;
};

static void init_list_model (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimMoveLog, nim_move_log, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

/* How many entries still read as they did. Playing a move drops all later positions, so a game that
 * still passes through the old end has kept every move before it. */
static guint
count_unchanged (NimMoveLog *self, NimGame *game, const NimReview *review)
{
  guint length = nim_game_get_length (game);

  if (game != self->game || review != self->review ||
      nim_game_get_opponent (game) != self->opponent || length + 1 < self->n_items ||
      nim_game_get_position_at (game, self->n_items - 1) != self->end)
    return 0;
  return length + 1 == self->n_items ? self->n_items : self->n_items - 1;
}

static void
forget_game (NimMoveLog *self)
{
  g_clear_object (&self->game);
  g_clear_pointer (&self->review, nim_review_unref);
  g_clear_pointer (&self->end, nim_position_unref);
}

void
nim_move_log_update (NimMoveLog *self, NimGame *game, const NimReview *review)
{
  guint kept = count_unchanged (self, game, review);
  guint removed = self->n_items - kept;

  if (kept > 0 && removed == 0)
    return;

  forget_game (self);
  self->game = g_object_ref (game);
  self->review = review != NULL ? nim_review_ref ((NimReview *) review) : NULL;
  self->losing_move = review != NULL ? nim_review_find_losing_move (review) : NIM_NO_MOVE;
  self->n_items = nim_game_get_length (game) + 1;
  self->end = nim_position_ref (nim_game_get_position_at (game, self->n_items - 1));
  self->opponent = nim_game_get_opponent (game);
  g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, self->n_items - kept);
}

static char *
dup_title (NimGame *game, guint played)
{
  g_autofree char *player = nim_wording_dup_player (game, nim_game_get_player_at (game, played));
  const NimMove *move = nim_game_get_move_at (game, played);
  const NimPosition *before = nim_game_get_position_at (game, played);
  g_autofree char *cuts = nim_move_only_takes (move, before)
                              ? nim_move_dup_takes (move, before)
                              : nim_move_dup_words (move, before, NIM_PHRASE_PAST);

  /* Translators: a line of the move list, such as "3. You: 2 from row A". */
  return g_strdup_printf (_ ("%u. %s: %s"), played + 1, player, cuts);
}

static char *
dup_verdict (NimMoveLog *self, guint played)
{
  if (played == self->losing_move)
    return g_strdup (_ ("✕ This move lost the game"));
  if (nim_review_is_blunder (self->review, played))
    return g_strdup (_ ("✕ This gave the win away"));
  return nim_wording_dup_lead (self->game, self->review, played);
}

static gpointer
get_item (GListModel *model, guint played)
{
  NimMoveLog *self = NIM_MOVE_LOG (model);
  NimLogEntry *entry;

  if (played >= self->n_items)
    return NULL;

  entry = g_object_new (NIM_TYPE_LOG_ENTRY, NULL);
  if (played < nim_game_get_length (self->game)) {
    entry->title = dup_title (self->game, played);
    entry->verdict = self->review != NULL ? dup_verdict (self, played) : NULL;
    entry->is_blunder = self->review != NULL && nim_review_is_blunder (self->review, played);
  } else if (nim_game_is_finished (self->game)) {
    entry->title = nim_wording_dup_winner (self->game);
  } else {
    entry->title = g_strdup (played > 0 ? _ ("Now") : _ ("No moves yet"));
  }
  return entry;
}

static GType
get_item_type (GListModel *model)
{
  return NIM_TYPE_LOG_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return NIM_MOVE_LOG (model)->n_items;
}

static void
init_list_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
nim_move_log_finalize (GObject *object)
{
  forget_game (NIM_MOVE_LOG (object));

  G_OBJECT_CLASS (nim_move_log_parent_class)->finalize (object);
}

static void
nim_move_log_class_init (NimMoveLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_move_log_finalize;
}

static void
nim_move_log_init (NimMoveLog *self)
{
}

#include "play/games/nim-record.h"

struct _NimRecord {
  GObject parent_instance;

  GKeyFile *keys; /* Kept whole, so that what this release does not know is saved again. */
};

G_DEFINE_FINAL_TYPE (NimRecord, nim_record, G_TYPE_OBJECT)

static guint changed_signal;

static void
nim_record_finalize (GObject *object)
{
  g_key_file_unref (NIM_RECORD (object)->keys);

  G_OBJECT_CLASS (nim_record_parent_class)->finalize (object);
}

static void
nim_record_class_init (NimRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_record_finalize;

  changed_signal = g_signal_new ("changed", NIM_TYPE_RECORD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nim_record_init (NimRecord *self)
{
  self->keys = g_key_file_new ();
}

NimRecord *
nim_record_new (void)
{
  return g_object_new (NIM_TYPE_RECORD, NULL);
}

static gboolean
read_record (GKeyFile *keys, gpointer data, GError **error)
{
  NimRecord *self = data;

  g_key_file_unref (self->keys);
  self->keys = g_key_file_ref (keys);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
nim_record_load (NimRecord *self, NimStore *store, GError **error)
{
  return nim_store_load (store, read_record, self, error);
}

gboolean
nim_record_save (NimRecord *self, NimStore *store, GError **error)
{
  return nim_store_save (store, self->keys, error);
}

/* Whatever is not a count is 0. The bound leaves room to add one. */
static guint
get_count (NimRecord *self, const char *group, const char *key)
{
  int count = g_key_file_get_integer (self->keys, group, key, NULL);

  return (guint) CLAMP (count, 0, G_MAXINT - 1);
}

static void
set_count (NimRecord *self, const char *group, const char *key, guint count)
{
  g_key_file_set_integer (self->keys, group, key, (int) count);
}

static char *
dup_challenge_group (const NimChallenge *challenge)
{
  return g_strconcat ("Challenge ", challenge->id, NULL);
}

void
nim_record_add_try (NimRecord *self, const NimChallenge *challenge, NimFlame earned)
{
  g_autofree char *group = dup_challenge_group (challenge);

  if (earned > nim_record_get_flame (self, challenge))
    nim_flame_write (earned, self->keys, group);
  set_count (self, group, "Losses",
             earned == NIM_FLAME_NONE ? nim_record_get_losses (self, challenge) + 1 : 0);
  g_signal_emit (self, changed_signal, 0);
}

NimFlame
nim_record_get_flame (NimRecord *self, const NimChallenge *challenge)
{
  g_autofree char *group = dup_challenge_group (challenge);

  return nim_flame_read (self->keys, group);
}

guint
nim_record_get_losses (NimRecord *self, const NimChallenge *challenge)
{
  g_autofree char *group = dup_challenge_group (challenge);

  return get_count (self, group, "Losses");
}

guint
nim_record_count_won (NimRecord *self)
{
  guint count = 0;

  for (guint i = 0; i < nim_challenges_count (); i++)
    count += nim_record_get_flame (self, nim_challenges_get (i)) != NIM_FLAME_NONE;
  return count;
}

static const NimChallenge *
find_first_with (NimRecord *self, NimFlame flame)
{
  for (guint i = 0; i < nim_challenges_count (); i++) {
    if (nim_record_get_flame (self, nim_challenges_get (i)) == flame)
      return nim_challenges_get (i);
  }
  return NULL;
}

const NimChallenge *
nim_record_find_next (NimRecord *self)
{
  guint index = nim_challenges_count ();
  const NimChallenge *skipped;

  while (index > 0 && nim_record_get_flame (self, nim_challenges_get (index - 1)) == NIM_FLAME_NONE)
    index--;
  if (index < nim_challenges_count ())
    return nim_challenges_get (index);

  skipped = find_first_with (self, NIM_FLAME_NONE);
  return skipped != NULL ? skipped : find_first_with (self, NIM_FLAME_OUTLINE);
}

static char *
dup_game_group (const NimPreset *preset, NimOpponent opponent)
{
  return g_strconcat ("Game ", preset->id, " ", nim_opponent_to_string (opponent), NULL);
}

void
nim_record_add_game (NimRecord *self, const NimPreset *preset, NimOpponent opponent, gboolean won)
{
  g_autofree char *group = dup_game_group (preset, opponent);
  NimScore score = nim_record_get_score (self, preset, opponent);

  if (opponent == NIM_OPPONENT_NONE)
    return;

  set_count (self, group, "Won", score.won + (won ? 1 : 0));
  set_count (self, group, "Played", score.played + 1);
  g_signal_emit (self, changed_signal, 0);
}

NimScore
nim_record_get_score (NimRecord *self, const NimPreset *preset, NimOpponent opponent)
{
  g_autofree char *group = dup_game_group (preset, opponent);
  guint won = get_count (self, group, "Won");
  guint played = get_count (self, group, "Played");

  return (NimScore){ .won = won, .played = MAX (won, played) };
}

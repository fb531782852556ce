#include "play/games/nim-challenges.h"

#include <glib/gi18n.h>

#include "nim-challenge-resources.h"
#include "play/games/nim-recipe.h"

typedef struct {
  GArray *ladder;
  const char *group;
} Reader;

static void
read_group (Reader *reader, const char **names, const char **values, GError **error)
{
  const char *title;

  if (g_markup_collect_attributes ("group", names, values, error, G_MARKUP_COLLECT_STRING, "title",
                                   &title, G_MARKUP_COLLECT_INVALID))
    reader->group = g_intern_string (_ (title));
}

static void
read_challenge (Reader *reader, const char **names, const char **values, GError **error)
{
  NimChallenge challenge = { .group = reader->group, .number = reader->ladder->len + 1 };
  const char *title;
  const char *opponent;

  if (!g_markup_collect_attributes (
          "challenge", names, values, error, G_MARKUP_COLLECT_STRDUP, "id", &challenge.id,
          G_MARKUP_COLLECT_STRING, "title", &title, G_MARKUP_COLLECT_STRING, "opponent", &opponent,
          G_MARKUP_COLLECT_STRDUP, "lesson", &challenge.lesson, G_MARKUP_COLLECT_STRDUP, "deal",
          &challenge.recipe, G_MARKUP_COLLECT_INVALID))
    return;

  if (!nim_opponent_parse (opponent, &challenge.opponent))
    g_error ("The challenge %s has an unknown opponent", challenge.id);
  challenge.title = g_intern_string (_ (title));
  g_array_append_val (reader->ladder, challenge);
}

static void
start_element (GMarkupParseContext *context, const char *name, const char **names,
               const char **values, gpointer reader, GError **error)
{
  if (g_str_equal (name, "group"))
    read_group (reader, names, values, error);
  else if (g_str_equal (name, "challenge"))
    read_challenge (reader, names, values, error);
}

static gpointer
read_ladder (gpointer unused)
{
  static const GMarkupParser parser = { .start_element = start_element };
  Reader reader = { g_array_new (FALSE, FALSE, sizeof (NimChallenge)) };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);
  g_autoptr (GBytes) file =
      g_resource_lookup_data (nim_ladder_get_resource (), "/org/nimbery/Nimbery/challenges.xml",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;

  if (!g_markup_parse_context_parse (context, g_bytes_get_data (file, NULL), -1, &error))
    g_error ("challenges.xml: %s", error->message);
  return reader.ladder;
}

static GArray *
get_ladder (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_ladder, NULL);
}

guint
nim_challenges_count (void)
{
  return get_ladder ()->len;
}

const NimChallenge *
nim_challenges_get (guint index)
{
  g_return_val_if_fail (index < nim_challenges_count (), NULL);

  return &g_array_index (get_ladder (), NimChallenge, index);
}

const NimChallenge *
nim_challenges_find (const char *id)
{
  for (guint i = 0; i < nim_challenges_count (); i++) {
    if (g_strcmp0 (nim_challenges_get (i)->id, id) == 0)
      return nim_challenges_get (i);
  }
  return NULL;
}

const NimChallenge *
nim_challenge_get_next (const NimChallenge *self)
{
  return self->number < nim_challenges_count () ? nim_challenges_get (self->number) : NULL;
}

NimPosition *
nim_challenge_deal (const NimChallenge *self, const NimPosition *previous, GRand *random)
{
  NimOutcome outcome = g_rand_boolean (random) ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS;

  return nim_recipe_deal (self->recipe, outcome, previous, random);
}

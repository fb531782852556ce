#include "teach/deck/nim-ready-decks.h"

#include <glib/gi18n.h>

#include "nim-deck-resources.h"

const NimReadyDeck *
nim_ready_decks_list (void)
{
  static const NimReadyDeck decks[] = {
    { "maths-circle", N_ ("A Maths Circle"), N_ ("For children: from copying moves to bundles") },
    { "nim-lecture", N_ ("A Lecture on Nim"), N_ ("Bouton’s theorem, its proof, and misère play") },
    { "sums-of-games", N_ ("Sums of Games"), N_ ("The mex, and the Sprague–Grundy theorem") },
    { NULL },
  };

  return decks;
}

/* Each line is a message of its own. */
static char *
translate (const char *words)
{
  g_auto (GStrv) lines = g_strsplit (words, "\n", -1);
  GString *translated = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (translated, "%s\n", _ (lines[i]));
  return g_string_free (translated, FALSE);
}

NimDeck *
nim_ready_deck_load (const NimReadyDeck *self)
{
  g_autofree char *path =
      g_strconcat ("/org/nimbery/Nimbery/decks/", self->id, NIM_DECK_SUFFIX, NULL);
  g_autoptr (GBytes) text =
      g_resource_lookup_data (nim_decks_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  NimDeck *deck = nim_deck_parse (g_bytes_get_data (text, NULL), NIM_MAX_ROWS_ON_BOARD, NULL);

  for (guint i = 0; i < deck->slides->len; i++) {
    g_autoptr (NimSlide) slide = deck->slides->pdata[i];
    g_autofree char *note = translate (slide->note);

    deck->slides->pdata[i] = nim_slide_with_words (slide, _ (slide->title), note);
  }

  return deck;
}

#include "teach/deck/nim-ready-decks.h"

#include <glib/gi18n.h>

#include "nim-deck-resources.h"

const NimReadyDeck *
nim_ready_decks_list (void)
{
  static const NimReadyDeck decks[] = {
    { "maths-circle", N_ ("A Maths Circle"), N_ ("For children: from copying moves to bundles"),
      "3 4 5" },
    { "nim-lecture", N_ ("A Lecture on Nim"), N_ ("From the rules to the nim-sum, with proofs"),
      "1 3 5 7" },
    { "sums-of-games", N_ ("Sums of Games"), N_ ("The mex, and the Sprague–Grundy theorem"),
      "sub{1,2}(7) + nim(1,3,3,4)" },
    { NULL },
  };

  return decks;
}

/* Each line of words is a message of its own. po/extract-decks finds the same ones. */
static char *
translate (const char *text)
{
  static const char *const starts[] = { "# ", "> ", "@text ", "@ask " };
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GString *translated = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++) {
    const char *words = *line;

    for (gsize i = 0; i < G_N_ELEMENTS (starts); i++) {
      if (g_str_has_prefix (*line, starts[i])) {
        g_string_append (translated, starts[i]);
        words = _ (*line + strlen (starts[i]));
      }
    }
    g_string_append_printf (translated, "%s\n", words);
  }
  return g_string_free (translated, FALSE);
}

NimDeck *
nim_ready_deck_load (const NimReadyDeck *self)
{
  g_autofree char *path =
      g_strconcat ("/org/nimbery/Nimbery/decks/", self->id, NIM_DECK_SUFFIX, NULL);
  g_autoptr (GBytes) text =
      g_resource_lookup_data (nim_decks_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *translated = translate (g_bytes_get_data (text, NULL));

  return nim_deck_parse (translated, NIM_MAX_ROWS_ON_BOARD, NULL);
}

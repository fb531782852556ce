#include "learn/nim-progress-upgrade.h"

/* Version 1 kept only the pages that were done, and a lesson was finished once these were. The
 * lessons have other pages now, so this list must never change. */
static const struct {
  const char *id;
  const char *pages;
} lessons[] = {
  { "rules", "last-match one-row think-ahead no-choice first-game" },
  { "one-or-two", "two-left three-left set-the-trap work-back predict win" },
  { "winning-and-losing", "one-is-enough every-move the-rule new-game twenty-one" },
  { "two-rows", "map pattern equalise mirror" },
  { "bundles", "three-rows six eleven thirteen one-way" },
  { "pairing-off", "hidden-mirror test left-over count in-your-head" },
  { "nim-sum", "digits without-bundles read columns compute verdict" },
  { "winning-move", "target other-row which-row how-many alone" },
  { "all-winning-moves",
    "three-ways different-amounts know-when-to-stop exactly-two with-table without-table" },
  { "misere", "singles one-long-row one-long-row-again two-long-rows marienbad" },
  { "missing-row", "equal pins larger another only-one" },
  { "side-by-side", "two-losers follow loser-and-winner two-winners either-way" },
  { "new-addition", "name corner no-repeats further far-out" },
  { "laws", "diagonal three other-order judge vector-space" },
  { "never-more", "compare hunt count-moves where-equal" },
  { "powers-of-two", "closed add-four next predict basis" },
  { "whole-answer", "cancel see-it binary move win" },
  { "win-or-lose", "alone four-and-one five-and-one measure zero" },
  { "mex", "discover mex mex-zero strip not-the-size" },
  { "repeating-values", "continue window far shortest longer" },
  { "adding-games", "discover not-plus theorem move nim sides" },
  { "worked-example", "first-part second-part total only-move three-moves upwards final" },
  { "splitting-rows", "middle mirror cancel values unequal split-to-win" },
  { "staircase", "steps map pass-on three-steps pattern all-moves" },
  { "wythoff", "both map further next-pair game" },
  { "moore", "singles back-to-three triplets pattern move" },
  { "fibonacci", "limit starts next trap parts game" },
};

static gboolean
has_done (GKeyFile *keys, const char *lesson, const char *pages)
{
  g_autofree char *group = g_strconcat ("Lesson ", lesson, NULL);
  g_auto (GStrv) done = g_key_file_get_string_list (keys, group, "Done", NULL, NULL);
  g_auto (GStrv) needed = g_strsplit (pages, " ", -1);

  for (char **page = needed; *page != NULL; page++) {
    if (done == NULL || !g_strv_contains ((const char *const *) done, *page))
      return FALSE;
  }

  return TRUE;
}

GPtrArray *
nim_progress_upgrade_list_finished (GKeyFile *keys)
{
  GPtrArray *finished = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++) {
    if (has_done (keys, lessons[i].id, lessons[i].pages))
      g_ptr_array_add (finished, (gpointer) lessons[i].id);
  }

  return finished;
}

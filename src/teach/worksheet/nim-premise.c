/* A sentence is only trusted if it is made of the phrases in data/decks/phrases.ini. */

#include "teach/worksheet/nim-premise.h"

#include "nim-deck-resources.h"

/* Each matches the phrases of its own group in the file, and those of the groups above it. */
typedef struct {
  GRegex *setting;
  GRegex *asking;
  GRegex *assuming;
} Vocabulary;

static int
compare_longest_first (gconstpointer a, gconstpointer b)
{
  return (int) strlen (*(const char *const *) b) - (int) strlen (*(const char *const *) a);
}

/* Adds a @group to @phrases, and gives a pattern for any of those, or for punctuation. */
static GRegex *
add_group (GPtrArray *phrases, GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (guint i = 0; keys[i] != NULL; i++) {
    g_auto (GStrv) list = g_key_file_get_string_list (file, group, keys[i], NULL, NULL);

    for (guint j = 0; list[j] != NULL; j++)
      g_ptr_array_add (phrases, g_regex_escape_string (list[j], -1));
  }

  g_ptr_array_sort (phrases, compare_longest_first);
  for (guint i = 0; i < phrases->len; i++)
    g_string_append_printf (pattern, "\\b%s(?!\\w)|", (const char *) phrases->pdata[i]);
  g_string_append (pattern, "[\\s,.!?¡¿-]");

  return g_regex_new (pattern->str, G_REGEX_CASELESS, 0, NULL);
}

static gpointer
load_vocabulary (gpointer data)
{
  Vocabulary *vocabulary = data;
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (nim_decks_get_resource (), "/org/nimbery/Nimbery/decks/phrases.ini",
                              G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_with_free_func (g_free);

  g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL);
  vocabulary->setting = add_group (phrases, file, "Setting");
  vocabulary->asking = add_group (phrases, file, "Asking");
  vocabulary->assuming = add_group (phrases, file, "Assuming");
  return vocabulary;
}

static gboolean
is_made_of (const char *sentence, const GRegex *phrases)
{
  g_autofree char *rest = g_regex_replace_literal (phrases, sentence, -1, 0, "", 0, NULL);

  return rest != NULL && *rest == '\0';
}

static NimPremise
judge_sentence (const char *sentence)
{
  static GOnce once = G_ONCE_INIT;
  static Vocabulary known;

  g_once (&once, load_vocabulary, &known);
  if (is_made_of (sentence, g_str_has_suffix (sentence, "?") ? known.asking : known.setting))
    return NIM_PREMISE_NONE;
  return is_made_of (sentence, known.assuming) ? NIM_PREMISE_OUTCOME : NIM_PREMISE_POSITION;
}

/* The "A" of "Why play A?" is no article. */
static gboolean
names_a_row (const char *text, const NimPosition *position)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\W+", text, 0, 0);

  for (guint row = 0; row < position->n_rows; row++) {
    if (g_strv_contains ((const char *const *) words, NIM_NAME_OF_ROW (position, row)))
      return TRUE;
  }

  return FALSE;
}

/* @text may be NULL. */
static NimPremise
judge_text (const char *text, const NimPosition *position)
{
  g_auto (GStrv) sentences = NULL;
  NimPremise premise = NIM_PREMISE_NONE;

  if (text == NULL)
    return NIM_PREMISE_NONE;
  if (names_a_row (text, position))
    return NIM_PREMISE_POSITION;

  sentences = g_regex_split_simple ("(?<=[.?!])\\s+|\n", text, 0, 0);
  for (guint i = 0; sentences[i] != NULL && premise != NIM_PREMISE_POSITION; i++) {
    NimPremise own = judge_sentence (sentences[i]);

    premise = MAX (premise, own);
  }

  return premise;
}

NimPremise
nim_premise_of_slide (const NimSlide *slide)
{
  g_autofree char *text = nim_slide_dup_text (slide);
  NimPremise of_text = judge_text (text, slide->position);
  NimPremise of_question = judge_text (nim_slide_get_question (slide), slide->position);

  return slide->kind == NIM_SLIDE_GRAPH ? NIM_PREMISE_POSITION : MAX (of_text, of_question);
}

#include "teach/worksheet/nim-worksheets.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "teach/export/nim-captions.h"
#include "teach/worksheet/nim-paper-drills.h"
#include "teach/worksheet/nim-premise.h"
#include "teach/worksheet/nim-question-picker.h"

#define TRIES_FOR_A_SHEET 12U

static void
add_topic (GArray *list, const char *id, const char *title)
{
  g_autoptr (GArray) drills = nim_paper_drills_list (id, 0);

  if (drills->len > 0)
    g_array_append_vals (list, &(NimWorksheetTopic){ id, title }, 1);
}

GArray *
nim_worksheet_topics_list (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (NimWorksheetTopic));
  guint n_topics;
  const NimTopic *topics = nim_topics_list (&n_topics);

  add_topic (list, NIM_TOPIC_MIXTURE, _ ("Nim"));
  for (guint i = 0; i < n_topics; i++)
    add_topic (list, topics[i].id, _ (topics[i].title));
  add_topic (list, NIM_TOPIC_ALL, _ ("Nim and Other Games"));

  return list;
}

const char *
nim_worksheets_get_level_id (guint level)
{
  static const char *const ids[NIM_LEVELS] = { "easy", "medium", "hard", "expert" };

  return ids[level];
}

guint32
nim_worksheets_pick_seed (void)
{
  return (guint32) g_random_int_range (100000, 1000000);
}

static void
free_sheet (gpointer data)
{
  NimSheet *sheet = data;

  g_free (sheet->code);
  g_ptr_array_unref (sheet->questions);
  g_free (sheet);
}

void
nim_worksheets_free (NimWorksheets *self)
{
  g_free (self->title);
  g_free (self->recipe);
  g_free (self->unknown_reason);
  g_ptr_array_unref (self->sheets);
  g_free (self);
}

static gboolean
choose_topic (NimWorksheets *self, const NimPlan *plan, NimQuestionPicker *picker, GError **error)
{
  g_autoptr (GArray) topics = nim_worksheet_topics_list ();
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *excerpt = NULL;

  for (guint i = 0; i < topics->len; i++) {
    const NimWorksheetTopic *topic = &g_array_index (topics, NimWorksheetTopic, i);

    nim_append_item (ids, ", ", topic->id);
    if (plan->topic != NULL && g_ascii_strcasecmp (plan->topic, topic->id) != 0)
      continue;

    picker->drills = nim_paper_drills_list (topic->id, plan->level);
    picker->count = plan->count > 0 ? plan->count : NIM_DEFAULT_QUESTIONS;
    self->title = g_strdup (topic->title);
    self->recipe =
        g_strdup_printf ("--topic %s --difficulty %s --count %u --seed %u", topic->id,
                         nim_worksheets_get_level_id (plan->level), picker->count, plan->seed);
    return TRUE;
  }

  excerpt = nim_excerpt (plan->topic, strlen (plan->topic));
  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: what was typed, and a list of ids. */
                   _ ("There is no topic “%s”. The topics are: %s."), excerpt, ids->str);
}

/* A deck that opens on a slide of words has its title there. */
static const char *
get_title (GPtrArray *slides)
{
  const NimSlide *first = slides->len > 0 ? slides->pdata[0] : NULL;

  return first != NULL && first->kind == NIM_SLIDE_WORDS && first->title != NULL &&
                 g_utf8_strlen (first->title, -1) <= NIM_MAX_PAPER_TITLE
             ? first->title
             : _ ("Nim");
}

static gboolean
choose_slides (NimWorksheets *self, const NimPlan *plan, NimQuestionPicker *picker, GError **error)
{
  picker->slides = g_ptr_array_new ();
  for (guint i = 0; i < plan->slides->len; i++) {
    NimSlide *slide = plan->slides->pdata[i];

    if (slide->position == NULL || (plan->count > 0 && picker->slides->len == plan->count))
      continue;
    if (!nim_captions_check_slide (slide, TRUE, error))
      return FALSE;
    g_ptr_array_add (picker->slides, slide);
    self->n_unvaried +=
        plan->copies > 1 && nim_premise_of_slide (slide) == NIM_PREMISE_POSITION ? 1 : 0;
  }

  picker->count = picker->slides->len;
  self->title = g_strdup (get_title (plan->slides));
  if (plan->copies > 1 && self->n_unvaried < picker->count)
    self->recipe = g_strdup_printf ("--seed %u", plan->seed);
  if (picker->count == 0)
    return nim_fail (error, NIM_ERROR_SYNTAX, _ ("The deck has no positions."));
  return TRUE;
}

static gboolean
check_limits (const NimPlan *plan, guint count, GError **error)
{
  if (plan->title != NULL && g_utf8_strlen (plan->title, -1) > NIM_MAX_PAPER_TITLE)
    /* Translators: the placeholder is the limit, a number. */
    return nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for a title is %s characters."),
                     NIM_GROUPED (NIM_MAX_PAPER_TITLE));
  if (count > NIM_MAX_QUESTIONS || plan->copies > NIM_MAX_COPIES ||
      count * plan->copies > NIM_MAX_QUESTIONS_IN_ALL)
    return nim_fail (
        error, NIM_ERROR_LIMIT,
        /* Translators: each placeholder is a limit, a number. */
        _ ("The limits are %s questions on a sheet, %s sheets, and %s questions in all."),
        NIM_GROUPED (NIM_MAX_QUESTIONS), NIM_GROUPED (NIM_MAX_COPIES),
        NIM_GROUPED (NIM_MAX_QUESTIONS_IN_ALL));
  return TRUE;
}

static char *
dup_fingerprint (GPtrArray *questions)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < questions->len; i++) {
    const NimQuestion *question = questions->pdata[i];
    g_autofree char *notation = nim_position_to_string (question->frame->position);

    g_string_append_printf (text, "%s\n",
                            question->kind == NIM_QUESTION_PERIOD ? question->identity : notation);
  }

  return g_string_free (text, FALSE);
}

/* The letters tell this set's sheet from that of another set with the same number. They say nothing
 * of the seed, with which a student could print the key. */
static char *
dup_code (guint number, const char *fingerprint)
{
  /* With no vowels they spell no word. */
  static const char letters[] = "BCDFGHJLMNPRSTVWXZ";
  const guint n_letters = sizeof letters - 1;
  guint hash = g_str_hash (fingerprint) % 1000003;

  return g_strdup_printf ("%02u-%c%c%c", number, letters[hash % n_letters],
                          letters[hash / n_letters % n_letters],
                          letters[hash / n_letters / n_letters % n_letters]);
}

static gboolean
add_sheet (NimWorksheets *self, NimQuestionPicker *picker, GHashTable *fingerprints, GError **error)
{
  for (guint try = 0; try < TRIES_FOR_A_SHEET; try++) {
    g_autoptr (GPtrArray) questions =
        nim_question_picker_dup_sheet (picker, self->sheets->len, try, error);
    char *fingerprint;
    NimSheet *sheet;

    if (questions == NULL)
      return FALSE;
    fingerprint = dup_fingerprint (questions);
    if (!g_hash_table_add (fingerprints, fingerprint) && self->n_unvaried < picker->count)
      continue;

    for (guint i = 0; i < questions->len; i++) {
      g_autofree char *unknown_reason =
          nim_question_solve (questions->pdata[i], picker->pool, picker->cancellable);

      if (self->unknown_reason == NULL)
        self->unknown_reason = g_steal_pointer (&unknown_reason);
    }

    sheet = g_new (NimSheet, 1);
    *sheet =
        (NimSheet){ dup_code (self->sheets->len + 1, fingerprint), g_steal_pointer (&questions) };
    g_ptr_array_add (self->sheets, sheet);
    return !g_cancellable_set_error_if_cancelled (picker->cancellable, error);
  }

  return nim_fail (
      error, NIM_ERROR_LIMIT,
      ngettext ("Only %u different sheet was found. Ask for fewer sheets, or for more or "
                "harder questions.",
                "Only %u different sheets were found. Ask for fewer sheets, or for more or "
                "harder questions.",
                self->sheets->len),
      self->sheets->len);
}

NimWorksheets *
nim_worksheets_new (const NimPlan *plan, GCancellable *cancellable, GError **error)
{
  g_autoptr (NimWorksheets) self = g_new0 (NimWorksheets, 1);
  g_autoptr (GHashTable) fingerprints =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (NimQuestionPicker) picker = { .level = plan->level,
                                        .copies = plan->copies,
                                        .random = g_rand_new_with_seed (plan->seed),
                                        .pool = nim_rule_pool_new (),
                                        .cancellable = cancellable };

  self->sheets = g_ptr_array_new_with_free_func (free_sheet);
  g_return_val_if_fail (plan->level < NIM_LEVELS && plan->copies > 0, NULL);

  if (!(plan->slides != NULL ? choose_slides : choose_topic) (self, plan, &picker, error) ||
      !check_limits (plan, picker.count, error))
    return NULL;

  if (plan->title != NULL && *plan->title != '\0') {
    g_free (self->title);
    self->title = g_strdup (plan->title);
  }
  while (self->sheets->len < plan->copies) {
    if (!add_sheet (self, &picker, fingerprints, error))
      return NULL;
  }

  return g_steal_pointer (&self);
}

char *
nim_worksheets_dup_remark (const NimWorksheets *self)
{
  if (self->n_unvaried == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("%u question is the same on every sheet, because it has a graph, or words that "
                "might not fit another position.",
                "%u questions are the same on every sheet, because they have graphs, or words that "
                "might not fit other positions.",
                self->n_unvaried),
      self->n_unvaried);
}

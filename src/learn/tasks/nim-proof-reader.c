#include "learn/tasks/nim-proof-reader.h"

#include "learn/tasks/nim-cells.h"
#include "learn/tasks/nim-sum-grid.h"

#define MAX_OPTIONS 4U
#define MAX_STEPS 30U

/* Where the words of a child element belong. A list of these ends with no name. */
typedef struct {
  const char *name;
  char **words;
} Slot;

static void
free_step (gpointer data)
{
  NimProofStep *step = data;

  g_free (step->text);
  nim_frame_spec_clear (&step->spec);
  g_free (step->question);
  g_free (step->hint);
  g_free (step->done);
  g_ptr_array_unref (step->options);
  g_free (step);
}

void
nim_proof_reader_clear (NimTask *task)
{
  NimProofTask *proof = (NimProofTask *) task;

  g_free (proof->name);
  g_free (proof->statement);
  g_free (proof->method);
  g_clear_pointer (&proof->steps, g_ptr_array_unref);
}

static gboolean
fill_slot (const Slot *slots, const NimXml *parent, const NimXml *child, GError **error)
{
  for (; slots->name != NULL; slots++) {
    if (g_str_equal (child->name, slots->name) && *slots->words == NULL)
      return nim_prose_read (child, slots->words, NULL, error);
  }

  return nim_xml_fail_child (parent, child, error);
}

static gboolean
take_result (NimXml *element, const NimResult **result, GError **error)
{
  g_autofree char *id = nim_xml_take (element, "result");

  *result = id != NULL ? nim_notebook_find (id) : NULL;
  return id == NULL || *result != NULL ||
         nim_xml_fail (element, error,
                       /* Translators: the placeholder quotes what was typed. */
                       _ ("The notebook has no result “%.40s”. “nimbery-cli lessons --results” "
                          "lists them."),
                       id);
}

static gboolean
read_option (NimProofStep *step, NimXml *element, GError **error)
{
  NimTaskItem *option = g_new0 (NimTaskItem, 1);
  const Slot slots[] = { { "label", &option->label }, { "why", &option->text }, { NULL } };
  const NimResult *cited;
  guint right = 0;

  g_ptr_array_add (step->options, option);
  if (!take_result (element, &cited, error) ||
      !nim_xml_take_word (element, "right", "no yes", &right, error))
    return FALSE;
  for (guint i = 0; i < element->children->len; i++) {
    if (!fill_slot (slots, element, element->children->pdata[i], error))
      return FALSE;
  }

  option->right = right == 1;
  if (option->label == NULL && cited != NULL)
    option->label = g_strdup (cited->brief);
  return (option->label != NULL && (option->right || option->text != NULL)) ||
         nim_xml_fail (element, error, _ ("An option needs a <label>, and a wrong one a <why>."));
}

static gboolean
read_words (NimProofStep *step, NimXml *element, GError **error)
{
  const Slot slots[] = { { "text", &step->text },
                         { "question", &step->question },
                         { "hint", &step->hint },
                         { "done", &step->done },
                         { NULL } };

  if (element->children->len == 0)
    return nim_prose_read (element, &step->text, NULL, error);

  for (guint i = 0; i < element->children->len; i++) {
    NimXml *child = element->children->pdata[i];

    if (g_str_equal (child->name, "option") ? !read_option (step, child, error)
                                            : !fill_slot (slots, element, child, error))
      return FALSE;
  }

  return (step->text != NULL && element->text->len == 0) ||
         nim_xml_fail (element, error, _ ("A step that asks something puts its words in <text>."));
}

static gboolean
read_grid (NimProofGrid *grid, NimXml *element, GError **error)
{
  if (!nim_xml_take_number (element, "table", 2, NIM_LARGEST_SUM_GRID, &grid->size, error))
    return FALSE;

  grid->given = G_MAXUINT64;
  return grid->size == 0 ||
         (nim_cells_read_set (element, "given", grid->size, grid->size, &grid->given, error) &&
          nim_cells_read_set (element, "mark", grid->size, grid->size, &grid->marked, error));
}

static gboolean
check_options (const NimProofStep *step, const NimXml *element, GError **error)
{
  guint right = 0;

  for (guint i = 0; i < step->options->len; i++)
    right += ((NimTaskItem *) step->options->pdata[i])->right ? 1 : 0;

  return (step->kind == NIM_PROOF_STEP_REASON && right == 1 && step->options->len >= 2 &&
          step->options->len <= MAX_OPTIONS) ||
         nim_xml_fail (element, error,
                       /* Translators: the placeholder is the limit, a number. */
                       _ ("A step asks for a move, or else offers from 2 to %u options, of which "
                          "exactly one is right."),
                       MAX_OPTIONS);
}

static gboolean
check_move (const NimTask *task, const NimProofStep *step, const NimXml *element, GError **error)
{
  NimTask own = { .theory = task->theory, .spec = step->spec };

  if (!nim_task_check_position (&own, element, 0, error))
    return FALSE;

  return nim_task_has_winning_move (&own) ||
         nim_xml_fail (element, error, _ ("This step asks for a winning move, and there is none."));
}

static gboolean
read_step (NimProofTask *proof, NimXml *element, GError **error)
{
  NimProofStep *step = g_new0 (NimProofStep, 1);
  guint kind = NIM_PROOF_STEP_TOLD;

  step->options = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_task_item_free);
  g_ptr_array_add (proof->steps, step);
  if (proof->steps->len > MAX_STEPS)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("The limit for a proof is %u steps."), MAX_STEPS);
  if (!nim_frame_spec_read (&step->spec, element, error) ||
      !read_grid (&step->grid, element, error) ||
      !nim_xml_take_word (element, "ask", "nothing move", &kind, error) ||
      !read_words (step, element, error))
    return FALSE;

  step->kind = kind == NIM_PROOF_STEP_TOLD && step->options->len > 0 ? NIM_PROOF_STEP_REASON
                                                                     : (NimProofStepKind) kind;
  if (step->options->len > 0 && !check_options (step, element, error))
    return FALSE;
  if (step->kind == NIM_PROOF_STEP_MOVE && !check_move (&proof->task, step, element, error))
    return FALSE;

  if (step->spec.position != NULL)
    proof->task.room = MAX (proof->task.room, nim_position_get_longest_row (step->spec.position));
  else if (step->grid.size == 0 && proof->steps->len == 1)
    return nim_xml_fail (element, error, _ ("<%s> needs a position, such as position=\"3 4 5\"."),
                         element->name);
  return TRUE;
}

gboolean
nim_proof_reader_read (NimProofTask *proof, NimXml *element, GError **error)
{
  static const char *const of_any_task[] = { "question", "hint", "done", NULL };
  const Slot slots[] = {
    { "title", &proof->name }, { "text", &proof->statement }, { "method", &proof->method }, { NULL }
  };

  proof->steps = g_ptr_array_new_with_free_func (free_step);
  if (!take_result (element, &proof->result, error))
    return FALSE;

  for (guint i = 0; i < element->children->len; i++) {
    NimXml *child = element->children->pdata[i];

    if (g_strv_contains (of_any_task, child->name))
      continue;
    if (g_str_equal (child->name, "step") ? !read_step (proof, child, error)
                                          : !fill_slot (slots, element, child, error))
      return FALSE;
  }

  if (proof->result != NULL && proof->name == NULL)
    proof->name = g_strdup (proof->result->title);
  if (proof->result != NULL && proof->statement == NULL)
    proof->statement = g_strdup (proof->result->statement);
  return proof->steps->len >= 2 ||
         nim_xml_fail (element, error, _ ("<proof> needs at least two of <step>."));
}

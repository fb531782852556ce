#include "cli/nim-cli-json.h"

#include <json-glib/json-glib.h>

static const char *const outcomes[] = {
  [NIM_OUTCOME_UNKNOWN] = "unknown", [NIM_OUTCOME_LOSS] = "P", [NIM_OUTCOME_WIN] = "N"
};

static void
set_position (JsonObject *object, const char *key, const NimPosition *position)
{
  g_autofree char *notation = nim_position_to_string (position);

  json_object_set_string_member (object, key, notation);
}

static void
set_number (JsonObject *object, const char *key, gboolean known, guint64 number)
{
  if (known)
    json_object_set_int_member (object, key, (gint64) number);
  else
    json_object_set_null_member (object, key);
}

static JsonObject *
new_slide_object (const NimSlide *slide)
{
  JsonObject *object = json_object_new ();

  set_position (object, "position", slide->position);
  if (slide->title != NULL)
    json_object_set_string_member (object, "title", slide->title);
  if (slide->note != NULL)
    json_object_set_string_member (object, "note", slide->note);
  return object;
}

/* Takes @root. */
static void
print_node (JsonNode *root)
{
  g_autofree char *text = json_to_string (root, FALSE);
  /* JSON-GLib escapes every control character but the last. */
  g_auto (GStrv) pieces = g_strsplit (text, "\x1f", -1);
  g_autofree char *escaped = g_strjoinv ("\\u001f", pieces);

  g_print ("%s\n", escaped);
  json_node_unref (root);
}

void
nim_cli_print_analysis_json (const NimSlide *slide, const NimAnalysis *analysis)
{
  g_autoptr (JsonObject) object = new_slide_object (slide);
  JsonArray *moves = json_array_new ();

  json_object_set_string_member (object, "outcome", outcomes[analysis->outcome]);
  set_number (object, "value", analysis->value != NIM_NO_VALUE, analysis->value);
  json_object_set_boolean_member (object, "complete", analysis->complete);
  if (analysis->unknown_reason != NULL)
    json_object_set_string_member (object, "reason", analysis->unknown_reason);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    g_autoptr (NimPosition) result = nim_move_dup_result (move, analysis->position);
    g_autofree char *text = nim_move_dup_words (move, analysis->position, NIM_PHRASE_ORDER);
    JsonObject *item = json_object_new ();

    json_object_set_string_member (item, "text", text);
    set_position (item, "result", result);
    json_array_add_object_element (moves, item);
  }
  json_object_set_array_member (object, "winning_moves", moves);
  print_node (json_node_init_object (json_node_alloc (), object));
}

void
nim_cli_print_steps_json (const NimSlide *slide, GPtrArray *steps)
{
  g_autoptr (JsonObject) object = new_slide_object (slide);
  JsonArray *items = json_array_new ();

  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    JsonObject *item = json_object_new ();

    json_object_set_string_member (item, "id", step->id);
    json_object_set_string_member (item, "title", step->title);
    json_object_set_string_member (item, "text", step->text);
    json_array_add_object_element (items, item);
  }
  json_object_set_array_member (object, "steps", items);
  print_node (json_node_init_object (json_node_alloc (), object));
}

void
nim_cli_print_graph_json (const NimSlide *slide, const NimGraph *graph, const NimVerdict *verdicts)
{
  g_autoptr (JsonObject) object = new_slide_object (slide);
  JsonArray *items = json_array_new ();

  for (guint index = 0; index < graph->nodes->len; index++) {
    const NimNode *node = nim_graph_get_node (graph, index);
    JsonObject *item = json_object_new ();
    JsonArray *moves = json_array_new ();

    for (guint i = 0; i < node->options->len; i++)
      json_array_add_int_element (moves, nim_node_get_option (node, i));
    set_position (item, "position", node->position);
    json_object_set_string_member (item, "outcome", outcomes[verdicts[index].outcome]);
    set_number (item, "value", verdicts[index].value != NIM_NO_VALUE, verdicts[index].value);
    json_object_set_array_member (item, "moves", moves);
    json_array_add_object_element (items, item);
  }
  json_object_set_array_member (object, "nodes", items);
  print_node (json_node_init_object (json_node_alloc (), object));
}

void
nim_cli_print_proof_json (const NimRule *rule, const NimProof *proof)
{
  gboolean proved = proof->theorem != NIM_THEOREM_NONE;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "rule", rule->notation);
  set_number (object, "preperiod", proved, proof->period.preperiod);
  set_number (object, "period", proved, proof->period.period);
  set_number (object, "saltus", proved, proof->period.saltus);
  json_object_set_boolean_member (object, "proved", proved);
  if (!proved)
    json_object_set_int_member (object, "checked", (gint64) proof->checked);
  print_node (json_node_init_object (json_node_alloc (), object));
}

void
nim_cli_print_lessons_json (const NimLesson *const *lessons, guint n_lessons)
{
  g_autoptr (JsonArray) items = json_array_new ();

  for (guint i = 0; i < n_lessons; i++) {
    JsonObject *item = json_object_new ();

    json_object_set_string_member (item, "id", lessons[i]->id);
    json_object_set_string_member (item, "title", lessons[i]->title);
    json_object_set_int_member (item, "pages", lessons[i]->pages->len);
    json_array_add_object_element (items, item);
  }
  print_node (json_node_init_array (json_node_alloc (), items));
}

void
nim_cli_print_results_json (const NimNotebook *notebook)
{
  g_autoptr (JsonArray) items = json_array_new ();

  for (guint i = 0; i < notebook->results->len; i++) {
    const NimResult *result = notebook->results->pdata[i];
    JsonObject *item = json_object_new ();
    JsonArray *proof = json_array_new ();

    for (char **paragraph = result->proof; *paragraph != NULL; paragraph++)
      json_array_add_string_element (proof, *paragraph);
    json_object_set_string_member (item, "id", result->id);
    json_object_set_string_member (item, "title", result->title);
    json_object_set_string_member (item, "statement", result->statement);
    json_object_set_string_member (item, "lesson", result->lesson);
    json_object_set_array_member (item, "proof", proof);
    json_array_add_object_element (items, item);
  }
  print_node (json_node_init_array (json_node_alloc (), items));
}

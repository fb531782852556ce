#include "cli/nim-cli-json.h"

static void
add_string (JsonBuilder *builder, const char *key, const char *value)
{
  json_builder_set_member_name (builder, key);
  json_builder_add_string_value (builder, value);
}

static void
add_position (JsonBuilder *builder, const char *key, const NimPosition *position)
{
  g_autofree char *notation = nim_position_to_string (position);

  add_string (builder, key, notation);
}

static void
add_slide (JsonBuilder *builder, const NimSlide *slide)
{
  add_position (builder, "position", slide->position);
  if (slide->title != NULL)
    add_string (builder, "title", slide->title);
  if (slide->note != NULL)
    add_string (builder, "note", slide->note);
}

static void
print_built (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, FALSE);
  /* JSON-GLib escapes every control character but the last. */
  g_auto (GStrv) pieces = g_strsplit (text, "\x1f", -1);
  g_autofree char *escaped = g_strjoinv ("\\u001f", pieces);

  g_print ("%s\n", escaped);
}

void
nim_cli_print_analysis_json (const NimSlide *slide, const NimAnalysis *analysis)
{
  static const char *const outcomes[] = {
    [NIM_OUTCOME_UNKNOWN] = "unknown", [NIM_OUTCOME_LOSS] = "P", [NIM_OUTCOME_WIN] = "N"
  };
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  add_slide (builder, slide);
  add_string (builder, "outcome", outcomes[analysis->outcome]);

  json_builder_set_member_name (builder, "value");
  if (analysis->value == NIM_NO_VALUE)
    json_builder_add_null_value (builder);
  else
    json_builder_add_int_value (builder, (gint64) analysis->value);

  json_builder_set_member_name (builder, "complete");
  json_builder_add_boolean_value (builder, analysis->complete);
  if (analysis->unknown_reason != NULL)
    add_string (builder, "reason", analysis->unknown_reason);

  json_builder_set_member_name (builder, "winning_moves");
  json_builder_begin_array (builder);
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    const NimMove *move = analysis->winning_moves->pdata[i];
    g_autoptr (NimPosition) result = nim_move_dup_result (move, analysis->position);
    g_autofree char *text = nim_move_dup_words (move, analysis->position, NIM_PHRASE_ORDER);

    json_builder_begin_object (builder);
    add_string (builder, "text", text);
    add_position (builder, "result", result);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  print_built (builder);
}

void
nim_cli_print_steps_json (const NimSlide *slide, GPtrArray *steps)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  add_slide (builder, slide);
  json_builder_set_member_name (builder, "steps");
  json_builder_begin_array (builder);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];

    json_builder_begin_object (builder);
    add_string (builder, "id", step->id);
    add_string (builder, "title", step->title);
    add_string (builder, "text", step->text);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  print_built (builder);
}

void
nim_cli_print_lessons_json (const NimLesson *const *lessons, guint n_lessons)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_array (builder);
  for (guint i = 0; i < n_lessons; i++) {
    json_builder_begin_object (builder);
    add_string (builder, "id", lessons[i]->id);
    add_string (builder, "title", lessons[i]->title);
    json_builder_set_member_name (builder, "pages");
    json_builder_add_int_value (builder, lessons[i]->pages->len);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);

  print_built (builder);
}

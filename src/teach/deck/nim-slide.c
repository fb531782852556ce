#include "teach/deck/nim-slide.h"

#include <glib/gi18n.h>

#include "base/nim-error.h"
#include "base/nim-text.h"
#include "rules/notation/nim-row-rule.h"
#include "teach/deck/nim-line.h"
#include "teach/deck/nim-synopsis.h"

#define MAX_PARAGRAPHS 100U
#define MAX_TEXT 10000U

G_DEFINE_FINAL_TYPE (NimSlide, nim_slide, G_TYPE_OBJECT)

static void
nim_slide_finalize (GObject *object)
{
  NimSlide *self = NIM_SLIDE (object);

  g_clear_pointer (&self->position, nim_position_unref);
  g_clear_pointer (&self->moves, g_ptr_array_unref);
  g_clear_pointer (&self->reference.lesson, nim_lesson_unref);
  g_clear_pointer (&self->rule, nim_rule_unref);
  g_ptr_array_unref (self->paragraphs);
  g_clear_pointer (&self->question, nim_paragraph_unref);
  g_clear_error (&self->problem);
  g_free (self->typed);
  g_free (self->title);
  g_free (self->note);

  G_OBJECT_CLASS (nim_slide_parent_class)->finalize (object);
}

static void
nim_slide_class_init (NimSlideClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_slide_finalize;
}

static void
nim_slide_init (NimSlide *self)
{
  self->paragraphs = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_paragraph_unref);
}

NimSlide *
nim_slide_new (NimPosition *position)
{
  NimSlide *self = g_object_new (NIM_TYPE_SLIDE, NULL);

  self->position = nim_position_ref (position);
  self->typed = nim_position_to_string (position);
  return self;
}

NimSlide *
nim_slide_new_from_game (NimGame *game)
{
  NimSlide *self = nim_slide_new (nim_game_get_position_at (game, 0));

  self->moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
  for (guint i = 0; i < nim_game_get_length (game); i++)
    g_ptr_array_add (self->moves, nim_move_copy (nim_game_get_move_at (game, i)));
  self->played = nim_game_get_played (game);
  self->opponent = nim_game_get_opponent (game);
  self->starter = nim_game_get_player_at (game, 0);

  return self;
}

NimSlide *
nim_slide_new_from_text (const char *typed, guint max_rows)
{
  NimSlide *self = g_object_new (NIM_TYPE_SLIDE, NULL);
  NimReading reading = { .max_rows = max_rows };

  self->typed = g_strdup (typed);
  self->position = nim_notation_read (typed, &reading, &self->problem);
  self->where = reading.where;
  self->remark = self->position != NULL ? nim_reading_get_remark (&reading) : NULL;
  return self;
}

const char *
nim_slide_kind_get_keyword (NimSlideKind kind)
{
  static const char *const keywords[NIM_N_SLIDE_KINDS] = {
    [NIM_SLIDE_WORDS] = "slide",   [NIM_SLIDE_LESSON] = "lesson", [NIM_SLIDE_RESULT] = "result",
    [NIM_SLIDE_VALUES] = "values", [NIM_SLIDE_GRAPH] = "graph",
  };

  return keywords[kind];
}

static void
read_subject (NimSlide *self, GFile *folder)
{
  NimReading reading = { .max_rows = NIM_MAX_ROWS_ON_BOARD, .where.end = strlen (self->typed) };

  if (self->kind == NIM_SLIDE_LESSON)
    nim_reference_find_lesson (self->typed, folder, &self->reference, &self->problem);
  else if (self->kind == NIM_SLIDE_RESULT)
    self->result = nim_reference_find_result (self->typed, &self->problem);
  else if (self->kind == NIM_SLIDE_VALUES)
    self->rule = nim_row_rule_parse (self->typed, &reading, &self->problem);
  else if (self->kind == NIM_SLIDE_GRAPH)
    self->position = nim_notation_read (self->typed, &reading, &self->problem);
  else if (*self->typed != '\0')
    nim_fail (&self->problem, NIM_ERROR_SYNTAX,
              _ ("Nothing goes after “@slide”. Its title goes above it after #, and its words "
                 "below it after “@text”."));

  self->where = reading.where;
  self->remark = self->problem == NULL ? nim_reading_get_remark (&reading) : NULL;
}

NimSlide *
nim_slide_new_of_kind (NimSlideKind kind, const char *typed, GFile *folder)
{
  NimSlide *self;

  if (kind == NIM_SLIDE_POSITION)
    return nim_slide_new_from_line (typed);

  self = g_object_new (NIM_TYPE_SLIDE, NULL);
  self->kind = kind;
  self->typed = nim_line_dup_single (typed);
  read_subject (self, folder);
  return self;
}

NimSlide *
nim_slide_new_from_lesson (const NimLesson *lesson, const NimPage *page, GFile *folder)
{
  NimSlide *self = g_object_new (NIM_TYPE_SLIDE, NULL);

  self->kind = NIM_SLIDE_LESSON;
  self->reference = (NimReference){ nim_lesson_ref (lesson), page };
  self->typed = nim_reference_dup_lesson (&self->reference, folder);
  return self;
}

NimSlide *
nim_slide_new_unread (const char *typed, GError *problem)
{
  NimSlide *self = g_object_new (NIM_TYPE_SLIDE, NULL);

  self->typed = g_strstrip (g_strdelimit (g_strdup (typed), "\r\n", ' '));
  self->where.end = strlen (self->typed);
  self->is_held_back = TRUE;
  self->problem = problem;
  if (problem == NULL)
    nim_fail (&self->problem, NIM_ERROR_SYNTAX,
              _ ("Type a position here, such as 3 4 5. The title, the note and how much to reveal "
                 "have fields of their own."));
  return self;
}

NimSlide *
nim_slide_new_from_line (const char *line)
{
  g_auto (NimLine) read = { 0 };

  if (!nim_line_init (&read, 0, line) || read.mark != 0)
    return nim_slide_new_unread (line, NULL);
  if (strpbrk (g_strstrip (read.text), "\r\n") != NULL)
    return nim_slide_new_unread (
        line, g_error_new_literal (NIM_ERROR, NIM_ERROR_SYNTAX,
                                   _ ("A slide holds one position. To make a slide of each line, "
                                      "save your table as a CSV file and open that.")));
  return nim_slide_new_from_text (read.text, NIM_MAX_ROWS_ON_BOARD);
}

/* Trimmed, with @line_end for each end of a line; or NULL if nothing is left. */
static char *
tidy (const char *text, const char *line_end)
{
  g_autoptr (GRegex) ends = g_regex_new ("^[\\s\\x{feff}\\x{200b}]+|(?<!\\s)\\s+$", 0, 0, NULL);
  g_autoptr (GRegex) breaks = g_regex_new ("(?<![ \t])[ \t]*\\R", 0, 0, NULL);
  g_autofree char *trimmed =
      g_regex_replace_literal (ends, text != NULL ? text : "", -1, 0, "", 0, NULL);

  return trimmed != NULL && *trimmed != '\0'
             ? g_regex_replace_literal (breaks, trimmed, -1, 0, line_end, 0, NULL)
             : NULL;
}

static void
copy_subject (NimSlide *self, NimSlide *other)
{
  self->kind = other->kind;
  self->typed = g_strdup (other->typed);
  self->position = other->position != NULL ? nim_position_ref (other->position) : NULL;
  self->reference.lesson =
      other->reference.lesson != NULL ? nim_lesson_ref (other->reference.lesson) : NULL;
  self->reference.page = other->reference.page;
  self->result = other->result;
  self->rule = other->rule != NULL ? nim_rule_ref (other->rule) : NULL;

  self->problem = other->problem != NULL ? g_error_copy (other->problem) : NULL;
  self->where = other->where;
  self->remark = other->remark;
  self->is_held_back = other->is_held_back;
  nim_slide_adopt_game (self, other);
}

NimSlide *
nim_slide_with_subject (NimSlide *self, NimSlide *other)
{
  NimSlide *copy = g_object_new (NIM_TYPE_SLIDE, NULL);

  copy_subject (copy, other);
  copy->title = g_strdup (self->title);
  for (guint i = 0; i < self->paragraphs->len; i++)
    g_ptr_array_add (copy->paragraphs, nim_paragraph_ref (self->paragraphs->pdata[i]));
  copy->question = self->question != NULL ? nim_paragraph_ref (self->question) : NULL;
  copy->note = g_strdup (self->note);
  copy->reveal = self->reveal;
  copy->line = self->line;
  return copy;
}

NimSlide *
nim_slide_with_words (NimSlide *self, const char *title, const char *note)
{
  NimSlide *copy = nim_slide_with_subject (self, self);

  g_free (copy->title);
  g_free (copy->note);
  copy->title = tidy (title, " ");
  copy->note = tidy (note, "\n");
  return copy;
}

/* A paragraph that is too long is never shown, so it takes no room. */
static glong
count_characters (const char *typed)
{
  glong length = g_utf8_strlen (typed, -1);

  return length <= NIM_MAX_PARAGRAPH ? length : 0;
}

gboolean
nim_slide_check_room (const NimSlide *self, const char *typed, GError **error)
{
  glong length = count_characters (typed);

  for (guint i = 0; i < MIN (self->paragraphs->len, MAX_PARAGRAPHS); i++)
    length += count_characters (((NimParagraph *) self->paragraphs->pdata[i])->typed);

  return (self->paragraphs->len < MAX_PARAGRAPHS && length <= MAX_TEXT) ||
         nim_fail (error, NIM_ERROR_LIMIT,
                   /* Translators: both placeholders are limits, as numbers. */
                   _ ("The limit for a slide is %u paragraphs and %s characters. Put the rest on "
                      "another slide."),
                   MAX_PARAGRAPHS, NIM_GROUPED (MAX_TEXT));
}

/* Checking a claim takes time, so a paragraph that the slide has already is not read again. */
static NimParagraph *
dup_paragraph (const NimSlide *self, const char *typed)
{
  for (guint i = 0; i < self->paragraphs->len; i++) {
    NimParagraph *paragraph = self->paragraphs->pdata[i];

    if (paragraph->problem == NULL && g_str_equal (paragraph->typed, typed))
      return nim_paragraph_ref (paragraph);
  }
  return nim_paragraph_new (typed, 0);
}

NimSlide *
nim_slide_with_text (NimSlide *self, const char *text, const char *question)
{
  NimSlide *copy = nim_slide_with_subject (self, self);
  g_auto (GStrv) lines = g_strsplit_set (text != NULL ? text : "", "\r\n", -1);

  g_ptr_array_set_size (copy->paragraphs, 0);
  for (guint i = 0; lines[i] != NULL; i++) {
    g_autofree char *line = nim_line_dup_single (lines[i]);
    GError *problem = NULL;

    if (*line != '\0')
      g_ptr_array_add (copy->paragraphs, nim_slide_check_room (copy, line, &problem)
                                             ? dup_paragraph (self, line)
                                             : nim_paragraph_new_refused (line, problem));
  }

  g_clear_pointer (&copy->question, nim_paragraph_unref);
  copy->question = question != NULL ? nim_paragraph_new (question, 0) : NULL;
  return copy;
}

void
nim_slide_adopt_game (NimSlide *self, NimSlide *game)
{
  if (game->moves == NULL || self->moves != NULL || self->position == NULL ||
      !nim_position_equal (self->position, game->position))
    return;

  self->moves = g_ptr_array_ref (game->moves);
  self->played = game->played;
  self->opponent = game->opponent;
  self->starter = game->starter;
}

NimGame *
nim_slide_create_game (NimSlide *self, NimOpponent opponent)
{
  NimGame *game;

  g_return_val_if_fail (self->position != NULL, NULL);

  if (self->moves == NULL)
    return nim_game_new (self->position, opponent, NIM_PLAYER_ONE);

  game = nim_game_new (self->position, self->opponent, self->starter);
  for (guint i = 0; i < self->moves->len; i++)
    nim_game_play (game, self->moves->pdata[i], NULL);
  nim_game_go_to (game, self->played);

  return game;
}

static char *
dup_name_of_words (const NimSlide *self)
{
  g_autofree char *text = nim_slide_dup_text (self);
  const char *words = text != NULL ? text : nim_slide_get_question (self);

  return words != NULL ? nim_excerpt (words, strcspn (words, "\n")) : g_strdup (_ ("Untitled"));
}

char *
nim_slide_dup_name (NimSlide *self)
{
  if (self->title != NULL)
    return g_strdup (self->title);
  if (self->problem == NULL && self->kind == NIM_SLIDE_WORDS)
    return dup_name_of_words (self);
  if (self->problem == NULL && self->kind == NIM_SLIDE_LESSON)
    return g_strdup (self->reference.page != NULL ? self->reference.page->title
                                                  : self->reference.lesson->title);
  if (self->result != NULL)
    return g_strdup (self->result->title);
  if (self->rule != NULL)
    return nim_rule_dup_label (self->rule);
  if (self->position != NULL)
    return nim_synopsis_dup (self->position);
  return nim_excerpt (self->typed, strlen (self->typed));
}

static GString *
join_paragraphs (const NimSlide *self, gboolean as_typed)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < self->paragraphs->len; i++) {
    const NimParagraph *paragraph = self->paragraphs->pdata[i];
    const char *words = as_typed ? paragraph->typed : paragraph->text;

    if (words != NULL)
      nim_append_item (joined, "\n", words);
  }
  return joined;
}

char *
nim_slide_dup_text (const NimSlide *self)
{
  GString *text = join_paragraphs (self, FALSE);

  return g_string_free (text, text->len == 0);
}

char *
nim_slide_dup_typed_text (const NimSlide *self)
{
  return g_string_free (join_paragraphs (self, TRUE), FALSE);
}

const char *
nim_slide_get_question (const NimSlide *self)
{
  return self->question != NULL ? self->question->text : NULL;
}

const char *
nim_slide_get_typed_question (const NimSlide *self)
{
  return self->question != NULL ? self->question->typed : "";
}

GPtrArray *
nim_slide_list_faults (const NimSlide *self)
{
  GPtrArray *faults = g_ptr_array_new ();

  for (guint i = 0; i < self->paragraphs->len; i++) {
    if (((NimParagraph *) self->paragraphs->pdata[i])->problem != NULL)
      g_ptr_array_add (faults, self->paragraphs->pdata[i]);
  }
  if (self->question != NULL && self->question->problem != NULL)
    g_ptr_array_add (faults, self->question);
  return faults;
}

gboolean
nim_slide_has_problem (const NimSlide *self)
{
  g_autoptr (GPtrArray) faults = nim_slide_list_faults (self);

  return self->problem != NULL || faults->len > 0;
}

#include "teach/deck/nim-slide.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"
#include "teach/deck/nim-line.h"

G_DEFINE_FINAL_TYPE (NimSlide, nim_slide, G_TYPE_OBJECT)

static void
nim_slide_finalize (GObject *object)
{
  NimSlide *self = NIM_SLIDE (object);

  g_clear_pointer (&self->position, nim_position_unref);
  g_clear_pointer (&self->moves, g_ptr_array_unref);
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
  return nim_slide_new_from_text (g_strdelimit (read.text, "\r\n", ' '), NIM_MAX_ROWS_ON_BOARD);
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

NimSlide *
nim_slide_with_words (NimSlide *self, const char *title, const char *note)
{
  NimSlide *copy = g_object_new (NIM_TYPE_SLIDE, NULL);

  copy->position = self->position != NULL ? nim_position_ref (self->position) : NULL;
  copy->typed = g_strdup (self->typed);
  copy->title = tidy (title, " ");
  copy->note = tidy (note, "\n");
  copy->problem = self->problem != NULL ? g_error_copy (self->problem) : NULL;
  copy->reveal = self->reveal;
  copy->where = self->where;
  copy->line = self->line;
  copy->remark = self->remark;
  copy->is_held_back = self->is_held_back;
  nim_slide_adopt_game (copy, self);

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

char *
nim_slide_dup_name (NimSlide *self)
{
  g_autofree char *notation = NULL;

  if (self->title != NULL)
    return g_strdup (self->title);

  notation =
      self->position != NULL ? nim_position_to_string (self->position) : g_strdup (self->typed);
  return nim_excerpt (notation, strlen (notation));
}

/* Holding and writing a deck. Reading one is in nim-deck-reader.c, and files in nim-deck-file.c. */

#include "teach/deck/nim-deck.h"

#include <glib/gi18n.h>

NimDeck *
nim_deck_new (void)
{
  NimDeck *self = g_new0 (NimDeck, 1);

  self->slides = g_ptr_array_new_with_free_func (g_object_unref);
  self->remarks = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  return self;
}

void
nim_deck_free (NimDeck *self)
{
  g_ptr_array_unref (self->slides);
  g_ptr_array_unref (self->remarks);
  g_free (self->heading);
  g_free (self->spare_title);
  g_free (self->spare_note);
  g_free (self);
}

char *
nim_deck_dup_remarks (const NimDeck *self)
{
  return self->remarks->len > 0 ? g_strjoinv (" ", (GStrv) self->remarks->pdata) : NULL;
}

gboolean
nim_deck_fail_empty (GError **error)
{
  return nim_fail (error, NIM_ERROR_SYNTAX,
                   _ ("It holds no position. A deck has one on each line, such as 3 4 5."));
}

gboolean
nim_deck_fail_too_long (GError **error)
{
  return nim_fail (error, NIM_ERROR_LIMIT,
                   ngettext ("The limit here is %u position in a deck.",
                             "The limit here is %u positions in a deck.", NIM_MAX_SLIDES),
                   NIM_MAX_SLIDES);
}

static void
append_marked (GString *text, char mark, const char *words)
{
  g_auto (GStrv) lines = words != NULL ? g_strsplit (words, "\n", -1) : NULL;

  for (guint i = 0; lines != NULL && lines[i] != NULL; i++)
    g_string_append_printf (text, "%c%s%s\n", mark, *lines[i] != '\0' ? " " : "", lines[i]);
}

static void
append_game (GString *text, const NimSlide *slide)
{
  g_autoptr (NimPosition) position = nim_position_ref (slide->position);

  g_string_append (text, "@moves");
  for (guint i = 0; i < slide->moves->len; i++) {
    g_autoptr (NimPosition) before = g_steal_pointer (&position);
    g_autofree char *move = nim_move_to_string (slide->moves->pdata[i], before);

    g_string_append_printf (text, " %s", move);
    position = nim_move_dup_result (slide->moves->pdata[i], before);
  }

  g_string_append_printf (text, "\n@opponent %s\n", nim_opponent_to_string (slide->opponent));
  if (slide->starter == NIM_PLAYER_TWO)
    g_string_append (text, "@starter 2\n");
  if (slide->played < slide->moves->len)
    g_string_append_printf (text, "@played %u\n", slide->played);
}

static void
append_entry (GString *text, const NimSlide *slide)
{
  const char *keyword = slide->is_held_back ? "unread" : nim_slide_kind_get_keyword (slide->kind);

  if (keyword != NULL)
    g_string_append_printf (text, "@%s%s", keyword, *slide->typed != '\0' ? " " : "");
  g_string_append_printf (text, "%s\n", slide->typed);

  for (guint i = 0; i < slide->paragraphs->len; i++)
    g_string_append_printf (text, "@text %s\n",
                            ((NimParagraph *) slide->paragraphs->pdata[i])->typed);
  if (slide->question != NULL)
    g_string_append_printf (text, "@ask %s\n", slide->question->typed);
}

char *
nim_deck_to_string (const NimDeck *self)
{
  GString *text = g_string_new ("@nimbery " G_STRINGIFY (NIM_DECK_VERSION) "\n");

  if (self->heading != NULL)
    g_string_append_printf (text, "%s\n", self->heading);
  append_marked (text, '>', self->spare_note);

  for (guint i = 0; i < self->slides->len; i++) {
    const NimSlide *slide = self->slides->pdata[i];

    g_string_append_c (text, '\n');
    append_marked (text, '#', slide->title);
    append_entry (text, slide);
    append_marked (text, '>', slide->note);
    if (slide->reveal != NIM_REVEAL_STEPS)
      g_string_append (text, slide->reveal == NIM_REVEAL_ANSWER ? "@reveal answer\n"
                                                                : "@reveal nothing\n");
    if (slide->moves != NULL)
      append_game (text, slide);
  }

  g_string_append (text, self->spare_title != NULL ? "\n" : "");
  append_marked (text, '#', self->spare_title);
  return g_string_free (text, FALSE);
}

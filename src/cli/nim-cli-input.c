#include "cli/nim-cli-input.h"

#include <gio/gunixinputstream.h>
#include <unistd.h>

#include "base/nim-file.h"
#include "base/nim-setup.h"

/* Without a limit, a file that is not a deck would be echoed line by line. */
#define MAX_REPORTED_LINES 100U

typedef struct {
  NimCliSlideFunc func;
  gpointer user_data;
  guint max_slides;
  gboolean takes_any_kind; /* Otherwise it passes over slides with no position. */
  guint n_read;
  guint n_unread;
  NimExit status;
} Input;

NimExit
nim_cli_graver (NimExit a, NimExit b)
{
  return a == NIM_EXIT_DONE || (b != NIM_EXIT_DONE && b < a) ? b : a;
}

/* Returns whether the problem was printed. */
static gboolean
report (Input *self, guint line, const GError *problem)
{
  self->status = nim_cli_graver (self->status, NIM_EXIT_INPUT);
  if (self->n_unread++ >= MAX_REPORTED_LINES)
    return FALSE;

  if (line > 0)
    /* Translators: a line's number, and what is wrong with it. */
    nim_cli_report (_ ("Line %u: %s"), line, problem->message);
  else
    nim_cli_report ("%s", problem->message);
  return TRUE;
}

static gboolean
on_slide (NimSlide *slide, gpointer data, GError **error)
{
  Input *self = data;
  g_autoptr (GPtrArray) faults = nim_slide_list_faults (slide);

  if (slide->problem == NULL && self->n_read++ == self->max_slides)
    return nim_deck_fail_too_long (error);

  if (slide->problem != NULL && report (self, slide->line, slide->problem))
    nim_cli_point_at (slide->typed, slide->where);
  else if (slide->problem == NULL && (slide->position != NULL || self->takes_any_kind))
    self->status = nim_cli_graver (self->status, self->func (slide, self->user_data));

  for (guint i = 0; i < faults->len; i++) {
    const NimParagraph *fault = faults->pdata[i];

    report (self, fault->line, fault->problem);
  }
  return TRUE;
}

static NimExit
read_position (Input *self, const char *text, guint max_rows)
{
  g_autoptr (NimSlide) slide = nim_slide_new_from_text (text, max_rows);

  if (slide->remark != NULL)
    nim_cli_report ("%s", slide->remark);
  on_slide (slide, self, NULL);
  return self->status;
}

static char *
read_text (GFile *file, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  if (file == NULL) {
    stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
    return nim_stream_read_text (stream, error);
  }

  return nim_file_read_text (file, error);
}

static NimExit
read_deck (Input *self, const char *path, guint max_rows)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_str_equal (path, "-") ? NULL : g_file_new_for_path (path);
  g_autofree char *text = read_text (file, &error);
  g_autoptr (NimDeck) deck =
      text != NULL ? nim_deck_scan (text, file, max_rows, on_slide, self, &error) : NULL;

  if (deck == NULL) {
    /* Translators: %s is the cause. */
    nim_cli_report (_ ("The deck could not be read. %s"), error->message);
    return error->domain == NIM_ERROR ? NIM_EXIT_INPUT : NIM_EXIT_FILE;
  }

  if (self->n_unread > MAX_REPORTED_LINES)
    nim_cli_report (ngettext ("%u more line could not be read.", "%u more lines could not be read.",
                              self->n_unread - MAX_REPORTED_LINES),
                    self->n_unread - MAX_REPORTED_LINES);
  /* With nothing under it, a heading was more likely a position with a slip in it. */
  if (self->n_read + self->n_unread == 0)
    return read_position (self, deck->heading != NULL ? deck->heading : "", max_rows);

  for (guint i = 0; i < deck->remarks->len; i++)
    nim_cli_report ("%s", (const char *) deck->remarks->pdata[i]);
  return self->status;
}

static NimExit
read_input (Input *self, GStrv words, const char *path, guint max_rows)
{
  g_autofree char *text = nim_join_arguments ((const char *const *) words);

  if (path != NULL && words[0] != NULL) {
    nim_cli_report (_ ("Give a position or --file, not both."));
    return NIM_EXIT_INPUT;
  }
  if (path != NULL || g_str_equal (text, "-"))
    return read_deck (self, path != NULL ? path : text, max_rows);

  if (g_str_has_suffix (text, NIM_DECK_SUFFIX)) {
    nim_cli_report (_ ("To read a deck, write --file before its name."));
    return NIM_EXIT_INPUT;
  }
  return read_position (self, text, max_rows);
}

NimExit
nim_cli_read_input (GStrv words, const char *path, guint max_rows, NimCliSlideFunc func,
                    gpointer user_data)
{
  return read_input (&(Input){ func, user_data, G_MAXUINT }, words, path, max_rows);
}

static NimExit
collect (NimSlide *slide, gpointer slides)
{
  g_ptr_array_add (slides, g_object_ref (slide));
  return NIM_EXIT_DONE;
}

NimExit
nim_cli_collect_input (GStrv words, const char *path, guint max_rows, GPtrArray *slides)
{
  Input input = { collect, slides, NIM_MAX_SLIDES, TRUE };
  NimExit status = read_input (&input, words, path, max_rows);

  if (input.n_read > NIM_MAX_SLIDES)
    g_ptr_array_set_size (slides, 0);
  return status;
}

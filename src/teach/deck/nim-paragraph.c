#include "teach/deck/nim-paragraph.h"

#include <glib/gi18n.h>

#include "base/nim-error.h"
#include "base/nim-math.h"
#include "base/nim-text.h"
#include "learn/nim-prose.h"
#include "teach/deck/nim-line.h"

/* A tab is drawn as narrow as a space, so the cells of a pasted table would run together. */
static char *
dup_with_wide_tabs (const char *text)
{
  g_auto (GStrv) cells = g_strsplit (text, "\t", -1);

  return g_strjoinv ("\u2003", cells);
}

static char *
read_text (NimParagraph *self, GError **error)
{
  g_autofree char *checked = NULL;
  g_autofree char *plain = NULL;

  if (g_utf8_strlen (self->typed, -1) > NIM_MAX_PARAGRAPH) {
    /* Translators: the placeholder is the limit, a number. */
    nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for a paragraph is %s characters."),
              NIM_GROUPED (NIM_MAX_PARAGRAPH));
    return NULL;
  }

  checked = nim_prose_dup_checked (self->typed, error);
  plain = checked != NULL ? nim_math_dup_plain (checked, &self->is_formula, error) : NULL;
  return plain != NULL ? dup_with_wide_tabs (plain) : NULL;
}

NimParagraph *
nim_paragraph_new (const char *typed, guint line)
{
  g_autofree char *tidy = nim_line_dup_single (typed);
  NimParagraph *self;

  if (*tidy == '\0')
    return NULL;

  self = g_atomic_rc_box_new0 (NimParagraph);
  self->typed = g_steal_pointer (&tidy);
  self->line = line;
  self->text = read_text (self, &self->problem);
  return self;
}

NimParagraph *
nim_paragraph_new_refused (const char *typed, GError *problem)
{
  NimParagraph *self = g_atomic_rc_box_new0 (NimParagraph);

  self->typed = g_strdup (typed);
  self->problem = problem;
  return self;
}

NimParagraph *
nim_paragraph_ref (NimParagraph *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NimParagraph *self = data;

  g_free (self->typed);
  g_free (self->text);
  g_clear_error (&self->problem);
}

void
nim_paragraph_unref (NimParagraph *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

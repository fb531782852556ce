#include "ui/nim-speech.h"

#include "base/nim-text.h"
#include "ui/compat/nim-compat.h"

/* A window holds an array of the widgets that are about to speak, and each of those its words. */
#define SPEAKERS_KEY "nim-speakers"
#define WORDS_KEY "nim-words"
/* Long enough for the focus to settle, and for the result of a quick search to come in. */
#define DELAY_MS 80

/* A voice runs a heading into the next line unless it has a full stop. */
static void
append_sentences (GString *all, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (*g_strstrip (*line) == '\0')
      continue;
    nim_append_item (all, " ", *line);
    if (g_utf8_strchr (".:?!…。？！؟", -1,
                       g_utf8_get_char (g_utf8_prev_char (all->str + all->len))) == NULL)
      g_string_append_c (all, '.');
  }
}

static void speak_soon (GtkRoot *root);

static void
speak (gpointer data)
{
  g_autoptr (GtkRoot) root = data;
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GPtrArray) speakers = NULL;

  /* A screen reader listens only to the active window, which a new one has yet to become. */
  if (!gtk_window_is_active (GTK_WINDOW (root))) {
    g_signal_connect (root, "notify::is-active", G_CALLBACK (speak_soon), NULL);
    return;
  }

  speakers = g_object_steal_data (G_OBJECT (root), SPEAKERS_KEY);
  for (guint i = 0; i < speakers->len; i++) {
    if (gtk_widget_get_mapped (speakers->pdata[i]))
      append_sentences (all, g_object_get_data (speakers->pdata[i], WORDS_KEY));
  }
  if (all->len > 0)
    nim_speak_now (root, all->str);
}

static void
speak_soon (GtkRoot *root)
{
  g_signal_handlers_disconnect_by_func (root, speak_soon, NULL);
  g_timeout_add_once (DELAY_MS, speak, g_object_ref (root));
}

void
nim_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GPtrArray *speakers;

  if (root == NULL)
    return;

  speakers = g_object_get_data (G_OBJECT (root), SPEAKERS_KEY);
  if (speakers == NULL) {
    speakers = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data_full (G_OBJECT (root), SPEAKERS_KEY, speakers,
                            (GDestroyNotify) g_ptr_array_unref);
    speak_soon (root);
  }

  g_ptr_array_remove (speakers, widget);
  g_ptr_array_add (speakers, g_object_ref (widget));
  g_object_set_data_full (G_OBJECT (widget), WORDS_KEY, nim_spoken (text), g_free);
}

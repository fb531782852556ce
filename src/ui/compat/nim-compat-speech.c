/* What a screen reader is told. The dialogs are in nim-compat.c. */

#include "base/nim-text.h"
#include "ui/compat/nim-compat.h"

#define NEWS_KEY "nim-news"
/* Long enough for the focus to settle, and for the result of a quick search to come in. */
#define NEWS_DELAY_MS 80

#if GTK_CHECK_VERSION(4, 14, 0)

static void
speak (GtkRoot *root, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* Before 4.14, Orca speaks nothing unasked but a change to the focused widget's description. The
 * change carries the words. Left in place, they would be read again with the widget's name. */
static void
speak (GtkRoot *root, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus == NULL)
    return;
  /* An entry or a spin button stands for the text inside it. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);

  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

#endif

/* What the widgets of one window are about to say. */
typedef struct {
  GtkRoot *root;
  GPtrArray *remarks;
  guint timer;
} News;

typedef struct {
  GtkWidget *speaker; /* Weak. */
  char *text;
} Remark;

static void
free_remark (gpointer data)
{
  Remark *remark = data;

  g_clear_weak_pointer (&remark->speaker);
  g_free (remark->text);
  g_free (remark);
}

static void
free_news (gpointer data)
{
  News *news = data;

  g_clear_handle_id (&news->timer, g_source_remove);
  g_ptr_array_unref (news->remarks);
  g_free (news);
}

/* A voice runs a heading into the next line unless it has a full stop. */
static void
append_sentences (GString *all, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    if (*g_strstrip (*line) == '\0')
      continue;
    g_string_append_printf (all, "%s%s", all->len > 0 ? " " : "", *line);
    if (g_utf8_strchr (".:?!…。？！؟", -1,
                       g_utf8_get_char (g_utf8_prev_char (all->str + all->len))) == NULL)
      g_string_append_c (all, '.');
  }
}

static void tell_news (gpointer data);

static void
on_activated (GtkRoot *root)
{
  News *news = g_object_get_data (G_OBJECT (root), NEWS_KEY);

  g_signal_handlers_disconnect_by_func (root, on_activated, NULL);
  news->timer = g_timeout_add_once (NEWS_DELAY_MS, tell_news, news);
}

static void
tell_news (gpointer data)
{
  News *news = data;
  g_autoptr (GString) all = g_string_new (NULL);

  /* A screen reader listens only to the active window, which a new one has yet to become. */
  news->timer = 0;
  if (!gtk_window_is_active (GTK_WINDOW (news->root))) {
    g_signal_connect (news->root, "notify::is-active", G_CALLBACK (on_activated), NULL);
    return;
  }

  for (guint i = 0; i < news->remarks->len; i++) {
    const Remark *remark = news->remarks->pdata[i];

    if (remark->speaker != NULL && gtk_widget_get_mapped (remark->speaker))
      append_sentences (all, remark->text);
  }
  if (all->len > 0)
    speak (news->root, all->str);

  g_object_set_data (G_OBJECT (news->root), NEWS_KEY, NULL);
}

void
nim_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  News *news;
  Remark *remark;

  if (root == NULL)
    return;

  news = g_object_get_data (G_OBJECT (root), NEWS_KEY);
  if (news == NULL) {
    news = g_new (News, 1);
    *news = (News){ root, g_ptr_array_new_with_free_func (free_remark),
                    g_timeout_add_once (NEWS_DELAY_MS, tell_news, news) };
    g_object_set_data_full (G_OBJECT (root), NEWS_KEY, news, free_news);
  }

  for (guint i = news->remarks->len; i-- > 0;) {
    if (((Remark *) news->remarks->pdata[i])->speaker == widget)
      g_ptr_array_remove_index (news->remarks, i);
  }

  remark = g_new0 (Remark, 1);
  g_set_weak_pointer (&remark->speaker, widget);
  remark->text = nim_spoken (text);
  g_ptr_array_add (news->remarks, remark);
}

static void
repeat_focus (gpointer data)
{
  g_autoptr (GtkWidget) widget = data;

  if (gtk_widget_has_focus (widget)) {
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
    gtk_widget_grab_focus (widget);
  }
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  /* An icon button is labelled by its picture, so that Orca says "GtkImage" before its name. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (widget) != NULL)
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  /* Orca is not told of a focus that was taken before now, and so hears nothing from it. */
  if (gtk_widget_has_focus (widget) && !GTK_IS_TEXT (widget))
    g_idle_add_once (repeat_focus, g_object_ref (widget));
  return TRUE;
}

/* In GTK 4.22 a menu item is labelled by a label that is hidden from screen readers, and so has no
 * name at all. */
static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (role != GTK_ACCESSIBLE_ROLE_MENU_ITEM && role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO &&
      role != GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX)
    return TRUE;

  while (child != NULL && !GTK_IS_LABEL (child))
    child = gtk_widget_get_next_sibling (child);
  if (child != NULL) {
    gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (child)), -1);
  }
  return TRUE;
}

void
nim_mend_accessibility (void)
{
  g_autoptr (GTypeClass) widgets = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widgets)), 0, on_any_map,
                              NULL, NULL);
  if (!GTK_CHECK_VERSION (4, 14, 0))
    g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widgets)), 0,
                                on_any_realize, NULL, NULL);
}

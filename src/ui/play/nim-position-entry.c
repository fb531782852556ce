#include "ui/play/nim-position-entry.h"

#include <glib/gi18n.h>

#include "rules/notation/nim-notation.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

struct _NimPositionEntry {
  GtkEntry parent_instance;

  GtkLabel *note;
  GtkEventControllerFocus *focus;
  char *shown; /* The notation of the position on the board. */
  gboolean edited;
};

G_DEFINE_FINAL_TYPE (NimPositionEntry, nim_position_entry, GTK_TYPE_ENTRY)

enum {
  PROP_NOTE = 1,
};

static void
set_note (NimPositionEntry *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->note, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), text != NULL);
  nim_widget_set_css_class (GTK_WIDGET (self), "error", is_error);
  nim_widget_set_css_class (GTK_WIDGET (self->note), "error", is_error);
}

static void
on_changed (NimPositionEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  g_autoptr (NimPosition) position = NULL;
  g_autofree char *notation = NULL;
  g_autoptr (GString) note = g_string_new (NULL);
  NimReading reading = { .max_rows = NIM_MAX_ROWS_ON_BOARD };

  /* Half-typed text is often unreadable, so errors wait for Enter. */
  self->edited = g_strcmp0 (text, self->shown) != 0;
  if (self->edited)
    position = nim_notation_read (text, &reading, NULL);
  if (position != NULL) {
    notation = nim_position_to_string (position);
    /* Translators: %s is a position in the notation. */
    g_string_printf (note, _ ("Press Enter to play %s"), notation);
    if (nim_reading_get_remark (&reading) != NULL)
      g_string_append_printf (note, "\n%s", nim_reading_get_remark (&reading));
  }
  set_note (self, position != NULL ? note->str : NULL, FALSE);
}

static void
revert (NimPositionEntry *self)
{
  if (self->shown != NULL &&
      !g_str_equal (self->shown, gtk_editable_get_text (GTK_EDITABLE (self))))
    gtk_editable_set_text (GTK_EDITABLE (self), self->shown);
  on_changed (self);
}

static void
on_activate (NimPositionEntry *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  g_autoptr (GError) error = NULL;
  NimSpan where = { 0 };
  g_autoptr (NimPosition) position =
      nim_notation_parse (text, NIM_MAX_ROWS_ON_BOARD, &where, &error);

  if (position == NULL) {
    set_note (self, error->message, TRUE);
    gtk_editable_select_region (GTK_EDITABLE (self),
                                (int) g_utf8_strlen (text, (gssize) where.start),
                                (int) g_utf8_strlen (text, (gssize) where.end));
    nim_announce (GTK_WIDGET (self), error->message);
    return;
  }

  self->edited = FALSE;
  g_signal_emit_by_name (self, "entered", position);
  revert (self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  revert (NIM_POSITION_ENTRY (widget));
  g_signal_emit_by_name (widget, "left");
  return GDK_EVENT_STOP;
}

/* Going to another window, perhaps to copy the rest, keeps the text. */
static void
on_focus_left (NimPositionEntry *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (GTK_IS_WINDOW (root) && gtk_window_is_active (GTK_WINDOW (root)))
    gtk_widget_set_visible (GTK_WIDGET (self->note), FALSE);
}

void
nim_position_entry_show (NimPositionEntry *self, const NimPosition *position)
{
  g_autofree char *old = g_steal_pointer (&self->shown);

  self->shown = position != NULL ? nim_position_to_string (position) : g_strdup ("");
  if (g_strcmp0 (old, self->shown) != 0 &&
      !(self->edited && gtk_event_controller_focus_contains_focus (self->focus)))
    revert (self);
}

static void
nim_position_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GtkWidget *note = g_value_get_object (value);

  g_set_object (&NIM_POSITION_ENTRY (object)->note, GTK_LABEL (note));
  gtk_widget_add_css_class (note, "note");
  g_object_set (note, "visible", FALSE, "can-target", FALSE, "xalign", 0.0, "wrap", TRUE,
                "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 5,
                "width-chars", 4, "max-width-chars", 60, NULL);
}

static void
nim_position_entry_finalize (GObject *object)
{
  NimPositionEntry *self = NIM_POSITION_ENTRY (object);

  g_clear_object (&self->note);
  g_free (self->shown);

  G_OBJECT_CLASS (nim_position_entry_parent_class)->finalize (object);
}

static void
nim_position_entry_class_init (NimPositionEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = nim_position_entry_set_property;
  object_class->finalize = nim_position_entry_finalize;

  g_object_class_install_property (object_class, PROP_NOTE,
                                   g_param_spec_object ("note", NULL, NULL, GTK_TYPE_LABEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("entered", NIM_TYPE_POSITION_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("left", NIM_TYPE_POSITION_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
nim_position_entry_init (NimPositionEntry *self)
{
  self->focus = GTK_EVENT_CONTROLLER_FOCUS (gtk_event_controller_focus_new ());
  g_signal_connect_swapped (self->focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (self->focus));

  gtk_widget_add_css_class (GTK_WIDGET (self), "monospace");
  nim_widget_keep_left_to_right (GTK_WIDGET (self));
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
}

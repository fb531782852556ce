#include "ui/board/nim-keypad.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

#define KEYS_IN_A_LINE 5

struct _NimKeypad {
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkEditable *kept;
  GtkGrid *keys;
  GtkButton *take;
  guint64 size;
};

G_DEFINE_FINAL_TYPE (NimKeypad, nim_keypad, GTK_TYPE_POPOVER)

static gboolean
read_number (GtkEditable *entry, guint64 *number)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, number, NULL);
}

guint64
nim_keypad_get_amount (NimKeypad *self)
{
  guint64 amount;

  return read_number (self->entry, &amount) ? amount : 0;
}

gboolean
nim_keypad_get_kept (NimKeypad *self, guint64 *kept)
{
  return read_number (self->kept, kept);
}

static void
write_text (GtkEditable *entry, const char *text)
{
  gtk_editable_set_text (entry, text);
  gtk_editable_set_position (entry, -1);
}

/* The one that the keys write in. */
static GtkEditable *
get_focused_entry (NimKeypad *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->keys)) == GTK_WIDGET (self->kept)
             ? self->kept
             : self->entry;
}

static void
on_changed (NimKeypad *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_take (NimKeypad *self)
{
  g_signal_emit_by_name (self, "done");
}

static void
on_all (NimKeypad *self)
{
  write_text (self->kept, "");
  write_text (self->entry, NIM_NUMBER (self->size));
}

static void
on_erase (NimKeypad *self)
{
  GtkEditable *entry = get_focused_entry (self);
  guint64 number;

  write_text (entry, read_number (entry, &number) && number >= 10 ? NIM_NUMBER (number / 10) : "");
}

static void
on_digit (NimKeypad *self, GtkButton *key)
{
  g_autofree char *text = g_strconcat (gtk_editable_get_text (get_focused_entry (self)),
                                       gtk_button_get_label (key), NULL);

  write_text (get_focused_entry (self), text);
}

static void
nim_keypad_class_init (NimKeypadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", NIM_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("done", NIM_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/board/nim-keypad.ui");
  gtk_widget_class_bind_template_child (widget_class, NimKeypad, entry);
  gtk_widget_class_bind_template_child (widget_class, NimKeypad, kept);
  gtk_widget_class_bind_template_child (widget_class, NimKeypad, keys);
  gtk_widget_class_bind_template_child (widget_class, NimKeypad, take);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_take);
  gtk_widget_class_bind_template_callback (widget_class, on_all);
  gtk_widget_class_bind_template_callback (widget_class, on_erase);
}

static void
nim_keypad_init (NimKeypad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < 10; i++) {
    GtkWidget *key = gtk_button_new_with_label (NIM_NUMBER ((guint) (i + 1) % 10));

    gtk_widget_set_focusable (key, FALSE); /* A keyboard has these keys already. */
    g_signal_connect_swapped (key, "clicked", G_CALLBACK (on_digit), self);
    gtk_grid_attach (self->keys, key, i % KEYS_IN_A_LINE, i / KEYS_IN_A_LINE, 1, 1);
  }
}

void
nim_keypad_open (NimKeypad *self, guint64 size, gboolean splits, gboolean goes_on)
{
  self->size = size;
  write_text (self->entry, "");
  write_text (self->kept, "");
  gtk_widget_set_visible (GTK_WIDGET (self->kept), splits);
  gtk_button_set_label (self->take, goes_on ? _ ("Choose") : _ ("Take"));
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

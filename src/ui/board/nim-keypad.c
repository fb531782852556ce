#include "ui/board/nim-keypad.h"

#include "core/nim-text.h"

#define KEYS_IN_A_LINE 5

struct _NimKeypad {
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkGrid *keys;
  guint64 size;
};

G_DEFINE_FINAL_TYPE (NimKeypad, nim_keypad, GTK_TYPE_POPOVER)

/* 0 for anything that is not a number. */
static guint64
get_amount (NimKeypad *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  guint64 amount = 0;

  g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, &amount, NULL);
  return amount;
}

static void
write_amount (NimKeypad *self, const char *text)
{
  gtk_editable_set_text (self->entry, text);
  gtk_editable_set_position (self->entry, -1);
}

static void
on_changed (NimKeypad *self)
{
  g_signal_emit_by_name (self, "changed", get_amount (self));
}

static void
on_take (NimKeypad *self)
{
  g_signal_emit_by_name (self, "done", get_amount (self));
}

static void
on_all (NimKeypad *self)
{
  write_amount (self, NIM_NUMBER (self->size));
}

static void
on_erase (NimKeypad *self)
{
  write_amount (self, get_amount (self) >= 10 ? NIM_NUMBER (get_amount (self) / 10) : "");
}

static void
on_digit (NimKeypad *self, GtkButton *key)
{
  g_autofree char *text =
      g_strconcat (gtk_editable_get_text (self->entry), gtk_button_get_label (key), NULL);

  write_amount (self, text);
}

static void
nim_keypad_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_KEYPAD);

  G_OBJECT_CLASS (nim_keypad_parent_class)->dispose (object);
}

static void
nim_keypad_class_init (NimKeypadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_keypad_dispose;

  g_signal_new ("changed", NIM_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT64);
  g_signal_new ("done", NIM_TYPE_KEYPAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT64);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/board/nim-keypad.ui");
  gtk_widget_class_bind_template_child (widget_class, NimKeypad, entry);
  gtk_widget_class_bind_template_child (widget_class, NimKeypad, keys);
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

GtkWidget *
nim_keypad_new (void)
{
  return g_object_new (NIM_TYPE_KEYPAD, NULL);
}

void
nim_keypad_open (NimKeypad *self, guint64 size)
{
  self->size = size;
  write_amount (self, "");
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

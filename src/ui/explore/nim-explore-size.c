/* The chosen size: the entry in which it is typed, and the card that tells of it. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "ui/explore/nim-explore-page-private.h"
#include "ui/nim-widgets.h"

static gboolean
read_size (NimExplorePage *self, guint64 *size)
{
  const char *text = gtk_editable_get_text (self->size);
  g_autoptr (GString) digits = g_string_new (NULL);
  g_auto (GStrv) power = NULL;
  guint64 base, exponent;

  /* A long number is easier to type in groups, or as a power. */
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c)) {
    if (!g_unichar_isspace (g_utf8_get_char (c)))
      g_string_append_unichar (digits, g_utf8_get_char (c));
  }
  power = g_strsplit (digits->str, "^", 2);
  if (power[0] == NULL ||
      !g_ascii_string_to_unsigned (power[0], 10, 0, NIM_MAX_MATCHES, &base, NULL) ||
      !g_ascii_string_to_unsigned (power[1] != NULL ? power[1] : "1", 10, 0, 64, &exponent, NULL))
    return FALSE;

  for (*size = 1; exponent > 0; exponent--) {
    if (!g_uint64_checked_mul (size, *size, base))
      return FALSE;
  }
  return *size <= NIM_MAX_MATCHES;
}

void
nim_explore_page_update_card (NimExplorePage *self)
{
  const char *typed = gtk_editable_get_text (self->size);
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;
  guint64 size;
  gboolean refused = *typed != '\0' && !g_str_has_suffix (typed, "^") && !read_size (self, &size);

  nim_widget_set_css_class (GTK_WIDGET (self->size), "error", refused);
  nim_action_enable (self->actions, "play", !refused);
  if (refused) {
    nim_card_say (self->card, _ ("That is not a size"),
                  _ ("A row holds a whole number of matches, up to 10^18"));
    return;
  }

  g_object_get (self->state, "chosen-title", &title, "chosen-text", &text, NULL);
  nim_card_say (self->card, title, text);
}

static void
on_size_typed (NimExplorePage *self)
{
  guint64 size;

  if (read_size (self, &size))
    nim_explore_state_choose (self->state, size);
  nim_explore_page_update_card (self);
}

/* Text that already means the chosen size, such as 10^6, stays as it was typed. */
static void
show_size (NimExplorePage *self)
{
  guint64 chosen = nim_explore_state_get_chosen (self->state);
  guint64 typed;

  if (!read_size (self, &typed) || typed != chosen)
    gtk_editable_set_text (self->size, NIM_NUMBER (chosen));
}

static void
on_chosen (NimExplorePage *self, guint64 size)
{
  nim_explore_state_choose (self->state, size);
  show_size (self);
}

static void
on_digit_typed (NimExplorePage *self, const char *digit)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->size));
  gtk_editable_set_text (self->size, digit);
  gtk_editable_set_position (self->size, -1);
}

void
nim_explore_page_class_bind_size (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_digit_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, show_size);
}

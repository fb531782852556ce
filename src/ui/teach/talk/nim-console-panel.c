/* What only the speaker reads: the answer, the note, what comes next, and what the keys do. */

#include <glib/gi18n.h>

#include "play/nim-wording.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-widgets.h"
#include "ui/teach/talk/nim-console-private.h"

static gboolean
is_set (GBinding *binding, const GValue *words, GValue *visible, gpointer data)
{
  g_value_set_boolean (visible, g_value_get_string (words) != NULL);
  return TRUE;
}

/* Makes @widget show only while the talk's @property has words. */
static void
show_while_set (NimConsole *self, const char *property, GtkWidget *widget)
{
  g_object_bind_property_full (self->talk, property, widget, "visible", G_BINDING_SYNC_CREATE,
                               is_set, NULL, NULL, NULL);
}

/* A card in the panel for one of the talk's properties. */
static GtkBox *
add_card (NimConsole *self, GtkBox *parent, const char *heading, const char *property,
          const char *style)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *words = nim_label_new ("", style);

  gtk_label_set_max_width_chars (GTK_LABEL (words), 1); /* Long words must not widen the panel. */
  g_object_bind_property (self->talk, property, words, "label", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (card, "card");
  gtk_box_append (GTK_BOX (card), nim_label_new (heading, "caption-heading"));
  gtk_box_append (GTK_BOX (card), words);
  show_while_set (self, property, card);
  gtk_box_append (parent, card);
  return GTK_BOX (card);
}

/* An inscription keeps its size, where a label that is cut short would widen the panel. */
static void
add_next_card (NimConsole *self)
{
  GtkWidget *text =
      g_object_new (GTK_TYPE_INSCRIPTION, "min-lines", 3, "nat-lines", 3, "yalign", 0.0F,
                    "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  nim_adaptive_set (text, "min-lines", 1, "nat-lines", 1, NULL);
  g_object_bind_property (self->talk, "next-text", text, "text", G_BINDING_SYNC_CREATE);
  show_while_set (self, "next-text", text);
  gtk_box_append (add_card (self, self->ahead, _ ("Next"), "next-title", "heading"), text);
}

static const char *
get_warning (NimConsole *self)
{
  if (nim_console_is_arranged (self, NIM_ARRANGED_UNPLUGGED))
    return _ ("The projector is unplugged. The talk goes on from here when it is back.");
  if (nim_talk_is_blank (self->talk))
    return _ ("The audience’s screen is blank. Press B to bring it back.");
  if (nim_talk_is_frozen (self->talk))
    return _ ("The audience’s screen is frozen. Press F to let it follow again.");
  return NULL;
}

static const char *
get_keys (NimConsole *self)
{
  NimBoardState *state = NIM_BOARD_STATE (self->talk);
  const NimFrame *frame = nim_board_state_get_step (state)->frame;

  if (nim_talk_count_choices (self->talk) > 0)
    return _ ("Press the number that the room chose.");
  if (nim_talk_is_voting (self->talk))
    return _ ("The choices for the vote are still to come.");
  if (nim_talk_can_reply (self->talk) && nim_talk_has_volunteer (self->talk))
    return _ ("Make your move, or press C to let the computer start.");
  if (frame == NULL || nim_board_state_get_lock (state) != NULL)
    return "";
  if (nim_board_state_get_preview (state) != NULL)
    return _ ("Press Enter to make this move, or Esc to cancel it.");
  if (frame->diagram != NULL)
    return _ ("To make a move, pick the position that it leads to.");
  return nim_wording_instruct (frame->position);
}

void
nim_console_update_panel (NimConsole *self)
{
  gtk_label_set_text (self->keys, get_keys (self));
  nim_widget_set_css_class (GTK_WIDGET (self->keys), "accent", nim_talk_is_voting (self->talk));
  gtk_label_set_label (self->warning, get_warning (self));
  gtk_widget_set_visible (GTK_WIDGET (self->warning),
                          !nim_console_is_watched (self) && get_warning (self) != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), !nim_talk_has_volunteer (self->talk));
}

/* The rows are all of one height. */
void
nim_console_reveal_cue (NimConsole *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
  double row = gtk_adjustment_get_upper (scroll) / nim_talk_get_cues (self->talk)->len;
  double top = row * nim_talk_get_cue (self->talk);

  gtk_adjustment_clamp_page (scroll, top, top + 3.2 * row);
}

static void
reveal_after_layout (NimConsole *self)
{
  nim_widget_after_layout (GTK_WIDGET (self), (NimWidgetFunc) nim_console_reveal_cue);
}

void
nim_console_init_panel (NimConsole *self)
{
  GPtrArray *cues = nim_talk_get_cues (self->talk);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < cues->len; i++)
    gtk_string_list_take (names,
                          g_strdup_printf ("%u\u2002%s", i + 1, ((NimCue *) cues->pdata[i])->name));
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (names));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->list)), cues->len > 1);

  g_object_bind_property (self->talk, "cue", self->selection, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  add_card (self, self->cards, _ ("Answer"), "answer", "spoken");
  add_card (self, self->cards, _ ("Note"), "note", "spoken");
  add_next_card (self);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), "changed",
                           G_CALLBACK (reveal_after_layout), self, G_CONNECT_SWAPPED);
}

#include "ui/nim-card.h"

#include "play/nim-board-state.h"
#include "ui/nim-card-layout.h"
#include "ui/nim-speech.h"
#include "ui/nim-step-bar.h"

struct _NimCard {
  GtkWidget parent_instance;

  NimStepBar *progress;
  GtkLabel *title;
  GtkLabel *text;
  AdwBin *actions;

  NimBoardState *state;
  char *announced;
};

G_DEFINE_FINAL_TYPE (NimCard, nim_card, GTK_TYPE_WIDGET)

enum {
  PROP_ACTIONS = 1,
  PROP_STATE,
};

static void
announce (NimCard *self)
{
  nim_announce (GTK_WIDGET (self), self->announced != NULL ? self->announced : "");
}

void
nim_card_say (NimCard *self, const char *title, const char *text)
{
  g_autofree char *words = g_strjoin ("\n", title, text, NULL);

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->text, text);
  if (g_strcmp0 (words, self->announced) == 0)
    return;

  g_free (self->announced);
  self->announced = g_steal_pointer (&words);
  announce (self);
}

static void
follow_state (NimCard *self)
{
  const NimStep *step = nim_board_state_get_step (self->state);
  const char *refusal = nim_board_state_get_refusal (self->state);
  const char *title = refusal != NULL ? refusal : step->title;

  /* A screen reader is saying the chosen move, and the card must not talk over it. */
  if (nim_board_state_get_preview (self->state) != NULL &&
      g_str_equal (title, gtk_label_get_text (self->title)))
    gtk_label_set_label (self->text, step->text);
  else
    nim_card_say (self, title, step->text);
}

static void
set_state (NimCard *self, NimBoardState *state)
{
  if (self->state != NULL)
    g_signal_handlers_disconnect_by_data (self->state, self);
  g_set_object (&self->state, state);
  if (state != NULL) {
    g_signal_connect_swapped (state, "notify::step", G_CALLBACK (follow_state), self);
    follow_state (self);
  }
}

void
nim_card_set_brief (NimCard *self, gboolean brief)
{
  nim_card_layout_set_brief (NIM_CARD_LAYOUT (gtk_widget_get_layout_manager (GTK_WIDGET (self))),
                             brief);
}

void
nim_card_set_progress (NimCard *self, guint index, guint length)
{
  nim_step_bar_set (self->progress, index, length);
}

static void
nim_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_STATE)
    set_state (NIM_CARD (object), g_value_get_object (value));
  else
    adw_bin_set_child (NIM_CARD (object)->actions, g_value_get_object (value));
}

static void
nim_card_dispose (GObject *object)
{
  set_state (NIM_CARD (object), NULL);
  g_clear_pointer (&NIM_CARD (object)->announced, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (object), NIM_TYPE_CARD);

  G_OBJECT_CLASS (nim_card_parent_class)->dispose (object);
}

static void
nim_card_class_init (NimCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nim_card_set_property;
  G_OBJECT_CLASS (klass)->dispose = nim_card_dispose;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_STATE,
      g_param_spec_object ("state", NULL, NULL, NIM_TYPE_BOARD_STATE, G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_ACTIONS,
      g_param_spec_object ("actions", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

  gtk_widget_class_set_layout_manager_type (widget_class, NIM_TYPE_CARD_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure (NIM_TYPE_STEP_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/nimbery/Nimbery/nim-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NimCard, progress);
  gtk_widget_class_bind_template_child (widget_class, NimCard, title);
  gtk_widget_class_bind_template_child (widget_class, NimCard, text);
  gtk_widget_class_bind_template_child (widget_class, NimCard, actions);
}

static void
nim_card_init (NimCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (announce), NULL);
}

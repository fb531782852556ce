/* The buttons on the Play page's card, and the modes in which each is offered. */

#include <glib/gi18n.h>

#include "ui/nim-widgets.h"
#include "ui/play/nim-play-page-private.h"

enum {
  PLAYING = 1 << NIM_PLAY_MODE_PLAYING,
  LOST_START = 1 << NIM_PLAY_MODE_LOST_START,
  OVER = 1 << NIM_PLAY_MODE_OVER,
  LOOKING_BACK = 1 << NIM_PLAY_MODE_LOOKING_BACK,
  EXPLAINING = 1 << NIM_PLAY_MODE_EXPLAINING,
  EDITING = 1 << NIM_PLAY_MODE_EDITING,
  REGRETTING = EDITING << 1, /* The game is over, and a person could have won it. */
};

static const struct {
  guint modes;
  GType (*get_type) (void);
  const char *action;
  const char *label;
  const char *style;
  const char *icon; /* If there is one, the label becomes a tooltip. */
} buttons[] = {
  { PLAYING, gtk_button_get_type, "play.hint", N_ ("Hint") },
  { PLAYING | LOOKING_BACK, gtk_toggle_button_get_type, "play.winning-moves",
    N_ ("Winning Moves") },
  { PLAYING | LOOKING_BACK | LOST_START, gtk_button_get_type, "play.explain", N_ ("Explain") },
  { LOST_START, gtk_button_get_type, "play.computer-begins", N_ ("Let the Computer Begin"),
    "suggested-action" },
  { LOOKING_BACK, gtk_button_get_type, "play.play-on", N_ ("Retry from Here"), "suggested-action" },
  { OVER | REGRETTING, gtk_button_get_type, "play.again", N_ ("Play Again") },
  { REGRETTING, gtk_button_get_type, "play.show-mistake", N_ ("Show That Move") },
  { REGRETTING, gtk_button_get_type, "play.retry", N_ ("Retry from There"), "suggested-action" },
  { OVER, gtk_button_get_type, "play.new-game", N_ ("New Game"), "suggested-action" },
  { EXPLAINING, gtk_toggle_button_get_type, "play.autoplay", N_ ("Play the Steps"), "flat",
    "media-playback-start-symbolic" },
  { EXPLAINING, gtk_button_get_type, "play.previous-step", N_ ("Back") },
  { EXPLAINING, gtk_button_get_type, "play.next-step", N_ ("Next"), "suggested-action" },
  { EXPLAINING, gtk_button_get_type, "play.leave", N_ ("Close the Explanation"), "flat",
    "window-close-symbolic" },
  { EDITING, gtk_check_button_get_type, "play.misere", N_ ("Last match loses") },
  { EDITING, gtk_button_get_type, "play.add-row", N_ ("Add Row") },
  { EDITING, gtk_button_get_type, "play.edit", N_ ("Done"), "suggested-action" },
};

void
nim_play_page_init_buttons (NimPlayPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *button = g_object_new (buttons[i].get_type (), "action-name", buttons[i].action,
                                      "label", _ (buttons[i].label), NULL);

    if (buttons[i].style != NULL)
      gtk_widget_add_css_class (button, buttons[i].style);
    if (buttons[i].icon != NULL) {
      gtk_button_set_icon_name (GTK_BUTTON (button), buttons[i].icon);
      nim_widget_take_name (button, g_strdup (_ (buttons[i].label)));
    }
    gtk_box_append (GTK_BOX (self->buttons), button);
  }
}

void
nim_play_page_offer_buttons (NimPlayPage *self)
{
  guint mode = 1U << nim_play_state_get_mode (self->state);
  GtkWidget *button = gtk_widget_get_first_child (self->buttons);

  if (mode == OVER && nim_play_state_find_regret (self->state) != NIM_NO_MOVE)
    mode = REGRETTING;
  for (gsize i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, (buttons[i].modes & mode) != 0);
}

/* Which of the "play" actions the card offers in each mode. */

#include <glib/gi18n.h>

#include "ui/nim-adaptive.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-play-page-private.h"

#define IN(mode) (1U << NIM_PLAY_MODE_##mode)
#define IN_GAME (IN (PLAYING) | IN (CHOOSING))
/* These go with a mode, and say more about it. */
#define BEFORE_HINT (1U << 16)
#define AFTER_HINT (1U << 17)
#define BEFORE_LAST_STEP (1U << 18)
#define AT_LAST_STEP (1U << 19)

typedef enum {
  PLAIN,
  MAIN,
  TOGGLE,
  CHECK,
} Kind;

/* In their order. */
static const struct {
  const char *action;
  Kind kind;
  guint situations;
  const char *label;
  const char *icon; /* It stands for the label. */
} buttons[] = {
  { "play.hint", PLAIN, BEFORE_HINT, N_ ("Hint") },
  { "play.hint", PLAIN, AFTER_HINT, N_ ("Next Hint") },
  { "play.winning-moves", TOGGLE, IN_GAME, N_ ("Winning Moves") },
  { "play.explain", PLAIN, IN_GAME | IN (LOOKING_BACK), N_ ("Explain") },
  { "play.play-on", MAIN, IN (LOOKING_BACK), N_ ("Retry from Here") },
  { "play.leave", PLAIN, IN (LOOKING_BACK), N_ ("Close the Review"), "window-close-symbolic" },
  { "play.autoplay", TOGGLE, IN (EXPLAINING), N_ ("Play the Steps"),
    "media-playback-start-symbolic" },
  { "play.previous-step", PLAIN, IN (EXPLAINING), N_ ("Back"), "go-previous-symbolic" },
  { "play.next-step", MAIN, BEFORE_LAST_STEP, N_ ("Next") },
  { "play.leave", MAIN, AT_LAST_STEP, N_ ("Done") },
  { "play.leave", PLAIN, IN (EXPLAINING), N_ ("Close the Explanation"), "window-close-symbolic" },
  { "play.misere", CHECK, IN (EDITING), N_ ("Last move loses") },
  { "play.add-row", PLAIN, IN (EDITING), N_ ("Add Row") },
  { "play.leave", PLAIN, IN (EDITING), N_ ("Cancel") },
  { "play.edit", MAIN, IN (EDITING), N_ ("Done") },
};

/* In a narrow window a long label takes two lines, and a check box's is the first to do so. */
static void
let_label_wrap (GtkWidget *button)
{
  GtkWidget *label = gtk_widget_get_last_child (button);

  if (GTK_IS_CHECK_BUTTON (button)) {
    gtk_label_set_wrap (GTK_LABEL (label), TRUE);
    nim_adaptive_set (label, "max-width-chars", 8, NULL);
  } else if (GTK_IS_LABEL (label)) {
    g_object_set (label, "wrap", TRUE, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
  }
}

void
nim_play_page_add_buttons (NimPlayPage *self)
{
  g_autoptr (GtkSizeGroup) next_and_done = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GType type = buttons[i].kind == CHECK    ? GTK_TYPE_CHECK_BUTTON
                 : buttons[i].kind == TOGGLE ? GTK_TYPE_TOGGLE_BUTTON
                                             : GTK_TYPE_BUTTON;
    GtkWidget *button = g_object_new (type, "action-name", buttons[i].action, NULL);

    if (buttons[i].icon != NULL)
      g_object_set (button, "icon-name", buttons[i].icon, "tooltip-text", _ (buttons[i].label),
                    "has-frame", FALSE, NULL);
    else
      g_object_set (button, "label", _ (buttons[i].label), "hexpand", TRUE, NULL);
    let_label_wrap (button);
    if ((buttons[i].situations & (BEFORE_LAST_STEP | AT_LAST_STEP)) != 0)
      gtk_size_group_add_widget (next_and_done, button);
    nim_widget_set_css_class (button, "suggested-action", buttons[i].kind == MAIN);
    gtk_box_append (GTK_BOX (self->buttons), button);
  }
}

static guint
find_situation (NimPlayState *state)
{
  guint mode = 1U << nim_play_state_get_mode (state);
  guint index;

  if ((mode & IN_GAME) != 0)
    return mode | (nim_play_state_is_hinting (state) ? AFTER_HINT : BEFORE_HINT);
  if (mode != IN (EXPLAINING))
    return mode;
  return mode |
         (nim_play_state_count_steps (state, &index) == 0 || nim_play_state_can_step (state, 1)
              ? BEFORE_LAST_STEP
              : AT_LAST_STEP);
}

/* The focus goes from Hint to Next Hint and from Next to Done, and otherwise to the board. */
static void
move_focus_on (NimPlayPage *self, GtkWidget *old, guint situations)
{
  GtkWidget *heir = gtk_widget_get_next_sibling (old);

  if ((situations & (BEFORE_HINT | BEFORE_LAST_STEP)) == 0 || !gtk_widget_get_visible (heir) ||
      !gtk_widget_grab_focus (heir))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nim_play_page_update_buttons (NimPlayPage *self, GtkWidget *focus)
{
  guint situation = find_situation (self->state);
  GtkWidget *button = gtk_widget_get_last_child (self->buttons);

  for (gsize i = G_N_ELEMENTS (buttons); i-- > 0; button = gtk_widget_get_prev_sibling (button)) {
    gboolean shown = (buttons[i].situations & situation) != 0;

    if (button == focus && !(shown && gtk_widget_get_sensitive (button)))
      move_focus_on (self, button, buttons[i].situations);
    gtk_widget_set_visible (button, shown);
  }
}

#include "ui/play/nim-game-heading.h"

#include "play/nim-play-state.h"
#include "play/nim-wording.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-opponent-menu.h"

struct _NimGameHeading {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *rule;
  char *rule_words;
  GtkWidget *players;
  GtkLabel *first;
  GtkLabel *score;
  GtkWidget *opponent;
  GtkLabel *second;
  GtkWidget *choice;
  GtkMenuButton *tools_button;
  GMenuModel *tools;
};

G_DEFINE_FINAL_TYPE (NimGameHeading, nim_game_heading, GTK_TYPE_BOX)

enum {
  PROP_STATE = 1,
};

static void
show_player (GtkLabel *label, GtkWidget *seat, NimPlayState *state, NimPlayer player)
{
  NimGame *game = nim_play_state_get_game (state);
  gboolean to_move = nim_play_state_get_mode (state) != NIM_PLAY_MODE_EDITING &&
                     !nim_game_is_over (game) &&
                     nim_game_get_player_at (game, nim_game_get_played (game)) == player;
  g_autofree char *words =
      to_move ? nim_wording_dup_turn (game) : nim_wording_dup_player (game, player);

  gtk_label_set_label (label, nim_game_is_computer (game, player)
                                  ? nim_opponent_menu_get_label (nim_game_get_opponent (game))
                                  : words);
  nim_widget_set_css_class (seat, "to-move", to_move);
}

static void
show_score (NimGameHeading *self, const NimRound *round)
{
  guint one = nim_round_count_wins (round, NIM_PLAYER_ONE);
  guint two = nim_round_count_wins (round, NIM_PLAYER_TWO);
  g_autofree char *score = g_strdup_printf ("%u–%u", one, two);

  gtk_label_set_label (self->score, score);
  gtk_widget_set_visible (GTK_WIDGET (self->score),
                          nim_round_is_between_friends (round) && one + two > 0);
}

static void
follow_state (NimGameHeading *self, GParamSpec *spec, NimPlayState *state)
{
  const NimRound *round = nim_play_state_get_round (state);

  show_player (self->first, GTK_WIDGET (self->first), state, NIM_PLAYER_ONE);
  show_player (self->second, self->opponent, state, NIM_PLAYER_TWO);
  nim_accessible_set_name (self->opponent, gtk_label_get_label (self->second));
  show_score (self, round);
  gtk_widget_set_visible (self->choice, round->choosing);
  gtk_widget_set_visible (self->players, !round->choosing);
}

/* A narrow window has no room for the name beside the players, so there it leads the rule. */
static void
adapt (gpointer widget, gboolean narrow)
{
  NimGameHeading *self = widget;
  const char *rule = self->rule_words != NULL ? self->rule_words : "";
  g_autofree char *markup =
      narrow ? g_markup_printf_escaped ("<b>%s</b> · %s", gtk_label_get_text (self->name), rule)
             : g_markup_escape_text (rule, -1);

  gtk_widget_set_visible (GTK_WIDGET (self->name), !narrow);
  gtk_label_set_markup (self->rule, markup);
}

/* A screen reader hears the rule of each new game. */
static void
follow_game (NimGameHeading *self, GParamSpec *spec, NimPlayState *state)
{
  g_autofree char *name = NULL;
  g_autofree char *rule = NULL;
  g_autofree char *words = NULL;

  g_object_get (state, "name", &name, "rule", &rule, NULL);
  words = g_strjoin ("\n", name, rule, NULL);
  if (g_strcmp0 (rule, self->rule_words) != 0)
    nim_announce (GTK_WIDGET (self), words);

  g_free (self->rule_words);
  self->rule_words = g_steal_pointer (&rule);
  gtk_label_set_label (self->name, name);
  adapt (self, nim_adaptive_is_narrow (self));
}

static void
on_menu_closed (NimGameHeading *self)
{
  g_signal_emit_by_name (self, "menu-closed");
}

static void
nim_game_heading_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimGameHeading *self = NIM_GAME_HEADING (object);
  NimPlayState *state = g_value_get_object (value);

  g_signal_connect_object (state, "notify::rule", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (state, "notify::step", G_CALLBACK (follow_state), self,
                           G_CONNECT_SWAPPED);
  follow_game (self, NULL, state);
  follow_state (self, NULL, state);
}

static void
nim_game_heading_finalize (GObject *object)
{
  g_free (NIM_GAME_HEADING (object)->rule_words);

  G_OBJECT_CLASS (nim_game_heading_parent_class)->finalize (object);
}

static void
nim_game_heading_class_init (NimGameHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_game_heading_finalize;
  G_OBJECT_CLASS (klass)->set_property = nim_game_heading_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_STATE,
      g_param_spec_object ("state", NULL, NULL, NIM_TYPE_PLAY_STATE, G_PARAM_WRITABLE));
  g_signal_new ("menu-closed", NIM_TYPE_GAME_HEADING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-game-heading.ui");
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, name);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, rule);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, players);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, first);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, score);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, opponent);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, second);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, choice);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, tools_button);
  gtk_widget_class_bind_template_child (widget_class, NimGameHeading, tools);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
}

static void
nim_game_heading_init (NimGameHeading *self)
{
  g_autoptr (GMenuModel) opponents = nim_opponent_menu_new ("play.opponent");

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_menu_button_fill_late (GTK_MENU_BUTTON (self->opponent), opponents);
  nim_menu_button_fill_late (self->tools_button, self->tools);
  nim_adaptive_watch (self, adapt);
}

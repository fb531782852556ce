#include "ui/play/nim-move-list.h"

#include <glib/gi18n.h>

#include "play/nim-wording.h"
#include "ui/nim-widgets.h"

struct _NimMoveList {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkAdjustment *adjustment;
  gboolean follow; /* Keep the newest move in view. */

  /* What the rows were made from. */
  NimPosition *last;
  NimOpponent opponent;
  gboolean reviewed;
};

G_DEFINE_FINAL_TYPE (NimMoveList, nim_move_list, ADW_TYPE_BIN)

static void
add_row (NimMoveList *self, const char *title, const char *subtitle, gboolean is_mistake)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  g_autofree char *name = g_strjoin (". ", title, subtitle, NULL);

  gtk_box_append (GTK_BOX (box), nim_label_new (title, "move"));
  if (subtitle != NULL)
    gtk_box_append (GTK_BOX (box), nim_label_new (subtitle, is_mistake ? "mistake" : "lead"));
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_append (self->list, row);
}

static char *
describe_effect (NimGame *game, const NimReview *review, guint played)
{
  g_autofree char *lead = nim_game_describe_lead (game, review, played);

  if (played == nim_review_find_losing_move (review))
    return g_strdup (_ ("✕ This move lost the game"));
  if (nim_review_is_mistake (review, played))
    return g_strdup (_ ("✕ This gave up a win"));
  return g_steal_pointer (&lead);
}

/* A row stands for the position from which its move was made, and the last for the end. */
static void
rebuild (NimMoveList *self, NimGame *game, const NimReview *review)
{
  guint length = nim_game_get_length (game);
  g_autofree char *end = nim_game_is_finished (game)
                             ? nim_game_describe_winner (game)
                             : g_strdup (length > 0 ? _ ("Now") : _ ("No moves yet"));
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint played = 0; played < length; played++) {
    g_autofree char *player =
        nim_game_describe_player (game, nim_game_get_player_at (game, played));
    const NimMove *move = nim_game_get_move_at (game, played);
    const NimPosition *before = nim_game_get_position_at (game, played);
    g_autofree char *cuts = nim_move_only_takes (move, before)
                                ? nim_move_dup_takes (move)
                                : nim_move_dup_words (move, before, NIM_PHRASE_PAST);
    /* Translators: a line of the move list, such as "3. You: 2 from row A". */
    g_autofree char *title = g_strdup_printf (_ ("%u. %s: %s"), played + 1, player, cuts);
    g_autofree char *effect = review != NULL ? describe_effect (game, review, played) : NULL;

    add_row (self, title, effect, review != NULL && nim_review_is_mistake (review, played));
  }
  add_row (self, end, NULL, FALSE);
}

void
nim_move_list_show (NimMoveList *self, NimGame *game, const NimReview *review)
{
  NimPosition *last = nim_game_get_position_at (game, nim_game_get_length (game));

  if (last != self->last || self->opponent != nim_game_get_opponent (game) ||
      self->reviewed != (review != NULL)) {
    g_clear_pointer (&self->last, nim_position_unref);
    self->last = nim_position_ref (last);
    self->opponent = nim_game_get_opponent (game);
    self->reviewed = review != NULL;
    rebuild (self, game, review);
  }

  self->follow = !nim_game_can_redo (game);
  gtk_list_box_select_row (
      self->list, gtk_list_box_get_row_at_index (self->list, (int) nim_game_get_played (game)));
}

static void
on_row_activated (NimMoveList *self, GtkListBoxRow *row)
{
  g_signal_emit_by_name (self, "chosen", (guint) gtk_list_box_row_get_index (row));
}

static void
on_resized (NimMoveList *self)
{
  if (self->follow)
    gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_upper (self->adjustment));
}

static void
nim_move_list_finalize (GObject *object)
{
  g_clear_pointer (&NIM_MOVE_LIST (object)->last, nim_position_unref);

  G_OBJECT_CLASS (nim_move_list_parent_class)->finalize (object);
}

static void
nim_move_list_class_init (NimMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_move_list_finalize;
  g_signal_new ("chosen", NIM_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, list);
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
}

static void
nim_move_list_init (NimMoveList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The end of a game: its ending on the felt, and the strip of its moves in the bar below. */

#include "game/nim-sites.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-play-page-private.h"

gboolean
nim_play_page_place_ending (NimPlayPage *self, GtkWidget *ending, GdkRectangle *place)
{
  GtkWidget *felt = GTK_WIDGET (self->board_and_ending);

  *place = (GdkRectangle){ 0, 0, gtk_widget_get_width (felt), gtk_widget_get_height (felt) };
  if (gtk_widget_get_visible (self->beside_board)) {
    place->width /= 2;
    place->x = gtk_widget_get_direction (felt) == GTK_TEXT_DIR_RTL ? 0 : place->width;
  }
  return TRUE;
}

static void
show_ending (NimPlayPage *self)
{
  g_autoptr (NimEnding) ending = nim_play_state_dup_ending (self->state);

  if (self->ending == NULL) {
    self->ending = g_object_new (NIM_TYPE_ENDING_CARD, NULL);
    gtk_overlay_add_overlay (self->board_and_ending, GTK_WIDGET (self->ending));
    gtk_overlay_set_measure_overlay (self->board_and_ending, GTK_WIDGET (self->ending), TRUE);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->ending), TRUE);
  nim_ending_card_show (self->ending, ending);
  gtk_widget_set_visible (self->play_again, ending->climb != NULL);
}

/* The ending takes the place of the board, and of its focus. Pieces that are left show why the game
 * ended, so they stay beside it if there is room. */
static void
update_card (NimPlayPage *self)
{
  GtkWidget *scroller = GTK_WIDGET (self->scroller);
  gboolean over = nim_play_page_is_in (self, NIM_PLAY_MODE_OVER);
  const NimPosition *position = nim_play_state_get_position (self->state);
  gboolean beside = over && !nim_adaptive_is_narrow (self) &&
                    (nim_sites_are_in (position) || nim_position_count_matches (position) > 0);
  gboolean moves_focus =
      over ? nim_play_page_has_focus_in (scroller) : nim_play_page_has_focus_in (self->ending);

  gtk_widget_set_visible (self->beside_board, beside);
  nim_widget_set_css_class (scroller, "cleared", over && !beside);
  gtk_widget_set_can_target (scroller, !over);
  gtk_widget_set_can_focus (scroller, !over);
  if (over)
    show_ending (self);
  if (moves_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!over && self->ending != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->ending), FALSE);
}

/* The strip keeps its place from the ending to the review, whose card comes in above it. */
static void
update_review_bar (NimPlayPage *self)
{
  const NimRound *round = nim_play_state_get_round (self->state);
  gboolean over = nim_play_page_is_in (self, NIM_PLAY_MODE_OVER);
  gboolean shown = nim_round_is_decided (round) &&
                   (over || nim_play_page_is_in (self, NIM_PLAY_MODE_LOOKING_BACK));

  if ((!shown && nim_play_page_has_focus_in (self->review_bar)) ||
      (!over && nim_play_page_has_focus_in (self->review_buttons)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->card), !over);
  gtk_widget_set_visible (self->review_bar, shown);
  gtk_widget_set_visible (self->review_buttons, over);
  nim_widget_set_css_class (self->review_bar, "alone", over);
  if (shown)
    nim_lead_strip_show (self->strip, round->game, nim_play_state_get_review (self->state),
                         nim_play_state_find_regret (self->state));
}

void
nim_play_page_update_ending (NimPlayPage *self)
{
  update_card (self);
  update_review_bar (self);
}

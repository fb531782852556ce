/* Shows what the hand has chosen, and turns it into a move. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "ui/board/nim-board-private.h"
#include "ui/nim-widgets.h"

static void
describe_row (NimBoard *self, guint row, const char *description)
{
  if (row < self->rows->len)
    gtk_accessible_update_property (self->rows->pdata[row], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    description, -1);
}

const NimMark *
nim_board_find_choice (NimBoard *self, guint row)
{
  for (guint i = 0; i < self->choices->len; i++) {
    if (g_array_index (self->choices, NimMark, i).cut.row == row)
      return &g_array_index (self->choices, NimMark, i);
  }

  return NULL;
}

static void
clear_mark (gpointer data)
{
  g_free (((NimMark *) data)->label);
}

static void
add_mark (NimBoard *self, const NimCut *cut, gboolean legal)
{
  const NimPosition *position = self->hand->position;
  NimMark mark = { .kind = legal ? NIM_MARK_CHOSEN : NIM_MARK_WRONG, .cut = *cut };

  if (legal)
    mark.label = nim_cut_dup_label (cut, position);
  else if (cut->taken == 0 && cut->kept < position->rows[cut->row])
    /* Translators: a label beside a place where the rules do not let one cut a row in two. */
    mark.label = g_strdup (_ ("cannot split here"));
  else if (position->parts[nim_position_find_part (position, cut->row)].n_rows > 1)
    /* The fault is in the rows together, and is named under them. */
    mark.label = nim_cut_dup_brief (cut, position, NIM_PHRASE_LISTED);
  else
    /* Translators: a label beside matches that the rules do not let one take. */
    mark.label = g_strdup_printf (_ ("cannot take %s"), NIM_GROUPED (cut->taken));
  g_array_append_val (self->choices, mark);
}

/* The move that @hand makes, or why it is none. */
static char *
dup_words (const NimHand *hand, gboolean *legal)
{
  g_autoptr (NimMove) move = nim_hand_dup_move (hand);
  g_autoptr (GError) error = NULL;

  *legal = move != NULL && nim_move_check (move, hand->position, &error);
  return *legal ? nim_move_dup_words (move, hand->position, NIM_PHRASE_ORDER)
                : g_strdup (error != NULL ? error->message : "");
}

/* The board keeps room for the bar while that is hidden. */
static void
show_bar (NimBoard *self, gboolean shown)
{
  gtk_widget_set_child_visible (self->bar, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
}

/* The bar is about what is held, since the pointer lets go of its cut on the way there. */
static gboolean
update_bar (NimBoard *self)
{
  gboolean legal;
  g_autofree char *words = dup_words (&(NimHand){ self->hand->position, self->hand->held }, &legal);

  if (self->bar != NULL) {
    gtk_label_set_text (self->bar_words, words);
    nim_widget_set_css_class (GTK_WIDGET (self->bar_words), "error", !legal);
    gtk_widget_set_sensitive (self->bar_take, legal);
    show_bar (self, self->hand->held->len > 0);
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  }

  return legal;
}

static void
show_choices (NimBoard *self)
{
  g_autoptr (GArray) old = self->choices; /* The rows point into it until they are shown again. */
  const NimHand *hand = self->hand;
  gboolean held_are_legal = update_bar (self);
  gboolean legal;
  g_autofree char *words = dup_words (hand, &legal);

  self->choices = g_array_new (FALSE, FALSE, sizeof (NimMark));
  g_array_set_clear_func (self->choices, clear_mark);
  if (hand->pointing)
    add_mark (self, &hand->pointed, legal);
  for (guint i = 0; i < hand->held->len; i++) {
    const NimCut *cut = &g_array_index (hand->held, NimCut, i);

    if (nim_board_find_choice (self, cut->row) == NULL)
      add_mark (self, cut, legal || held_are_legal);
  }

  for (guint i = 0; i < old->len; i++) {
    guint row = g_array_index (old, NimMark, i).cut.row;

    if (nim_board_find_choice (self, row) == NULL) {
      nim_board_show_line (self, row);
      describe_row (self, row, "");
    }
  }
  for (guint i = 0; i < self->choices->len; i++) {
    const NimMark *mark = &g_array_index (self->choices, NimMark, i);

    nim_board_show_line (self, mark->cut.row);
    describe_row (self, mark->cut.row, legal ? mark->label : words);
  }
}

void
nim_board_update_choice (NimBoard *self)
{
  /* A room is shown only what somebody chose, and not whatever the pointer happens to be over. */
  g_autoptr (NimMove) move =
      nim_hand_dup_move (self->hovering && self->projected_font > 0
                             ? &(NimHand){ self->hand->position, self->hand->held }
                             : self->hand);
  gboolean legal = move != NULL && nim_move_check (move, self->hand->position, NULL);

  if (self->hovering || nim_hand_is_empty (self->hand))
    self->typed_choice = FALSE;
  self->typing = NIM_TYPING_NOTHING;
  self->dragged = FALSE;
  show_choices (self);
  if (self->state != NULL)
    nim_board_preview_rows (self, legal ? move : NULL);
}

void
nim_board_point (NimBoard *self, const NimCut *cut)
{
  NimHand *hand = self->hand;

  if (hand == NULL ||
      (cut == NULL ? !hand->pointing : hand->pointing && nim_cut_equal (cut, &hand->pointed)))
    return;

  nim_hand_point (hand, cut);
  nim_board_update_choice (self);
}

void
nim_board_choose (NimBoard *self, const NimCut *cut)
{
  self->hovering = FALSE;
  nim_hand_choose (self->hand, cut);
  nim_board_update_choice (self);
}

void
nim_board_cancel_choice (NimBoard *self)
{
  nim_board_tell_views (self, nim_site_view_cancel);
  if (self->hand == NULL || nim_hand_is_empty (self->hand))
    return;

  nim_hand_clear (self->hand);
  nim_board_update_choice (self);
}

void
nim_board_clear_choice (NimBoard *self)
{
  self->typing = NIM_TYPING_NOTHING;
  self->typed_choice = FALSE;
  if (self->hand != NULL && !nim_hand_is_empty (self->hand)) {
    nim_hand_clear (self->hand);
    show_choices (self);
  }
  if (self->keypad != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->keypad));
}

void
nim_board_play_choice (NimBoard *self)
{
  g_autoptr (NimMove) move = nim_hand_dup_move (self->hand);

  if (move == NULL || self->state == NULL)
    return;

  /* An illegal choice stays marked while the state says why it is refused. */
  self->typing = NIM_TYPING_NOTHING;
  if (nim_move_check (move, self->hand->position, NULL))
    nim_board_clear_choice (self);
  nim_board_play_rows (self, move);
}

void
nim_board_refuse (NimBoard *self)
{
  if (self->state != NULL)
    nim_board_state_refuse (self->state, nim_board_state_get_lock (self->state));
}

static void
on_bar_take (NimBoard *self)
{
  nim_hand_point (self->hand, NULL);
  nim_board_play_choice (self);
}

static void
add_bar (NimBoard *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/nimbery/Nimbery/board/nim-move-bar.ui");

  self->bar = GTK_WIDGET (gtk_builder_get_object (builder, "bar"));
  self->bar_words = GTK_LABEL (gtk_builder_get_object (builder, "words"));
  self->bar_take = GTK_WIDGET (gtk_builder_get_object (builder, "take"));
  show_bar (self, FALSE);
  gtk_widget_set_parent (self->bar, GTK_WIDGET (self));
  g_signal_connect_swapped (self->bar_take, "clicked", G_CALLBACK (on_bar_take), self);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "cancel"), "clicked",
                            G_CALLBACK (nim_board_cancel_choice), self);
}

void
nim_board_renew_hand (NimBoard *self)
{
  NimPosition *position = self->frame->position;

  g_clear_pointer (&self->hand, nim_hand_free);
  self->hand = nim_hand_new (position);
  self->needs_bar = FALSE;
  for (guint i = 0; i < position->n_parts; i++)
    self->needs_bar |= nim_hand_can_hold (self->hand, position->parts[i].first_row);
  if (self->needs_bar && self->bar == NULL)
    add_bar (self);
}

#include "ui/play/games/nim-own-game-dialog.h"

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-row-rule.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-settings.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-rule-picker.h"

struct _NimOwnGameDialog {
  AdwWindow parent_instance;

  GtkWidget *start;
  NimThumbnail *picture;
  GtkLabel *note;
  GtkLabel *rule_title;
  GtkMenuButton *rule_button;
  NimRulePicker *picker;
  GtkEditable *rows;
  AdwComboRow *goal;
  AdwComboRow *starter;

  NimOpponent opponent;
  NimRule *rule;
  gboolean has_own_rows; /* The person typed them, so another rule keeps them if it can. */
};

G_DEFINE_FINAL_TYPE (NimOwnGameDialog, nim_own_game_dialog, ADW_TYPE_WINDOW)

static NimPosition *
read_position (NimOwnGameDialog *self, GError **error)
{
  g_autofree char *rows = g_strstrip (g_strdup (gtk_editable_get_text (self->rows)));
  g_autofree char *text =
      g_strdup_printf ("%s%s(%s)", adw_combo_row_get_selected (self->goal) == 1 ? "misere " : "",
                       self->rule->notation, rows);
  g_autoptr (NimPosition) position = NULL;

  if (*rows == '\0') {
    nim_fail (error, NIM_ERROR_SYNTAX, _ ("Type the position to start from."));
    return NULL;
  }

  position = nim_notation_parse (text, NIM_MAX_ROWS_ON_BOARD, NULL, error);
  if (position != NULL && nim_position_is_over (position)) {
    nim_fail (error, NIM_ERROR_LIMIT, _ ("Nobody can move in this position."));
    return NULL;
  }
  return g_steal_pointer (&position);
}

static void
show_position (NimOwnGameDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = read_position (self, &error);
  g_autofree char *note =
      position != NULL ? nim_rule_dup_summary (self->rule) : g_strdup (error->message);

  if (position != NULL)
    nim_thumbnail_set_position (self->picture, position);
  gtk_widget_set_opacity (GTK_WIDGET (self->picture), position != NULL ? 1 : 0.4);
  gtk_label_set_text (self->note, note);
  nim_widget_set_css_class (GTK_WIDGET (self->note), "error", position == NULL);
  nim_widget_set_css_class (GTK_WIDGET (self->rows), "error", position == NULL);
  gtk_widget_set_sensitive (self->start, position != NULL);
}

static void
on_rows_typed (NimOwnGameDialog *self)
{
  self->has_own_rows = TRUE;
  show_position (self);
}

/* What stands between the round brackets of an example under @rule. */
static char *
dup_example_rows (NimRule *rule)
{
  g_autoptr (NimPosition) example =
      nim_notation_parse (rule->klass->example, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);
  /* A board may depend on its rule, as the names of a graph's vertices do. */
  g_autoptr (NimPosition) position = rule->klass->sites != NULL
                                         ? nim_row_rule_apply (rule, example, 0)
                                         : nim_position_ref (example);
  g_autofree char *text = nim_position_to_string (position);
  const char *rows = strrchr (text, '(') + 1;
  GString *spaced = g_string_new_len (rows, (gssize) strcspn (rows, ")"));

  g_string_replace (spaced, ",", ", ", 0);
  return g_string_free (spaced, FALSE);
}

static void
on_rule_picked (NimOwnGameDialog *self, NimRule *rule)
{
  const char *title = _ (rule->klass->title);
  /* Translators: the placeholder is a rule's name, such as "Kayles". */
  g_autofree char *name = g_strdup_printf (_ ("Rule: %s"), title);
  g_autoptr (NimPosition) kept = NULL;

  g_clear_pointer (&self->rule, nim_rule_unref);
  self->rule = nim_rule_ref (rule);
  gtk_label_set_text (self->rule_title, title);
  nim_accessible_set_name (self->rule_button, name);

  kept = self->has_own_rows ? read_position (self, NULL) : NULL;
  if (kept == NULL) {
    g_autofree char *rows = dup_example_rows (rule);

    gtk_editable_set_text (self->rows, rows);
    self->has_own_rows = FALSE;
  }
  show_position (self);
}

static void
prepare_picker (GtkMenuButton *button, gpointer data)
{
  NimOwnGameDialog *self = data;

  nim_rule_picker_set_current (self->picker, self->rule);
}

static void
on_start (NimOwnGameDialog *self)
{
  gboolean computer_starts = adw_combo_row_get_selected (self->starter) == 1;
  g_autoptr (NimPosition) position = read_position (self, NULL);
  g_autoptr (NimGame) game = NULL;

  if (position == NULL) {
    nim_announce (GTK_WIDGET (self), gtk_label_get_text (self->note));
    return;
  }

  g_settings_set_boolean (nim_settings_get (), "computer-starts", computer_starts);
  g_settings_set_boolean (nim_settings_get (), "misere", position->misere);
  game = nim_game_new (position, self->opponent,
                       computer_starts && self->opponent != NIM_OPPONENT_NONE ? NIM_PLAYER_TWO
                                                                              : NIM_PLAYER_ONE);
  g_signal_emit_by_name (self, "start", game);
  gtk_window_close (GTK_WINDOW (self));
}

static void
nim_own_game_dialog_finalize (GObject *object)
{
  g_clear_pointer (&NIM_OWN_GAME_DIALOG (object)->rule, nim_rule_unref);

  G_OBJECT_CLASS (nim_own_game_dialog_parent_class)->finalize (object);
}

static void
nim_own_game_dialog_class_init (NimOwnGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_own_game_dialog_finalize;

  g_signal_new ("start", NIM_TYPE_OWN_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, NIM_TYPE_GAME);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (NIM_TYPE_ADAPTIVE_BIN);
  g_type_ensure (NIM_TYPE_RULE_PICKER);
  g_type_ensure (NIM_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/play/games/nim-own-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, note);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, rule_title);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, rule_button);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, picker);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, goal);
  gtk_widget_class_bind_template_child (widget_class, NimOwnGameDialog, starter);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popup);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_rows_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
nim_own_game_dialog_init (NimOwnGameDialog *self)
{
  GSettings *settings = nim_settings_get ();
  g_autoptr (NimRule) nim = nim_rule_new_nim ();

  gtk_widget_init_template (GTK_WIDGET (self));

  adw_combo_row_set_selected (self->goal, g_settings_get_boolean (settings, "misere") ? 1 : 0);
  adw_combo_row_set_selected (self->starter,
                              g_settings_get_boolean (settings, "computer-starts") ? 1 : 0);
  gtk_menu_button_set_create_popup_func (self->rule_button, prepare_picker, self, NULL);
  on_rule_picked (self, nim);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->rule_button));
}

GtkWindow *
nim_own_game_dialog_new (GtkWindow *parent, NimOpponent opponent)
{
  NimOwnGameDialog *self = g_object_new (NIM_TYPE_OWN_GAME_DIALOG, "transient-for", parent, NULL);

  self->opponent = opponent;
  gtk_widget_set_visible (GTK_WIDGET (self->starter), opponent != NIM_OPPONENT_NONE);
  return GTK_WINDOW (self);
}

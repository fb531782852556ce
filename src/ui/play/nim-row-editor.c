#include "ui/play/nim-row-editor.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-sites.h"
#include "play/nim-edit.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-rule-picker.h"

#define NARROW_RULE 11 /* In characters. */

struct _NimRowEditor {
  GtkBox parent_instance;

  GtkWidget *stepper;
  GtkWidget *fewer;
  GtkEditable *size;
  GtkWidget *more;
  GtkMenuButton *rule;
  GtkLabel *rule_label;
  GtkWidget *remove;

  NimPlayState *state;
  guint row;
  NimPosition *position;
  gboolean typing; /* The position came from the number that is being typed. */
};

G_DEFINE_FINAL_TYPE (NimRowEditor, nim_row_editor, GTK_TYPE_BOX)

/* Takes @result, and has @apply make it the draft. If it is NULL, this says @error instead. */
static void
finish (NimRowEditor *self, void (*apply) (NimPlayState *, NimPosition *), NimPosition *result,
        GError **error)
{
  g_autoptr (NimPosition) draft = result;

  if (draft != NULL)
    apply (self->state, draft);
  else
    nim_board_state_refuse (NIM_BOARD_STATE (self->state), (*error)->message);
}

static gboolean
read_size (NimRowEditor *self, guint64 *size)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->size)));

  /* Typing over a number empties the entry for a moment, which must not empty the row. */
  *size = self->position->rows[self->row];
  return *text == '\0' || g_ascii_string_to_unsigned (text, 10, 0, NIM_MAX_MATCHES, size, NULL);
}

/* All the keystrokes of one number are undone together. */
static void
type_size (NimRowEditor *self, guint64 size)
{
  g_autoptr (GError) error = NULL;

  finish (self, self->typing ? nim_play_state_amend : nim_play_state_edit,
          nim_edit_set_size (self->position, self->row, size, &error), &error);
  self->typing = self->typing || error == NULL;
}

static void
on_size_changed (NimRowEditor *self)
{
  guint64 size;
  gboolean valid = read_size (self, &size);

  nim_widget_set_css_class (GTK_WIDGET (self->size), "error", !valid);
  if (!valid)
    nim_board_state_refuse (NIM_BOARD_STATE (self->state),
                            _ ("A row holds a whole number of matches, up to 10^18"));
  else if (size != self->position->rows[self->row])
    type_size (self, size);
}

static void
show_size (NimRowEditor *self)
{
  const char *size = NIM_NUMBER (self->position->rows[self->row]);

  if (!g_str_equal (size, gtk_editable_get_text (self->size)))
    gtk_editable_set_text (self->size, size);
}

static void
on_size_left (NimRowEditor *self)
{
  self->typing = FALSE;
  show_size (self);
}

static void
on_step (NimRowEditor *self, GtkWidget *button)
{
  guint64 size = self->position->rows[self->row];
  g_autoptr (GError) error = NULL;

  size = button == self->more ? MIN (size + 1, NIM_MAX_MATCHES) : MAX (size, 1) - 1;
  finish (self, nim_play_state_edit, nim_edit_set_size (self->position, self->row, size, &error),
          &error);
}

static void
on_remove (NimRowEditor *self)
{
  g_autoptr (GError) error = NULL;

  finish (self, nim_play_state_edit, nim_edit_remove_row (self->position, self->row, &error),
          &error);
}

static void
on_rule_picked (NimRowEditor *self, NimRule *rule)
{
  g_autoptr (GError) error = NULL;

  finish (self, nim_play_state_edit, nim_edit_set_rule (self->position, self->row, rule, &error),
          &error);
}

/* A board may have 200 editors, so each makes its picker only when it is wanted. */
static void
create_picker (GtkMenuButton *button, gpointer data)
{
  NimRowEditor *self = data;

  if (gtk_menu_button_get_popover (button) == NULL) {
    GtkWidget *picker = g_object_new (NIM_TYPE_RULE_PICKER, "halign", GTK_ALIGN_END, NULL);

    g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_rule_picked), self);
    gtk_menu_button_set_popover (button, picker);
  }
  nim_rule_picker_set_current (NIM_RULE_PICKER (gtk_menu_button_get_popover (button)),
                               nim_position_get_rule (self->position, self->row));
}

static void
name_for_row (NimRowEditor *self, const char *name)
{
  /* Translators: %s is a row's letter. */
  nim_widget_take_name (self->fewer, g_strdup_printf (_ ("One Fewer in Row %s"), name));
  nim_widget_take_name (GTK_WIDGET (self->size), g_strdup_printf (_ ("Matches in Row %s"), name));
  /* Translators: %s is a row's letter. */
  nim_widget_take_name (self->more, g_strdup_printf (_ ("One More in Row %s"), name));
  /* Translators: %s is a row's letter. */
  nim_widget_take_name (GTK_WIDGET (self->rule), g_strdup_printf (_ ("Rule of Row %s"), name));
  /* Translators: %s is a row's letter. */
  nim_widget_take_name (self->remove, g_strdup_printf (_ ("Remove Row %s"), name));
}

static void
name_for_board (NimRowEditor *self, const char *name)
{
  /* Translators: %s is the letter of a board with coins, tokens or chocolate. */
  nim_widget_take_name (GTK_WIDGET (self->rule), g_strdup_printf (_ ("Rule of Board %s"), name));
  /* Translators: %s is the letter of a board with coins, tokens or chocolate. */
  nim_widget_take_name (self->remove, g_strdup_printf (_ ("Remove Board %s"), name));
}

void
nim_row_editor_show (NimRowEditor *self, NimPosition *position)
{
  const NimPart *part = nim_position_get_part (position, self->row);
  gboolean has_sites = nim_part_has_sites (part);
  g_autofree char *rule =
      has_sites ? g_strdup (_ (part->rule->klass->title)) : nim_rule_dup_label (part->rule);
  guint64 typed;

  if (self->position == position)
    return;

  g_clear_pointer (&self->position, nim_position_unref);
  self->position = nim_position_ref (position);
  self->typing = FALSE;
  gtk_label_set_text (self->rule_label, rule);
  gtk_label_set_ellipsize (self->rule_label,
                           has_sites ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  (has_sites ? name_for_board : name_for_row) (self, NIM_PART_ROW_NAME (part, self->row));

  /* A board is edited on its sites, and has one editor for its rule. */
  gtk_widget_set_visible (GTK_WIDGET (self), !has_sites || self->row == part->first_row);
  gtk_widget_set_visible (self->stepper, !has_sites);

  /* Text that already means this size stays as it was typed, and so does the cursor. */
  if (gtk_editable_get_text (self->size)[0] == '\0' || !read_size (self, &typed) ||
      typed != position->rows[self->row])
    show_size (self);
}

static void
nim_row_editor_finalize (GObject *object)
{
  g_clear_pointer (&NIM_ROW_EDITOR (object)->position, nim_position_unref);

  G_OBJECT_CLASS (nim_row_editor_parent_class)->finalize (object);
}

static void
nim_row_editor_class_init (NimRowEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_row_editor_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-row-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, fewer);
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, stepper);
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, size);
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, more);
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, rule);
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, rule_label);
  gtk_widget_class_bind_template_child (widget_class, NimRowEditor, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_left);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
nim_row_editor_init (NimRowEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->rule, create_picker, self, NULL);
  nim_adaptive_stack (self);
  nim_adaptive_set (self->rule_label, "width-chars", NARROW_RULE, "max-width-chars", NARROW_RULE,
                    NULL);
}

NimRowEditor *
nim_row_editor_new (NimPlayState *state, guint row)
{
  NimRowEditor *self = g_object_new (NIM_TYPE_ROW_EDITOR, NULL);

  self->state = state;
  self->row = row;

  return self;
}

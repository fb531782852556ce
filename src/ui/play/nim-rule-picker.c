#include "ui/play/nim-rule-picker.h"

#include <glib/gi18n.h>

#include "game/nim-move-words.h"
#include "game/nim-sites.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-row-rule.h"
#include "sequence/nim-sequence.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-grid-view.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

#define SHOWN_VALUES 13
/* A condition is tried on this many sizes at each key, for a few milliseconds at most. */
#define TRIED_SIZES 256
#define TRIAL_BUDGET 3000000U
#define EXAMPLE_MOVES 12
#define NARROW_LIST_HEIGHT 180

struct _NimRulePicker {
  GtkPopover parent_instance;

  GtkWidget *rules;
  GtkListBox *list;
  GtkLabel *title;
  GtkWidget *use;
  GtkLabel *summary;
  GtkWidget *editor;
  GtkLabel *opening;
  GtkEditable *parameter;
  GtkLabel *reading;
  NimGridView *values;
  GtkWidget *example;
  NimThumbnail *before;
  NimThumbnail *after;
  GtkLabel *caption;

  GtkListBoxRow *row; /* The one on show. It holds its class, and what was last typed for it. */
  NimRule *rule;      /* NULL while the text cannot be read. */
  NimGrid *strip;     /* Its first values, or NULL if it has none to show. */
};

G_DEFINE_FINAL_TYPE (NimRulePicker, nim_rule_picker, GTK_TYPE_POPOVER)

static const NimRuleClass *
get_class (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "class");
}

static void
show_values (NimRulePicker *self)
{
  g_autoptr (NimGrid) old = g_steal_pointer (&self->strip);
  guint64 values[SHOWN_VALUES];

  if (self->rule != NULL && self->rule->klass->has_sequence &&
      nim_sequence_copy (self->rule->sequence, 0, SHOWN_VALUES, values) == SHOWN_VALUES) {
    self->strip = nim_grid_new_strip (SHOWN_VALUES, _ ("value"));
    for (guint size = 0; size < SHOWN_VALUES; size++) {
      nim_cell_fill_value (&self->strip->cells[size], values[size]);
      /* Translators: %u is a row's size. */
      self->strip->cells[size].name = g_strdup_printf (_ ("Size %u"), size);
    }
  }
  nim_grid_view_set_grid (self->values, self->strip);
  nim_grid_view_update (self->values);
}

/* Of the first few moves, the one that changes the most rows and leaves the most rows standing. */
static NimMove *
choose_example_move (const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };
  NimMove *chosen = NULL;
  guint best = 0;

  for (guint i = 0; i < EXAMPLE_MOVES && nim_move_iter_next (&iter); i++) {
    g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, position);
    guint merit = iter.move->n_cuts;

    for (guint row = 0; row < result->n_rows; row++)
      merit += result->rows[row] > 0;

    if (merit > best || (merit == best && i < 3)) {
      g_clear_pointer (&chosen, nim_move_free);
      chosen = nim_move_copy (iter.move);
      best = merit;
    }
  }

  return chosen;
}

/* One game under @rule; or NULL if its board is too large to draw. */
static NimPosition *
dup_example (NimRule *rule)
{
  g_autoptr (NimPosition) sample =
      nim_notation_parse (rule->klass->example, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);
  g_autoptr (NimPosition) first = nim_position_new (sample->parts, 1, FALSE);
  g_autoptr (NimPosition) example = nim_row_rule_apply (rule, first, 0);

  if (nim_part_has_sites (example->parts) && !nim_sites_check_size (example->parts, NULL))
    return NULL;
  return g_steal_pointer (&example);
}

static void
show_example (NimRulePicker *self)
{
  g_autoptr (NimPosition) before = self->rule != NULL ? dup_example (self->rule) : NULL;
  g_autoptr (NimPosition) after = NULL;
  g_autoptr (NimMove) move = before != NULL ? choose_example_move (before) : NULL;
  g_autofree char *words = NULL;
  g_autofree char *caption = NULL;

  gtk_widget_set_visible (self->example, move != NULL);
  if (move == NULL)
    return;

  after = nim_move_dup_result (move, before);
  words = nim_move_dup_words (move, before, NIM_PHRASE_ORDER);
  /* Translators: %s is a move, such as "Take 2 from row A". */
  caption = g_strdup_printf (_ ("For example: %s"), words);
  nim_thumbnail_set_position (self->before, before);
  nim_thumbnail_set_position (self->after, after);
  gtk_label_set_text (self->caption, caption);
}

/* What stands between the braces of @text, which need not be closed yet; or NULL if it has none. */
static char *
dup_parameter (const char *text)
{
  const char *brace = strchr (text, '{');

  return brace != NULL ? g_strndup (brace + 1, strcspn (brace + 1, "}")) : NULL;
}

/* Accepts the whole rule, such as sub{1,2}, as well as what goes between its braces. */
static char *
dup_typed_parameter (const NimRuleClass *klass, const char *typed)
{
  const char *rest =
      g_str_has_prefix (typed, klass->keyword) ? typed + strlen (klass->keyword) : typed;

  return *rest == '{' && strcspn (rest, "}") + 1 >= strlen (rest) ? dup_parameter (rest)
                                                                  : g_strdup (typed);
}

static NimRule *
read_rule (const NimRuleClass *klass, const char *typed, GError **error)
{
  g_autofree char *parameter = dup_typed_parameter (klass, typed);
  NimSpan where;
  g_autoptr (NimRule) rule =
      nim_rule_parse (klass, klass->parameter_example != NULL ? parameter : NULL, &where, error);

  if (rule != NULL && klass->has_sequence) {
    NimSequence *sequence = rule->sequence;

    nim_sequence_extend (sequence, TRIED_SIZES, &(NimBudget){ TRIAL_BUDGET });
    if (!nim_sequence_check (sequence, error))
      return NULL;
  }

  return g_steal_pointer (&rule);
}

static void
on_typed (NimRulePicker *self)
{
  const char *typed = gtk_editable_get_text (self->parameter);
  g_autoptr (GError) error = NULL;
  g_autofree char *words = NULL;

  g_object_set_data_full (G_OBJECT (self->row), "typed", g_strdup (typed), g_free);
  g_clear_pointer (&self->rule, nim_rule_unref);
  self->rule = read_rule (get_class (self->row), typed, &error);
  words = self->rule != NULL ? nim_rule_dup_summary (self->rule) : g_strdup (error->message);

  gtk_label_set_text (self->reading, words);
  gtk_widget_set_visible (GTK_WIDGET (self->reading),
                          !g_str_equal (words, gtk_label_get_text (self->summary)));
  nim_widget_set_css_class (GTK_WIDGET (self->reading), "error", error != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->parameter),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  gtk_widget_set_sensitive (self->use, self->rule != NULL);
  show_values (self);
  show_example (self);
}

static void
on_row_selected (NimRulePicker *self, GtkListBoxRow *row)
{
  const NimRuleClass *klass;
  g_autofree char *opening = NULL;
  const char *typed;

  if (row == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  self->row = row;
  klass = get_class (row);
  typed = g_object_get_data (G_OBJECT (row), "typed");
  opening = g_strconcat (klass->keyword, "{", NULL);
  gtk_label_set_text (self->title, _ (klass->title));
  gtk_label_set_text (self->summary, _ (klass->summary));
  gtk_label_set_text (self->opening, opening);
  gtk_widget_set_visible (self->editor, klass->parameter_example != NULL);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->parameter), klass->parameter_example);

  g_signal_handlers_block_by_func (self->parameter, on_typed, self);
  gtk_editable_set_text (self->parameter, typed != NULL ? typed : "");
  g_signal_handlers_unblock_by_func (self->parameter, on_typed, self);
  on_typed (self);
}

static void
on_use (NimRulePicker *self)
{
  g_autoptr (NimRule) rule = self->rule != NULL ? nim_rule_ref (self->rule) : NULL;

  if (rule == NULL) {
    nim_announce (GTK_WIDGET (self), gtk_label_get_text (self->reading));
    return;
  }

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit_by_name (self, "picked", rule);
}

static void
on_row_activated (NimRulePicker *self, GtkListBoxRow *row)
{
  if (get_class (row)->parameter_example != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->parameter));
  else
    on_use (self);
}

static void
add_class (NimRulePicker *self, const NimRuleClass *klass)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "visible",
                                  FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (klass->title), "xalign",
                                               0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), tick);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (klass->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (klass->summary), -1);
  g_object_set_data (G_OBJECT (row), "class", (gpointer) klass);
  g_object_set_data (G_OBJECT (row), "tick", tick);
  g_object_set_data_full (G_OBJECT (row), "typed", g_strdup (klass->parameter_example), g_free);
  gtk_list_box_append (self->list, row);
}

void
nim_rule_picker_set_current (NimRulePicker *self, const NimRule *rule)
{
  GtkListBoxRow *row;

  gtk_list_box_unselect_all (self->list);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++) {
    gboolean current = get_class (row) == rule->klass;

    gtk_widget_set_visible (g_object_get_data (G_OBJECT (row), "tick"), current);
    if (current) {
      g_object_set_data_full (G_OBJECT (row), "typed", dup_parameter (rule->notation), g_free);
      gtk_list_box_select_row (self->list, row);
      on_row_selected (self, row);
    }
  }
}

void
nim_rule_picker_offer_one_row_only (NimRulePicker *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), get_class (row)->has_sequence);
  nim_list_box_page_to_ends (self->list);
}

static void
nim_rule_picker_show (GtkWidget *widget)
{
  GtkListBoxRow *row = NIM_RULE_PICKER (widget)->row;

  GTK_WIDGET_CLASS (nim_rule_picker_parent_class)->show (widget);
  if (row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
nim_rule_picker_finalize (GObject *object)
{
  g_clear_pointer (&NIM_RULE_PICKER (object)->rule, nim_rule_unref);
  g_clear_pointer (&NIM_RULE_PICKER (object)->strip, nim_grid_free);

  G_OBJECT_CLASS (nim_rule_picker_parent_class)->finalize (object);
}

static void
nim_rule_picker_class_init (NimRulePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_rule_picker_finalize;
  widget_class->show = nim_rule_picker_show;

  g_signal_new ("picked", NIM_TYPE_RULE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  g_type_ensure (NIM_TYPE_GRID_VIEW);
  g_type_ensure (NIM_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-rule-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, rules);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, list);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, title);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, use);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, summary);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, editor);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, opening);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, parameter);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, reading);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, values);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, example);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, before);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, after);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
}

static void
nim_rule_picker_init (NimRulePicker *self)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  gtk_widget_init_template (GTK_WIDGET (self));

  nim_widget_keep_left_to_right (self->editor);
  nim_adaptive_set (gtk_popover_get_child (GTK_POPOVER (self)), "orientation",
                    GTK_ORIENTATION_VERTICAL, NULL);
  nim_adaptive_set (self->rules, "max-content-height", NARROW_LIST_HEIGHT, NULL);

  for (guint i = 0; i < n_classes; i++)
    add_class (self, classes[i]);
}

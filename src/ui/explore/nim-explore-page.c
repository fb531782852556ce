#include "ui/explore/nim-explore-page.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explore/nim-explore-state.h"
#include "rules/notation/nim-row-rule.h"
#include "ui/explore/nim-chart-export.h"
#include "ui/explore/nim-chart-view.h"
#include "ui/nim-activity.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-card.h"
#include "ui/nim-settings.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-rule-picker.h"

struct _NimExplorePage {
  GtkBox parent_instance;

  NimExploreState *state;
  GtkWidget *header;
  GtkMenuButton *rule;
  NimRulePicker *picker;
  GtkWidget *controls;
  GtkWidget *views;
  GtkWidget *panel;
  GtkWidget *headline;
  GtkLabel *reason;
  GtkToggleButton *unfold;
  GtkWidget *search_buttons;
  GtkWidget *tools[NIM_N_CHART_KINDS];
  GtkAdjustment *columns;
  NimChartView *view;
  NimCard *card;
  GtkEditable *size;

  GSimpleActionGroup *actions;
  NimSeries *series;
};

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimExplorePage, nim_explore_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

/* A narrow window leaves the chart what room it can. Only the start of the reason shows until it is
 * unfolded, and the tools stand beside the verdict unless they have words. */
static void
arrange_findings (NimExplorePage *self)
{
  gboolean narrow = nim_adaptive_is_narrow (self);
  gboolean folded = narrow && !gtk_toggle_button_get_active (self->unfold);
  gboolean stacked = narrow && nim_chart_view_get_kind (self->view) == NIM_CHART_TABLE;

  gtk_widget_set_visible (GTK_WIDGET (self->unfold), narrow);
  g_object_set (self->reason, "wrap", !folded, "ellipsize",
                folded ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->headline),
                                  stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
adapt (gpointer self, gboolean narrow)
{
  arrange_findings (self);
}

static void
update_tools (NimExplorePage *self)
{
  NimChartKind shown = nim_chart_view_get_kind (self->view);

  for (NimChartKind kind = 0; kind < NIM_N_CHART_KINDS; kind++) {
    if (kind != shown && gtk_widget_get_focus_child (self->tools[kind]) != NULL)
      gtk_widget_grab_focus (GTK_WIDGET (self->view));
    gtk_widget_set_visible (self->tools[kind], kind == shown);
  }
  arrange_findings (self);
  nim_action_enable (self->actions, "line-up", nim_chart_view_can_line_up (self->view));
}

static void
update_view (NimExplorePage *self)
{
  GBytes *values = nim_explore_state_get_values (self->state);
  NimPeriod period = nim_explore_state_get_proof (self->state)->period;
  const NimOptions *options = nim_explore_state_get_options (self->state);
  g_autoptr (NimSeries) earlier = NULL;

  if (self->series == NULL || self->series->count * sizeof (guint32) != g_bytes_get_size (values) ||
      self->series->period.period != period.period) {
    earlier = self->series;
    self->series =
        nim_series_new (nim_explore_state_get_rule (self->state), values, period, earlier);
  }

  nim_chart_view_show (self->view,
                       &(NimChart){ .series = self->series,
                                    .chosen = nim_explore_state_get_chosen (self->state),
                                    .options = options != NULL ? options->list : NULL,
                                    .all_options = options != NULL && options->complete });
}

static void
on_verdict_changed (GtkLabel *verdict)
{
  nim_announce (GTK_WIDGET (verdict), gtk_label_get_text (verdict));
}

/* Stop or Look Further is about to be hidden. */
static void
on_searching_changed (NimExplorePage *self)
{
  if (gtk_widget_get_focus_child (self->search_buttons) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static gboolean
read_size (NimExplorePage *self, guint64 *size)
{
  const char *text = gtk_editable_get_text (self->size);
  g_autoptr (GString) digits = g_string_new (NULL);
  g_auto (GStrv) power = NULL;
  guint64 base, exponent;

  /* A long number is easier to type in groups, or as a power. */
  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c)) {
    if (!g_unichar_isspace (g_utf8_get_char (c)))
      g_string_append_unichar (digits, g_utf8_get_char (c));
  }
  power = g_strsplit (digits->str, "^", 2);
  if (power[0] == NULL ||
      !g_ascii_string_to_unsigned (power[0], 10, 0, NIM_MAX_MATCHES, &base, NULL) ||
      !g_ascii_string_to_unsigned (power[1] != NULL ? power[1] : "1", 10, 0, 64, &exponent, NULL))
    return FALSE;

  for (*size = 1; exponent > 0; exponent--) {
    if (!g_uint64_checked_mul (size, *size, base))
      return FALSE;
  }
  return *size <= NIM_MAX_MATCHES;
}

static void
update_card (NimExplorePage *self)
{
  const char *typed = gtk_editable_get_text (self->size);
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;
  guint64 size;
  gboolean refused = *typed != '\0' && !g_str_has_suffix (typed, "^") && !read_size (self, &size);

  nim_widget_set_css_class (GTK_WIDGET (self->size), "error", refused);
  nim_action_enable (self->actions, "play", !refused);
  if (refused) {
    nim_card_say (self->card, _ ("That is not a size"),
                  _ ("A row holds a whole number of matches, up to 10^18"));
    return;
  }

  g_object_get (self->state, "chosen-title", &title, "chosen-text", &text, NULL);
  nim_card_say (self->card, title, text);
}

static void
show_chosen (NimExplorePage *self)
{
  update_view (self);
  update_tools (self);
  update_card (self);
}

static void
on_size_typed (NimExplorePage *self)
{
  guint64 size;

  if (read_size (self, &size))
    nim_explore_state_choose (self->state, size);
  update_card (self);
}

/* Text that already means the chosen size, such as 10^6, stays as it was typed. */
static void
show_size (NimExplorePage *self)
{
  guint64 chosen = nim_explore_state_get_chosen (self->state);
  guint64 typed;

  if (!read_size (self, &typed) || typed != chosen)
    gtk_editable_set_text (self->size, NIM_NUMBER (chosen));
}

static void
on_chosen (NimExplorePage *self, guint64 size)
{
  nim_explore_state_choose (self->state, size);
  show_size (self);
}

static void
on_digit_typed (NimExplorePage *self, const char *digit)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->size));
  gtk_editable_set_text (self->size, digit);
  gtk_editable_set_position (self->size, -1);
}

static gboolean
nim_explore_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_EXPLORE_PAGE (widget)->view));
}

/* The chart's focus ring goes round the whole felt. */
static void
on_view_focused (NimExplorePage *self)
{
  nim_widget_set_css_class (self->panel, "focused", gtk_widget_has_focus (GTK_WIDGET (self->view)));
}

static void
explore (NimExplorePage *self, NimRule *rule)
{
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;

  g_clear_pointer (&self->series, nim_series_unref);
  nim_explore_state_set_rule (self->state, rule);

  g_object_get (self->state, "rule-name", &name, NULL);
  /* Translators: names a button. %s is like "Kayles" or "take 1 or 2". */
  label = g_strdup_printf (_ ("Rule: %s"), name);
  nim_accessible_set_name (self->rule, label);
}

static void
on_rule_picked (NimExplorePage *self, NimRule *rule)
{
  g_settings_set_string (nim_settings_get (), "explored-rule", rule->notation);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  explore (self, rule);
}

static void
on_picker_wanted (GtkMenuButton *button, gpointer data)
{
  NimExplorePage *self = data;

  nim_rule_picker_set_current (self->picker, nim_explore_state_get_rule (self->state));
}

static NimChart *
dup_chart (NimExplorePage *self, NimChartKind kind)
{
  NimRule *rule = nim_explore_state_get_rule (self->state);
  g_autofree char *name = rule->klass->parameter_example != NULL
                              ? nim_excerpt (rule->notation, strlen (rule->notation))
                              : g_strdup (_ (rule->klass->title));
  g_autofree char *headline = NULL;
  g_autofree char *sentence = NULL;
  g_autofree char *title = NULL;

  if (kind == NIM_CHART_STRIP)
    g_object_get (self->state, "chosen-title", &headline, "chosen-text", &sentence, NULL);
  else
    g_object_get (self->state, "period-title", &headline, "period-text", &sentence, NULL);
  /* Translators: the name of a rule, and then a heading such as "Period 12 from size 71 on". */
  title = g_strdup_printf (_ ("%s: %s"), name, headline);

  return nim_chart_view_dup_chart (self->view, kind, title, sentence);
}

static void
on_export (GSimpleAction *action, GVariant *extension, gpointer data)
{
  NimExplorePage *self = data;
  g_autoptr (NimChart) chart = dup_chart (self, nim_chart_view_get_kind (self->view));

  nim_chart_export (GTK_WIDGET (self->view), chart, g_variant_get_string (extension, NULL));
}

static void
on_turn (GSimpleAction *action, GVariant *direction, gpointer data)
{
  nim_chart_view_turn_page (NIM_EXPLORE_PAGE (data)->view, g_variant_get_int32 (direction));
}

static void
on_zoom (GSimpleAction *action, GVariant *factor, gpointer data)
{
  nim_chart_view_zoom (NIM_EXPLORE_PAGE (data)->view, g_variant_get_double (factor));
}

static NimPosition *
dup_position (NimExplorePage *self)
{
  guint64 size = nim_explore_state_get_chosen (self->state);

  return nim_position_new_rows (nim_explore_state_get_rule (self->state), &size, 1, FALSE);
}

static void
play (NimExplorePage *self)
{
  g_autoptr (NimPosition) position = dup_position (self);
  g_autofree char *notation = nim_position_to_string (position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s", notation);
}

static void
stop (NimExplorePage *self)
{
  nim_explore_state_stop (self->state);
}

static void
look_further (NimExplorePage *self)
{
  nim_explore_state_look_further (self->state);
}

static void
line_up (NimExplorePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  nim_chart_view_line_up (self->view);
}

static void
pick_rule (NimExplorePage *self)
{
  gtk_menu_button_popup (self->rule);
}

static void
add_actions (NimExplorePage *self)
{
  static const NimCommand commands[] = {
    { "play", G_CALLBACK (play), "<Control>Return" },
    { "stop", G_CALLBACK (stop), "Escape" },
    { "further", G_CALLBACK (look_further) },
    { "line-up", G_CALLBACK (line_up) },
    { "pick-rule", G_CALLBACK (pick_rule), "<Control>l" },
  };
  static const GActionEntry entries[] = {
    { "export", on_export, "s" },
    { "turn", on_turn, "i" },
    { "zoom", on_zoom, "d" },
  };
  g_autoptr (GPropertyAction) view = g_property_action_new ("view", self->view, "kind");

  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "explore", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (view));
  nim_actions_bind (self->actions, "stop", self->state, "searching");
  nim_actions_bind (self->actions, "further", self->state, "can-look-further");
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  subject->position = dup_position (NIM_EXPLORE_PAGE (activity));
  subject->slide =
      nim_slide_new_of_kind (NIM_SLIDE_VALUES, subject->position->parts[0].rule->notation, NULL);
  subject->is_chart = TRUE;
  subject->help_page = "explore";
}

/* The chart on screen comes first, and then the others, from the nearest look to the widest. */
static NimTalk *
new_talk (NimActivity *activity, gboolean from_here, char **title)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (activity);
  g_autoptr (GPtrArray) charts = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_chart_unref);
  NimChartKind shown = nim_chart_view_get_kind (self->view);

  for (NimChartKind kind = 0; kind < NIM_N_CHART_KINDS; kind++)
    g_ptr_array_insert (charts, kind == shown ? 0 : -1, dup_chart (self, kind));
  return nim_talk_new (nim_cues_from_charts (charts), 0);
}

static GtkWidget *
get_header (NimActivity *activity)
{
  return NIM_EXPLORE_PAGE (activity)->header;
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->get_header = get_header;
  iface->describe = describe;
  iface->new_talk = new_talk;
}

static void
nim_explore_page_dispose (GObject *object)
{
  NimExplorePage *self = NIM_EXPLORE_PAGE (object);

  g_clear_pointer (&self->series, nim_series_unref);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "explore", NULL);

  G_OBJECT_CLASS (nim_explore_page_parent_class)->dispose (object);
}

static void
nim_explore_page_class_init (NimExplorePageClass *klass)
{
  static const char *const tools[] = { "strip_tools", "table_tools", "plot_tools" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_explore_page_dispose;
  widget_class->grab_focus = nim_explore_page_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_CARD);
  g_type_ensure (NIM_TYPE_CHART_VIEW);
  g_type_ensure (NIM_TYPE_EXPLORE_STATE);
  g_type_ensure (NIM_TYPE_RULE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/explore/nim-explore-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, state);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, header);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, rule);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, picker);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, controls);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, views);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, panel);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, headline);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, reason);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, unfold);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, search_buttons);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, columns);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, view);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, card);
  gtk_widget_class_bind_template_child (widget_class, NimExplorePage, size);
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    gtk_widget_class_bind_template_child_full (widget_class, tools[i], FALSE,
                                               G_STRUCT_OFFSET (NimExplorePage, tools) +
                                                   (gssize) (i * sizeof (GtkWidget *)));
  gtk_widget_class_bind_template_callback (widget_class, on_rule_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_digit_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_view_focused);
  gtk_widget_class_bind_template_callback (widget_class, update_tools);
  gtk_widget_class_bind_template_callback (widget_class, arrange_findings);
  gtk_widget_class_bind_template_callback (widget_class, on_verdict_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_searching_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_size);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
  gtk_widget_class_bind_template_callback (widget_class, nim_explore_page_grab_focus);
}

static void
nim_explore_page_init (NimExplorePage *self)
{
  g_autofree char *stored = g_settings_get_string (nim_settings_get (), "explored-rule");
  g_autoptr (NimRule) rule =
      nim_row_rule_parse (stored, &(NimReading){ NIM_MAX_ROWS, .is_version_1 = TRUE }, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);
  nim_adaptive_stack (self->controls);
  nim_adaptive_watch (self, adapt);
  nim_adaptive_set (self->views, "hexpand", TRUE, NULL);
  /* The strip is never mirrored, so neither are the arrows that move it. */
  nim_widget_keep_left_to_right (self->tools[NIM_CHART_STRIP]);
  nim_rule_picker_offer_one_row_only (self->picker);
  gtk_menu_button_set_create_popup_func (self->rule, on_picker_wanted, self, NULL);
  gtk_adjustment_set_upper (self->columns, NIM_CHART_MAX_COLUMNS);
  g_object_bind_property (self->view, "columns", self->columns, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  explore (self, rule != NULL ? rule : nim_explore_state_get_rule (self->state));
}

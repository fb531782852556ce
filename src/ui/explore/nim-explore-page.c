/* Keeps the page's widgets in step with its state. */

#include <glib/gi18n.h>

#include "rules/notation/nim-row-rule.h"
#include "ui/explore/nim-explore-page-private.h"
#include "ui/nim-activity.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-settings.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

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

static void
show_chosen (NimExplorePage *self)
{
  update_view (self);
  update_tools (self);
  nim_explore_page_update_card (self);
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

static void
describe (NimActivity *activity, NimSubject *subject)
{
  subject->position = nim_explore_page_dup_position (NIM_EXPLORE_PAGE (activity));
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
    g_ptr_array_insert (charts, kind == shown ? 0 : -1, nim_explore_page_dup_chart (self, kind));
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
  nim_explore_page_class_bind_size (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_view_focused);
  gtk_widget_class_bind_template_callback (widget_class, update_tools);
  gtk_widget_class_bind_template_callback (widget_class, arrange_findings);
  gtk_widget_class_bind_template_callback (widget_class, on_verdict_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_searching_changed);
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
  nim_explore_page_add_actions (self);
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

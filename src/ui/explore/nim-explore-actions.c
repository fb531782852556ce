/* The "explore" actions, their keys, and the chart and the row that they act on. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "ui/explore/nim-chart-export.h"
#include "ui/explore/nim-explore-page-private.h"
#include "ui/nim-widgets.h"

NimChart *
nim_explore_page_dup_chart (NimExplorePage *self, NimChartKind kind)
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
  g_autoptr (NimChart) chart =
      nim_explore_page_dup_chart (self, nim_chart_view_get_kind (self->view));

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

NimPosition *
nim_explore_page_dup_position (NimExplorePage *self)
{
  guint64 size = nim_explore_state_get_chosen (self->state);

  return nim_position_new_rows (nim_explore_state_get_rule (self->state), &size, 1, FALSE);
}

static void
play (NimExplorePage *self)
{
  g_autoptr (NimPosition) position = nim_explore_page_dup_position (self);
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

void
nim_explore_page_add_actions (NimExplorePage *self)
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

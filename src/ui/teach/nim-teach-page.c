#include "ui/teach/nim-teach-page.h"

#include <glib/gi18n.h>

#include "teach/deck/nim-ready-decks.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/teach/nim-teach-home.h"

struct _NimTeachPage {
  AdwBin parent_instance;

  GtkWidget *header;
  GtkBox *views;
  NimTeachHome *home;
  NimDeckView *deck_view;

  GSimpleActionGroup *actions;
  NimActivity *game;
};

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimTeachPage, nim_teach_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

static gboolean
is_editing (NimTeachPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->deck_view));
}

static gboolean
has_slides (NimTeachPage *self)
{
  return nim_document_get_slides (nim_deck_view_get_document (self->deck_view))->len > 0;
}

static void
set_editing (NimTeachPage *self, gboolean editing)
{
  /* GTK 4.8 moves the focus on, a frame later, whenever the widget that had it is hidden. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->home), !editing);
  gtk_widget_set_visible (GTK_WIDGET (self->deck_view), editing);
  nim_action_enable (self->actions, "home", editing);
  nim_widget_rescue_focus (GTK_WIDGET (self));
}

void
nim_teach_page_show_deck (NimTeachPage *self)
{
  set_editing (self, has_slides (self) ||
                         nim_document_is_modified (nim_deck_view_get_document (self->deck_view)));
}

NimDeckView *
nim_teach_page_get_deck_view (NimTeachPage *self)
{
  return self->deck_view;
}

GActionGroup *
nim_teach_page_get_actions (NimTeachPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer self)
{
  if (nim_deck_view_open_finish (result))
    set_editing (self, TRUE);
}

static void
start_afresh (NimTeachPage *self)
{
  nim_deck_view_open_async (self->deck_view, nim_deck_new (), NULL, NULL, on_opened, self);
}

static void
on_ready (GSimpleAction *action, GVariant *id, gpointer data)
{
  NimTeachPage *self = data;

  for (const NimReadyDeck *ready = nim_ready_decks_list (); ready->id != NULL; ready++) {
    if (g_str_equal (ready->id, g_variant_get_string (id, NULL)))
      nim_deck_view_open_async (self->deck_view, nim_ready_deck_load (ready), NULL,
                                _ (ready->title), on_opened, self);
  }
}

static gboolean
nim_teach_page_grab_focus (GtkWidget *widget)
{
  NimTeachPage *self = NIM_TEACH_PAGE (widget);

  return gtk_widget_grab_focus (is_editing (self) ? GTK_WIDGET (self->deck_view)
                                                  : GTK_WIDGET (self->home));
}

/* What there is to present or to export. */
static NimActivity *
get_material (NimActivity *activity)
{
  NimTeachPage *self = NIM_TEACH_PAGE (activity);

  return is_editing (self) || has_slides (self) ? NIM_ACTIVITY (self->deck_view) : self->game;
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  nim_activity_describe (get_material (activity), subject);
  subject->help_page = "decks";
}

static GtkWidget *
get_header (NimActivity *activity)
{
  return NIM_TEACH_PAGE (activity)->header;
}

static NimTalk *
new_talk (NimActivity *activity, gboolean from_here, char **title)
{
  return nim_activity_new_talk (get_material (activity), from_here, title);
}

static void
catch_up (NimActivity *activity, NimTalk *talk)
{
  nim_activity_catch_up (get_material (activity), talk);
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->describe = describe;
  iface->get_header = get_header;
  iface->new_talk = new_talk;
  iface->catch_up = catch_up;
}

static void
nim_teach_page_class_init (NimTeachPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_teach_page_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_TEACH_HOME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/teach/nim-teach-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTeachPage, header);
  gtk_widget_class_bind_template_child (widget_class, NimTeachPage, views);
  gtk_widget_class_bind_template_child (widget_class, NimTeachPage, home);
}

static void
nim_teach_page_init (NimTeachPage *self)
{
  static const NimCommand commands[] = {
    { "home", G_CALLBACK (set_editing), "Escape|<Alt>Left", .argument = FALSE },
    { "new", G_CALLBACK (start_afresh), "<Control>n" },
  };
  static const GActionEntry ready = { "ready", on_ready, "s" };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "decks", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &ready, 1, self);
}

NimTeachPage *
nim_teach_page_new (AdwToastOverlay *toasts, NimActivity *game)
{
  NimTeachPage *self = g_object_new (NIM_TYPE_TEACH_PAGE, NULL);

  self->game = game;
  nim_toasts_keep_low_on (toasts, GTK_WIDGET (self));
  self->deck_view = nim_deck_view_new (toasts);
  gtk_box_append (self->views, GTK_WIDGET (self->deck_view));
  nim_teach_home_follow (self->home, nim_deck_view_get_document (self->deck_view));
  set_editing (self, FALSE);
  return self;
}

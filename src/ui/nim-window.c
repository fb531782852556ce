/* The four pages, whose place a console takes during a talk. */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "learn/nim-course.h"
#include "rules/notation/nim-notation.h"
#include "ui/compat/nim-compat.h"
#include "ui/explore/nim-explore-page.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-click-guard.h"
#include "ui/nim-help.h"
#include "ui/nim-settings.h"
#include "ui/nim-shortcuts.h"
#include "ui/nim-theme.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/nim-window-private.h"

/* Long names get the room that they need all the same. */
#define SWITCHER_WIDTH 460
#define COMPACT_SWITCHER_WIDTH 280

G_DEFINE_FINAL_TYPE (NimWindow, nim_window, ADW_TYPE_APPLICATION_WINDOW)

static void
save_progress (NimWindow *self)
{
  g_autoptr (GError) error = NULL;

  nim_progress_save (self->progress, self->store, &error);
  nim_toast_problem_once (self->toasts, _ ("Your progress is not being kept"), error);
}

static NimProgress *
ensure_progress (NimWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (self->progress != NULL)
    return self->progress;

  self->progress = nim_progress_new ();
  self->store = nim_store_new_for_user (NIM_PROGRESS_FILE_NAME, NIM_PROGRESS_FILE_VERSION);
  if (!nim_progress_load (self->progress, self->store, &error))
    nim_toast_problem (self->toasts, _ ("Your progress could not be brought back"), error);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (save_progress), self,
                           G_CONNECT_SWAPPED);

  return self->progress;
}

NimActivity *
nim_window_get_activity (NimWindow *self)
{
  return NIM_ACTIVITY (gtk_widget_get_first_child (adw_view_stack_get_visible_child (self->stack)));
}

void
nim_window_describe (NimWindow *self, NimSubject *subject)
{
  NimDocument *deck = self->deck_view != NULL ? nim_deck_view_get_document (self->deck_view) : NULL;

  nim_activity_describe (self->console != NULL ? NIM_ACTIVITY (self->console)
                                               : nim_window_get_activity (self),
                         subject);
  if (deck != NULL) {
    subject->slides = g_ptr_array_ref (nim_document_get_slides (deck));
    subject->deck_name = nim_document_dup_title (deck);
  }
}

static void
focus_page (NimWindow *self)
{
  if (self->stack != NULL && self->console == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (nim_window_get_activity (self)));
}

static void
leave_menu_button (gpointer data)
{
  g_autoptr (NimWindow) self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    focus_page (self);
}

/* The keys go back to the page. GTK 4.8 would leave the focus in a menu that closes from a submenu,
 * and later versions give it to the menu's button afterwards. */
static void
on_menu_closed (NimWindow *self)
{
  focus_page (self);
  g_idle_add_once (leave_menu_button, g_object_ref (self));
}

static void
drop_console (NimWindow *self)
{
  NimConsole *console = g_steal_pointer (&self->console);

  if (console != NULL) {
    nim_console_stop (console);
    gtk_box_remove (self->views, GTK_WIDGET (console));
  }
}

void
nim_window_end_talk (NimWindow *self)
{
  /* GTK 4.8 moves the focus on, a frame later, whenever the widget that had it is hidden. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  drop_console (self);
  gtk_widget_set_visible (self->pages, TRUE);
  focus_page (self);
}

NimActivity *
nim_window_show_page (NimWindow *self, const char *name)
{
  nim_window_end_talk (self);
  adw_view_stack_set_visible_child_name (self->stack, name);
  return nim_window_get_activity (self);
}

/* Within a lesson a narrow window has no room to spare, and the way back is in the header bar. */
static void
update_switcher_bar (NimWindow *self)
{
  gpointer page = nim_window_get_activity (self);
  gboolean can_go_back = NIM_IS_LEARN_PAGE (page) && g_action_group_get_action_enabled (
                                                         nim_learn_page_get_actions (page), "back");

  gtk_widget_set_visible (GTK_WIDGET (self->switcher_bar),
                          nim_adaptive_is_narrow (self) && !can_go_back);
}

static gpointer
create_learn_page (NimWindow *self)
{
  NimRecord *record = nim_play_state_get_record (nim_play_page_get_state (self->play_page));
  NimLearnPage *page = nim_learn_page_new (ensure_progress (self), record, self->toasts);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "learn", nim_learn_page_get_actions (page));
  g_signal_connect_object (
      g_action_map_lookup_action (G_ACTION_MAP (nim_learn_page_get_actions (page)), "back"),
      "notify::enabled", G_CALLBACK (update_switcher_bar), self, G_CONNECT_SWAPPED);
  return page;
}

static gpointer
create_explore_page (NimWindow *self)
{
  return g_object_new (NIM_TYPE_EXPLORE_PAGE, NULL);
}

/* These are made when they are first shown, so that the window opens sooner. */
static const struct {
  const char *name;
  const char *title;
  const char *icon;
  gpointer (*create) (NimWindow *self);
} late_pages[] = {
  { "learn", N_ ("Learn"), "nim-learn-symbolic", create_learn_page },
  { "explore", N_ ("Explore"), "nim-explore-symbolic", create_explore_page },
  { "teach", N_ ("Teach"), "nim-teach-symbolic", nim_window_create_teach_page },
};

/* GTK 4.8 shows a screen reader the pages that a stack has put away, unless they are hidden. */
static void
hide_other_pages (NimWindow *self)
{
  GtkWidget *shown = adw_view_stack_get_visible_child (self->stack);

  for (GtkWidget *holder = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); holder != NULL;
       holder = gtk_widget_get_next_sibling (holder)) {
    if (gtk_widget_get_first_child (holder) != NULL)
      gtk_widget_set_visible (gtk_widget_get_first_child (holder), holder == shown);
  }
}

NimActivity *
nim_window_ensure_page (NimWindow *self, const char *name)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_child_by_name (self->stack, name));

  for (gsize i = 0; i < G_N_ELEMENTS (late_pages) && adw_bin_get_child (holder) == NULL; i++) {
    if (g_str_equal (name, late_pages[i].name)) {
      adw_bin_set_child (holder, late_pages[i].create (self));
      hide_other_pages (self);
    }
  }
  return NIM_ACTIVITY (adw_bin_get_child (holder));
}

static void
on_page_changed (NimWindow *self)
{
  NimActivity *page;

  /* GTK 4.8 holds on to a widget that is hidden with the focus in it. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  page = nim_window_ensure_page (self, adw_view_stack_get_visible_child_name (self->stack));
  hide_other_pages (self);

  /* A button may show itself as it finds its action, which GTK cannot bear in a mapped parent. */
  gtk_widget_set_visible (GTK_WIDGET (self->page_header), FALSE);
  adw_bin_set_child (self->page_header, nim_activity_get_header (page));
  gtk_widget_set_visible (GTK_WIDGET (self->page_header), TRUE);
  update_switcher_bar (self);
  focus_page (self);
}

void
nim_window_open_lesson (NimWindow *self, const char *id)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), id);
  NimLearnPage *page = NIM_LEARN_PAGE (nim_window_show_page (self, "learn"));

  if (lesson != NULL)
    nim_learn_page_open (page, lesson);
}

static void
on_lesson (GSimpleAction *action, GVariant *id, gpointer data)
{
  nim_window_open_lesson (data, g_variant_get_string (id, NULL));
}

static void
on_page (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_variant_get_string (parameter, NULL);

  if (g_str_equal (name, "practice"))
    nim_learn_page_practise (NIM_LEARN_PAGE (nim_window_show_page (self, "learn")));
  else if (adw_view_stack_get_child_by_name (NIM_WINDOW (self)->stack, name) != NULL)
    nim_window_show_page (self, name);
}

static void
on_play (GSimpleAction *action, GVariant *notation, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) position = nim_notation_parse (g_variant_get_string (notation, NULL),
                                                         NIM_MAX_ROWS_ON_BOARD, NULL, &error);

  nim_toast_problem (NIM_WINDOW (data)->toasts, _ ("That position cannot be played"), error);
  if (position != NULL)
    nim_window_play (data, position);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_auto (NimSubject) subject = { 0 };

  nim_window_describe (data, &subject);
  nim_help_show (NIM_WINDOW (data)->toasts, subject.help_page);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  nim_shortcuts_show (data);
}

/* The switcher stays small enough that no page's buttons push it aside. */
static void
on_restyled (NimWindow *self)
{
  gboolean compact = gtk_widget_has_css_class (GTK_WIDGET (self), "compact");
  int width = compact ? COMPACT_SWITCHER_WIDTH : SWITCHER_WIDTH;

  adw_view_switcher_set_policy (self->switcher, compact ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                        : ADW_VIEW_SWITCHER_POLICY_WIDE);
  g_object_set (self->switcher_clamp, "maximum-size", width, "tightening-threshold", width, NULL);
  update_switcher_bar (self);
}

/* Old and new libadwaita have no other way in common to style for high contrast. */
static void
on_theme_changed (GtkWidget *window)
{
  gboolean high = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());

  nim_widget_set_css_class (window, "high-contrast", high);
}

/* The style sheet spares the software renderer what would slow it down. */
static void
on_realized (GtkWidget *window)
{
  GskRenderer *renderer = gtk_native_get_renderer (GTK_NATIVE (window));

  nim_widget_set_css_class (window, "accelerated", !GSK_IS_CAIRO_RENDERER (renderer));
}

static void
restore_size (NimWindow *self)
{
  GSettings *settings = nim_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (self, "default-width", MAX (width, 1), "default-height", MAX (height, 1),
                "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
}

static void
save_size (NimWindow *self)
{
  GSettings *settings = nim_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
on_deck_put_away (GObject *source, GAsyncResult *result, gpointer window)
{
  if (nim_deck_view_open_finish (result))
    gtk_window_close (window);
}

static gboolean
nim_window_close_request (GtkWindow *window)
{
  NimWindow *self = NIM_WINDOW (window);

  nim_window_end_talk (self);
  if (self->deck_view != NULL && !nim_deck_view_prepare_to_close (self->deck_view)) {
    nim_deck_view_open_async (self->deck_view, nim_deck_new (), NULL, NULL, on_deck_put_away, self);
    return GDK_EVENT_STOP;
  }

  save_size (self);

  return GTK_WINDOW_CLASS (nim_window_parent_class)->close_request (window);
}

static void
nim_window_dispose (GObject *object)
{
  NimWindow *self = NIM_WINDOW (object);

  drop_console (self);
  nim_cancel (&self->loading);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "learn", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "decks", NULL);
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->stack), self);

  G_OBJECT_CLASS (nim_window_parent_class)->dispose (object);
  g_clear_object (&self->progress);
  g_clear_pointer (&self->store, nim_store_free);
}

static void
nim_window_class_init (NimWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = nim_window_close_request;

  g_type_ensure (NIM_TYPE_ADAPTIVE_BIN);
  g_type_ensure (NIM_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/nimbery/Nimbery/nim-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NimWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, views);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, page_header);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, switcher_clamp);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, NimWindow, play_page);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
  gtk_widget_class_bind_template_callback (widget_class, on_restyled);
}

static void
nim_window_init (NimWindow *self)
{
  static const GActionEntry actions[] = {
    { "help", on_help },      { "lesson", on_lesson, "s" },          { "page", on_page, "s" },
    { "play", on_play, "s" }, { "show-help-overlay", on_shortcuts },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (late_pages); i++)
    nim_view_stack_page_adopt_child (
        adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), late_pages[i].name,
                                             _ (late_pages[i].title), late_pages[i].icon));
  /* Not before now, because a switcher makes all its buttons again for each new page. */
  adw_view_switcher_set_stack (self->switcher, self->stack);
  nim_menu_button_fill_late (self->menu_button, self->main_menu);
  nim_toasts_keep_clear (self->toasts, gtk_widget_get_first_child (self->pages));
  nim_click_guard_add (GTK_WIDGET (self));
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (on_theme_changed));
  on_theme_changed (GTK_WIDGET (self));
  g_signal_connect (self, "realize", G_CALLBACK (on_realized), NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  nim_play_page_get_actions (self->play_page));

  nim_adaptive_set (self->switcher_clamp, "visible", FALSE, NULL);
  nim_adaptive_set (self->switcher_bar, "stack", self->stack, NULL);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  on_page_changed (self);

  restore_size (self);
  nim_window_init_files (self);
  nim_window_init_teaching (self);
  focus_page (self);
}

NimWindow *
nim_window_new (GtkApplication *application)
{
  return g_object_new (NIM_TYPE_WINDOW, "application", application, NULL);
}

void
nim_window_play (NimWindow *self, NimPosition *position)
{
  nim_window_show_page (self, "play");
  nim_play_page_play (self->play_page, position);
}

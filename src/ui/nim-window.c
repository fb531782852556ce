#include "ui/nim-window.h"

#include "ui/nim-settings.h"
#include "ui/play/nim-play-page.h"

struct _NimWindow {
  AdwApplicationWindow parent_instance;

  NimPlayPage *play_page;
};

G_DEFINE_FINAL_TYPE (NimWindow, nim_window, ADW_TYPE_APPLICATION_WINDOW)

/* The style sheet scales the words under the board with the window, as the board scales itself. */
static void
on_layout (NimWindow *self, int width, int height)
{
  static const char *const classes[] = { "compact", "regular", "roomy", "vast" };
  int size = MIN (width, height * 8 / 5);
  guint chosen = size < 860 ? 0 : size < 1500 ? 1 : size < 2500 ? 2 : 3;

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    (i == chosen ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                            classes[i]);
}

/* GTK 4.8 leaves the focus in a menu that closes from a submenu, where no key reaches anything. */
static void
on_menu_closed (NimWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->play_page));
}

static void
nim_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nim_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (on_layout), widget, G_CONNECT_SWAPPED);
}

static gboolean
nim_window_close_request (GtkWindow *window)
{
  GSettings *settings = nim_settings_get ();
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (nim_window_parent_class)->close_request (window);
}

static void
nim_window_dispose (GObject *object)
{
  gtk_widget_insert_action_group (GTK_WIDGET (object), "play", NULL);

  G_OBJECT_CLASS (nim_window_parent_class)->dispose (object);
}

static void
nim_window_class_init (NimWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_window_dispose;
  widget_class->realize = nim_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = nim_window_close_request;

  g_type_ensure (NIM_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/nimbery/Nimbery/nim-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NimWindow, play_page);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
}

static void
nim_window_init (NimWindow *self)
{
  GSettings *settings = nim_settings_get ();
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  nim_play_page_get_actions (self->play_page));

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (self, "default-width", MAX (width, 1), "default-height", MAX (height, 1),
                "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->play_page));
}

NimWindow *
nim_window_new (GtkApplication *application)
{
  return g_object_new (NIM_TYPE_WINDOW, "application", application, NULL);
}

void
nim_window_play (NimWindow *self, NimPosition *position)
{
  nim_play_page_play (self->play_page, position);
}

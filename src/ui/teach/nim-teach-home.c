#include "ui/teach/nim-teach-home.h"

#include <glib/gi18n.h>

#include "base/nim-file.h"
#include "rules/notation/nim-notation.h"
#include "teach/deck/nim-ready-decks.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-settings.h"
#include "ui/nim-tile.h"
#include "ui/nim-widgets.h"
#include "ui/teach/deck/nim-deck-view.h"

struct _NimTeachHome {
  AdwBin parent_instance;

  GtkWidget *heading;
  GtkWidget *new_deck;
  GtkWidget *current;
  GtkBox *ready;
  GtkWidget *recent_section;
  GtkListBox *recent;
  GtkWidget *tools;
  GtkWidget *present;
  GtkWidget *export;
};

G_DEFINE_FINAL_TYPE (NimTeachHome, nim_teach_home, ADW_TYPE_BIN)

static GtkWidget *
create_cover (const NimReadyDeck *ready)
{
  g_autoptr (NimPosition) position =
      nim_notation_parse (ready->cover, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);
  NimThumbnail *cover = nim_thumbnail_new ();

  nim_thumbnail_set_position (cover, position);
  return GTK_WIDGET (cover);
}

static void
list_ready (NimTeachHome *self)
{
  for (const NimReadyDeck *ready = nim_ready_decks_list (); ready->id != NULL; ready++)
    gtk_box_append (self->ready, g_object_new (NIM_TYPE_TILE, "title", _ (ready->title), "subtitle",
                                               _ (ready->summary), "picture", create_cover (ready),
                                               "action-target", g_variant_new_string (ready->id),
                                               "action-name", "decks.ready", NULL));
}

static GtkWidget *
create_recent_row (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = nim_file_dup_name (file);
  g_autofree char *place = folder != NULL ? g_file_get_parse_name (folder) : NULL;
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title-lines", 1, "subtitle-lines", 1,
                                 "use-markup", FALSE, "activatable", TRUE, "action-target",
                                 g_variant_new_string (uri), "action-name", "win.open-uri", NULL);

  /* A row takes its words for markup until it has been made. */
  g_object_set (row, "title", name, "subtitle", place, NULL);
  return row;
}

static void
list_recent (NimTeachHome *self)
{
  g_auto (GStrv) recent = g_settings_get_strv (nim_settings_get (), "recent-decks");

  nim_list_box_remove_all (self->recent);
  for (guint i = 0; recent[i] != NULL; i++)
    gtk_list_box_append (self->recent, create_recent_row (recent[i]));
  gtk_widget_set_visible (self->recent_section, recent[0] != NULL);
}

static void
show_document (NimTeachHome *self, GParamSpec *spec, NimDocument *document)
{
  guint length = nim_document_get_slides (document)->len;
  gboolean modified = nim_document_is_modified (document);
  g_autofree char *name = nim_document_dup_title (document);
  /* Translators: %s is the name of the deck that is open. */
  g_autofree char *title = g_strdup_printf (_ ("Continue: %s"), name);
  g_autofree char *summary = nim_deck_view_dup_summary (length, modified);

  g_object_set (self->current, "title", title, "subtitle", summary, "visible",
                length > 0 || modified, NULL);
  g_object_set (self->present, "subtitle",
                length > 0 ? _ ("Show the open deck to a room") : _ ("Show your game to a room"),
                NULL);
  g_object_set (self->export, "subtitle",
                length > 0 ? _ ("Save the open deck as slides or a web page")
                           : _ ("Save your game as slides or pictures"),
                NULL);
}

void
nim_teach_home_follow (NimTeachHome *self, NimDocument *document)
{
  g_signal_connect_object (document, "notify", G_CALLBACK (show_document), self, G_CONNECT_SWAPPED);
  show_document (self, NULL, document);
}

static gboolean
nim_teach_home_grab_focus (GtkWidget *widget)
{
  NimTeachHome *self = NIM_TEACH_HOME (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->current) ? self->current
                                                                       : self->new_deck);
}

static void
nim_teach_home_class_init (NimTeachHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_teach_home_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/teach/nim-teach-home.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, heading);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, new_deck);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, current);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, ready);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, recent_section);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, recent);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, tools);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, present);
  gtk_widget_class_bind_template_child (widget_class, NimTeachHome, export);
}

static void
nim_teach_home_init (NimTeachHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nim_adaptive_stack (self->heading);
  nim_adaptive_stack (self->ready);
  nim_adaptive_stack (self->tools);

  list_ready (self);
  list_recent (self);
  g_signal_connect_object (nim_settings_get (), "changed::recent-decks", G_CALLBACK (list_recent),
                           self, G_CONNECT_SWAPPED);
}

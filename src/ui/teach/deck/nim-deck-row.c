/* A slide in the list of a deck: a small picture, its name, and what it shows or its problem. */

#include <glib/gi18n.h>

#include "teach/deck/nim-slide.h"
#include "teach/deck/nim-synopsis.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-widgets.h"
#include "ui/teach/deck/nim-deck-view-private.h"

static char *
dup_position_detail (const NimSlide *slide)
{
  if (slide->kind == NIM_SLIDE_GRAPH)
    return g_strdup (_ ("A graph of positions"));
  if (slide->moves != NULL)
    return g_strdup_printf (ngettext ("A game of %u move", "A game of %u moves", slide->played),
                            slide->played);
  return slide->title != NULL ? nim_synopsis_dup (slide->position) : NULL;
}

static char *
dup_detail (const NimSlide *slide)
{
  const NimLesson *lesson = slide->reference.lesson;
  g_autofree char *text = slide->title != NULL ? nim_slide_dup_text (slide) : NULL;

  if (slide->problem != NULL)
    return g_strdup (_ ("Cannot be read"));
  if (nim_slide_has_problem (slide))
    return g_strdup (_ ("Its words have a mistake"));
  if (slide->position != NULL)
    return dup_position_detail (slide);
  if (slide->reference.page != NULL)
    /* Translators: %s is the title of the lesson that a page is from. */
    return g_strdup_printf (_ ("From “%s”"), lesson->title);
  if (lesson != NULL)
    return g_strdup_printf (
        ngettext ("A lesson of %u page", "A lesson of %u pages", lesson->pages->len),
        lesson->pages->len);
  if (slide->result != NULL)
    return g_strdup (_ ("From the notebook"));
  if (slide->rule != NULL)
    return g_strdup (_ ("A rule’s values"));
  return text != NULL ? g_strndup (text, strcspn (text, "\n")) : NULL;
}

static GtkWidget *
create_picture (const NimSlide *slide)
{
  static const char *const icons[NIM_N_SLIDE_KINDS] = {
    [NIM_SLIDE_WORDS] = "nim-words-symbolic",
    [NIM_SLIDE_LESSON] = "nim-learn-symbolic",
    [NIM_SLIDE_RESULT] = "nim-notebook-symbolic",
    [NIM_SLIDE_VALUES] = "nim-explore-symbolic",
  };
  gboolean is_faulty = nim_slide_has_problem (slide);
  GtkWidget *picture;

  if (slide->position != NULL && !is_faulty) {
    picture = GTK_WIDGET (nim_thumbnail_new ());
    nim_thumbnail_set_position (NIM_THUMBNAIL (picture), slide->position);
    return picture;
  }

  picture = g_object_new (GTK_TYPE_IMAGE, "icon-name",
                          is_faulty ? "dialog-warning-symbolic" : icons[slide->kind],
                          "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  nim_widget_set_css_class (picture, "error", is_faulty);
  return picture;
}

static void
add_line (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
}

static GdkContentProvider *
on_drag (GtkDragSource *source, double x, double y, GtkListItem *item)
{
  g_autoptr (GdkPaintable) picture =
      gtk_widget_paintable_new (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source)));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (NIM_TYPE_SLIDE, gtk_list_item_get_item (item));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *slide, double x, double y, GtkListItem *item)
{
  GtkWidget *view = gtk_widget_get_ancestor (gtk_list_item_get_child (item), NIM_TYPE_DECK_VIEW);

  return nim_deck_view_move (NIM_DECK_VIEW (view), g_value_get_object (slide),
                             gtk_list_item_get_position (item));
}

/* A row that is dropped on another takes its place. */
static void
make_movable (GtkWidget *row, GtkListItem *item)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (NIM_TYPE_SLIDE, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_object (source, "prepare", G_CALLBACK (on_drag), item, 0);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), item, 0);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
}

void
nim_deck_row_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  NimSlide *slide = gtk_list_item_get_item (item);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 9, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = nim_slide_dup_name (slide);
  g_autofree char *detail = dup_detail (slide);

  add_line (words, name, "name");
  if (detail != NULL)
    add_line (words, detail, nim_slide_has_problem (slide) ? "mistake" : "status-detail");
  gtk_box_append (row, create_picture (slide));
  gtk_box_append (row, GTK_WIDGET (words));
  make_movable (GTK_WIDGET (row), item);
  nim_list_item_fill (item, GTK_WIDGET (row), name);
}

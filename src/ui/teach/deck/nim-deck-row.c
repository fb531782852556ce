/* A slide in the list of a deck: a small picture, its name, and its position or its problem. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "teach/deck/nim-slide.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-widgets.h"
#include "ui/teach/deck/nim-deck-view-private.h"

static char *
dup_detail (const NimSlide *slide)
{
  g_autofree char *notation = NULL;

  if (slide->position == NULL)
    return g_strdup (_ ("Cannot be read"));
  if (slide->moves != NULL)
    return g_strdup_printf (ngettext ("A game of %u move", "A game of %u moves", slide->played),
                            slide->played);
  if (slide->title == NULL)
    return NULL;

  notation = nim_position_to_string (slide->position);
  return nim_excerpt (notation, strlen (notation));
}

static void
add_line (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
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
  GtkWidget *picture;

  if (slide->position != NULL) {
    picture = GTK_WIDGET (nim_thumbnail_new ());
    nim_thumbnail_set_position (NIM_THUMBNAIL (picture), slide->position);
  } else {
    picture = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  }

  add_line (words, name, "name");
  if (detail != NULL)
    add_line (words, detail, slide->position != NULL ? "status-detail" : "mistake");
  gtk_box_append (row, picture);
  gtk_box_append (row, GTK_WIDGET (words));
  nim_list_item_fill (item, GTK_WIDGET (row), name);
}

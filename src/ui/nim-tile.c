#include "ui/nim-tile.h"

#include "ui/nim-adaptive.h"
#include "ui/nim-widgets.h"

struct _NimTile {
  GtkButton parent_instance;

  GtkBox *box;
  GtkLabel *title;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (NimTile, nim_tile, GTK_TYPE_BUTTON)

enum {
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_ICON,
  PROP_PICTURE,
  PROP_FOOTER,
};

static void
set_picture (NimTile *self, GtkWidget *picture)
{
  gtk_box_prepend (self->box, picture);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box), GTK_ORIENTATION_VERTICAL);
  nim_adaptive_set (self->box, "orientation", GTK_ORIENTATION_HORIZONTAL, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "pictured");
}

/* The footers of tiles that stand side by side are level, however long their words are. */
static void
set_footer (NimTile *self, GtkWidget *footer)
{
  GtkWidget *words = gtk_widget_get_parent (GTK_WIDGET (self->title));

  g_object_set (footer, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_set_valign (words, GTK_ALIGN_FILL);
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
  gtk_box_append (GTK_BOX (words), footer);
}

static void
nim_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimTile *self = NIM_TILE (object);

  if (id == PROP_TITLE) {
    gtk_label_set_text (self->title, g_value_get_string (value));
    nim_accessible_set_name (self, g_value_get_string (value));
  } else if (id == PROP_SUBTITLE) {
    gtk_label_set_text (self->subtitle, g_value_get_string (value));
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    g_value_get_string (value), -1);
  } else if (id == PROP_ICON) {
    gtk_box_prepend (self->box,
                     g_object_new (GTK_TYPE_IMAGE, "icon-name", g_value_get_string (value),
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  } else if (id == PROP_PICTURE) {
    set_picture (self, g_value_get_object (value));
  } else {
    set_footer (self, g_value_get_object (value));
  }
}

static void
nim_tile_class_init (NimTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags),
    [PROP_ICON] = g_param_spec_string ("icon", NULL, NULL, NULL, flags),
    [PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags),
    [PROP_FOOTER] = g_param_spec_object ("footer", NULL, NULL, GTK_TYPE_WIDGET, flags),
  };

  object_class->set_property = nim_tile_set_property;
  for (guint id = PROP_TITLE; id < G_N_ELEMENTS (properties); id++)
    g_object_class_install_property (object_class, id, properties[id]);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/nimbery/Nimbery/nim-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTile, box);
  gtk_widget_class_bind_template_child (widget_class, NimTile, title);
  gtk_widget_class_bind_template_child (widget_class, NimTile, subtitle);
}

static void
nim_tile_init (NimTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

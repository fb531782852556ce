#include "ui/nim-step-bar.h"

#include <glib/gi18n.h>

#include "ui/nim-widgets.h"

struct _NimStepBar {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (NimStepBar, nim_step_bar, GTK_TYPE_BOX)

void
nim_step_bar_set (NimStepBar *self, guint index, guint length)
{
  GtkWidget *segment = gtk_widget_get_first_child (GTK_WIDGET (self));
  g_autofree char *name =
      /* Translators: which step this is, and how many there are. */
      length > 0 ? g_strdup_printf (_ ("Step %u of %u"), index + 1, length) : g_strdup ("");

  for (guint i = 0; i < length; i++, segment = gtk_widget_get_next_sibling (segment)) {
    if (segment == NULL) {
      segment =
          g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_append (GTK_BOX (self), segment);
    }
    gtk_widget_set_css_classes (segment, (const char *[]){ i <= index ? "reached" : NULL, NULL });
  }

  while (segment != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling (segment);

    gtk_box_remove (GTK_BOX (self), segment);
    segment = next;
  }

  nim_accessible_set_name (self, name);
}

void
nim_step_bar_set_done (NimStepBar *self, guint index, guint length, guint64 done)
{
  guint i = 0;

  nim_step_bar_set (self, index, length);
  for (GtkWidget *segment = gtk_widget_get_first_child (GTK_WIDGET (self)); segment != NULL;
       segment = gtk_widget_get_next_sibling (segment), i++) {
    nim_widget_set_css_class (segment, "reached", (done >> i & 1) != 0);
    nim_widget_set_css_class (segment, "current", i == index);
  }
}

static void
nim_step_bar_class_init (NimStepBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "steps");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_step_bar_init (NimStepBar *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}

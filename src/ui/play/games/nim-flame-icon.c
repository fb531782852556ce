#include "ui/play/games/nim-flame-icon.h"

#include "draw/nim-flame-art.h"
#include "ui/nim-theme.h"

struct _NimFlameIcon {
  GtkWidget parent_instance;

  NimFlame flame;
};

G_DEFINE_FINAL_TYPE (NimFlameIcon, nim_flame_icon, GTK_TYPE_WIDGET)

static gboolean
stands_on_dark (GtkWidget *widget)
{
  for (GtkWidget *each = widget; each != NULL; each = gtk_widget_get_parent (each)) {
    if (gtk_widget_has_css_class (each, "felt"))
      return nim_widget_get_palette (widget)->is_dark;
  }
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

static void
nim_flame_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimFlame flame = NIM_FLAME_ICON (widget)->flame;
  NimBox box = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  graphene_rect_t bounds = nim_box_to_rect (box);
  cairo_t *cr;

  if (flame == NIM_FLAME_NONE)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (flame == NIM_FLAME_LIT)
    nim_flame_paint (cr, box);
  else
    nim_flame_paint_outline (cr, box, stands_on_dark (widget));
  cairo_destroy (cr);
}

static void
nim_flame_icon_class_init (NimFlameIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = nim_flame_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "flame");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
nim_flame_icon_init (NimFlameIcon *self)
{
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
nim_flame_icon_new (NimFlame flame)
{
  NimFlameIcon *self = g_object_new (NIM_TYPE_FLAME_ICON, NULL);

  self->flame = flame;
  return GTK_WIDGET (self);
}

void
nim_flame_icon_set_flame (NimFlameIcon *self, NimFlame flame)
{
  self->flame = flame;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

#include "ui/nim-theme.h"

#define PALETTE_KEY "nim-palette"
#define TYPESETTER_KEY "nim-typesetter"
#define FONT_SERIAL_KEY "nim-font-serial"

const NimPalette *
nim_widget_get_palette (GtkWidget *widget)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  for (; widget != NULL; widget = gtk_widget_get_parent (widget)) {
    const NimPalette *palette = g_object_get_data (G_OBJECT (widget), PALETTE_KEY);

    if (palette != NULL)
      return palette;
  }

  return nim_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style));
}

void
nim_widget_set_palette (GtkWidget *widget, const NimPalette *palette)
{
  g_object_set_data (G_OBJECT (widget), PALETTE_KEY, (gpointer) palette);
}

void
nim_theme_watch (GtkWidget *widget, GCallback callback)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (widget), "notify::gtk-xft-dpi", callback,
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (widget, "notify::scale-factor", callback, NULL);
}

double
nim_theme_get_font_size (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));
  double resolution = pango_cairo_context_get_resolution (context);

  return pango_font_description_get_size_is_absolute (font)
             ? size
             : size * (resolution > 0 ? resolution : 96) / 72;
}

GdkRGBA
nim_color_to_rgba (NimColor color)
{
  return (GdkRGBA){ (float) nim_color_get_channel (color, 0),
                    (float) nim_color_get_channel (color, 1),
                    (float) nim_color_get_channel (color, 2), 1 };
}

/* A widget keeps one typesetter for as long as its font stays the same. */
static NimTypesetter *
get_typesetter (GtkWidget *widget)
{
  GObject *object = G_OBJECT (widget);
  gpointer serial =
      GUINT_TO_POINTER (pango_context_get_serial (gtk_widget_get_pango_context (widget)));

  if (g_object_get_data (object, FONT_SERIAL_KEY) != serial) {
    PangoContext *context = gtk_widget_create_pango_context (widget);

    /* Words set their own direction. Numbers and formulas must not be turned round. */
    pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
    g_object_set_data (object, FONT_SERIAL_KEY, serial);
    g_object_set_data_full (object, TYPESETTER_KEY, nim_typesetter_new (context),
                            (GDestroyNotify) nim_typesetter_free);
  }

  return g_object_get_data (object, TYPESETTER_KEY);
}

NimPen
nim_pen_for_widget (GtkWidget *widget, NimPicture *picture)
{
  return (NimPen){ picture, get_typesetter (widget), nim_widget_get_palette (widget), .scale = 1 };
}

void
nim_widget_place (GtkWidget *child, NimBox box)
{
  GtkAllocation place = { (int) box.x, (int) box.y, (int) MAX (box.width, 1),
                          (int) MAX (box.height, 1) };

  if (!gtk_widget_get_visible (child))
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &place, -1);
}

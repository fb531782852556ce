#include "ui/nim-theme.h"

#define PALETTE_KEY "nim-palette"

const NimPalette *
nim_theme_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return nim_palette_get (adw_style_manager_get_dark (style),
                          adw_style_manager_get_high_contrast (style));
}

const NimPalette *
nim_widget_get_palette (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget)) {
    const NimPalette *palette = g_object_get_data (G_OBJECT (widget), PALETTE_KEY);

    if (palette != NULL)
      return palette;
  }

  return nim_theme_get_palette ();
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

NimPen
nim_pen_for_widget (GtkWidget *widget, GtkSnapshot *snapshot, double width, double height)
{
  graphene_rect_t bounds = nim_box_to_rect ((NimBox){ 0, 0, width, height });

  PangoContext *context = gtk_widget_create_pango_context (widget);
  PangoLayout *text;

  /* Words set their own direction; numbers and formulas have none, and must not be turned round. */
  pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
  text = pango_layout_new (context);
  g_object_unref (context);

  return (NimPen){
    .cr = snapshot != NULL ? gtk_snapshot_append_cairo (snapshot, &bounds) : NULL,
    .text = text,
    .palette = nim_widget_get_palette (widget),
  };
}

void
nim_pen_clear (NimPen *pen)
{
  g_clear_pointer (&pen->cr, cairo_destroy);
  g_clear_object (&pen->text);
}

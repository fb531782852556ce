#include "ui/teach/paper/nim-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/nim-speech.h"

struct _NimPreview {
  AdwBin parent_instance;

  GtkWidget *area;
  GtkWidget *message;
  GtkWidget *controls;
  GtkWidget *volumes;
  GtkToggleButton *key;
  GtkToggleButton *grid;
  GtkWidget *pager;
  GtkLabel *number;

  NimPrintout *printout;
  NimPageSource source;
  guint page;
};

G_DEFINE_FINAL_TYPE (NimPreview, nim_preview, ADW_TYPE_BIN)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NimPreview *self = data;
  const NimPageSource *source = &self->source;
  double scale;

  if (self->printout == NULL || width < 8 || height < 8)
    return;

  scale = MIN ((width - 4) / source->width, (height - 4) / source->height);
  cairo_translate (cr, round ((width - source->width * scale) / 2),
                   round ((height - source->height * scale) / 2));
  cairo_rectangle (cr, -1, -1, ceil (source->width * scale) + 2, ceil (source->height * scale) + 2);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_fill (cr);

  cairo_scale (cr, scale, scale);
  nim_page_source_paint (source, self->page, cr);
}

static void
show_page (NimPreview *self, guint page)
{
  g_autofree char *number = NULL;
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

  gtk_widget_queue_draw (self->area);
  if (self->printout == NULL)
    return;

  self->source = nim_printout_get_source (self->printout, nim_preview_get_volume (self));
  self->page = page < self->source.n_pages ? page : 0;
  /* Translators: the number of a page, and how many there are. */
  number = g_strdup_printf (_ ("%u of %u"), self->page + 1, self->source.n_pages);
  gtk_label_set_text (self->number, number);
  /* It stays for a grid of one page, or the buttons beside it would move from under the pointer. */
  gtk_widget_set_visible (self->pager, self->source.n_pages > 1 || self->printout->key != NULL);
  gtk_widget_set_sensitive (self->pager, self->source.n_pages > 1);

  self->source.describe (self->page, self->source.data, &title, &text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title != NULL ? title : "", -1);
}

static void
turn (NimPreview *self, guint pages)
{
  show_page (self, (self->page + pages) % self->source.n_pages);
  nim_announce (GTK_WIDGET (self), gtk_label_get_text (self->number));
}

static void
on_next (NimPreview *self)
{
  turn (self, 1);
}

static void
on_previous (NimPreview *self)
{
  turn (self, self->source.n_pages - 1);
}

static void
on_volume_changed (NimPreview *self)
{
  show_page (self, 0);
}

static void
nim_preview_dispose (GObject *object)
{
  g_clear_pointer (&NIM_PREVIEW (object)->printout, nim_printout_unref);

  G_OBJECT_CLASS (nim_preview_parent_class)->dispose (object);
}

static void
nim_preview_class_init (NimPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/teach/paper/nim-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPreview, area);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, message);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, controls);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, volumes);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, key);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, grid);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, pager);
  gtk_widget_class_bind_template_child (widget_class, NimPreview, number);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_volume_changed);
}

static void
nim_preview_init (NimPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);

  /* In some languages the three words and a long page number are wider than a phone. */
  for (GtkWidget *button = gtk_widget_get_first_child (self->volumes); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
}

void
nim_preview_show (NimPreview *self, NimPrintout *printout, const char *message)
{
  g_clear_pointer (&self->printout, nim_printout_unref);
  self->printout = printout != NULL ? nim_printout_ref (printout) : NULL;

  gtk_label_set_text (GTK_LABEL (self->message), message != NULL ? message : "");
  gtk_widget_set_visible (self->message, message != NULL);
  gtk_widget_set_vexpand (self->message, printout == NULL);
  gtk_widget_set_visible (self->area, printout != NULL);
  gtk_widget_set_visible (self->controls, printout != NULL);
  gtk_widget_set_visible (self->volumes, printout != NULL && printout->key != NULL);
  show_page (self, self->page);

  if (message != NULL)
    nim_announce (GTK_WIDGET (self), message);
}

NimPrintout *
nim_preview_get_printout (NimPreview *self)
{
  return self->printout;
}

NimPrintoutVolume
nim_preview_get_volume (NimPreview *self)
{
  if (gtk_toggle_button_get_active (self->grid))
    return NIM_PRINTOUT_GRID;
  return gtk_toggle_button_get_active (self->key) ? NIM_PRINTOUT_KEY : NIM_PRINTOUT_PAGES;
}

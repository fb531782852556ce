#include "teach/export/nim-page-source.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-cairo.h"

NimPen
nim_pen_for_paper (NimPicture *picture, const NimPalette *palette)
{
  return (NimPen){ picture, nim_typesetter_get_for_paper (),
                   palette != NULL ? palette : nim_palette_get_for_paper (FALSE), .scale = 1 };
}

void
nim_page_source_paint (const NimPageSource *self, guint page, cairo_t *cr)
{
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_paper (picture, self->palette);

  nim_pen_fill (&pen, (NimBox){ 0, 0, ceil (self->width), ceil (self->height) }, 0,
                pen.palette->felt, 1);
  self->paint (&pen, page, self->data);
  nim_cairo_paint_picture (cr, picture);
}

/* Returns how the painting went. */
static cairo_status_t
paint_on (const NimPageSource *self, guint page, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, scale, scale);
  nim_page_source_paint (self, page, cr);
  cairo_show_page (cr);
  status = cairo_status (cr);
  cairo_destroy (cr);

  return status;
}

cairo_surface_t *
nim_page_source_new_image (const NimPageSource *self, guint page, double scale)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (self->width * scale), (int) (self->height * scale));

  paint_on (self, page, image, scale);
  return image;
}

/* Takes @surface. */
static cairo_status_t
finish (cairo_surface_t *surface, cairo_status_t status)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

static cairo_status_t
make_pdf (const NimPageSource *self, GString *output, GCancellable *cancellable)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      nim_cairo_write_to_string, output, self->width * NIM_POINTS_IN_A_PIXEL,
      self->height * NIM_POINTS_IN_A_PIXEL);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  /* A date would make each file differ from the last. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Nimbery");
  if (self->title != NULL) {
    g_autofree char *title = nim_dup_printable (self->title);

    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  }

  for (guint page = 0; page < self->n_pages && status == CAIRO_STATUS_SUCCESS &&
                       !g_cancellable_is_cancelled (cancellable);
       page++) {
    g_autofree char *title = NULL;
    g_autofree char *text = NULL;

    status = paint_on (self, page, surface, NIM_POINTS_IN_A_PIXEL);
    if (self->describe != NULL && self->n_pages > 1)
      self->describe (page, self->data, &title, &text);
    if (title != NULL) {
      g_autofree char *link = g_strdup_printf ("page=%u", page + 1);
      g_autofree char *name = nim_dup_printable (title);

      cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, name, link, 0);
    }
  }

  return finish (surface, status);
}

static void
insert_element (GString *svg, const char *name, const char *text)
{
  const char *root = strstr (svg->str, "<svg");
  g_autofree char *printable = NULL;
  g_autofree char *element = NULL;

  if (text == NULL || root == NULL)
    return;

  printable = nim_dup_printable (text);
  element = g_markup_printf_escaped ("\n<%s>%s</%s>", name, printable, name);
  g_string_insert (svg, root + strcspn (root, ">") + 1 - svg->str, element);
}

static cairo_status_t
make_svg (const NimPageSource *self, guint page, GString *output)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (nim_cairo_write_to_string, output,
                                                                  self->width, self->height);
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;
  cairo_status_t status;

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  status = finish (surface, paint_on (self, page, surface, 1));

  if (self->describe != NULL)
    self->describe (page, self->data, &title, &text);
  insert_element (output, "desc", text);
  insert_element (output, "title", title != NULL ? title : self->title);

  return status;
}

static cairo_status_t
make_png (const NimPageSource *self, guint page, GString *output)
{
  cairo_surface_t *image =
      nim_page_source_new_image (self, page, self->png_scale > 0 ? self->png_scale : 2);

  return finish (image,
                 cairo_surface_write_to_png_stream (image, nim_cairo_write_to_string, output));
}

gboolean
nim_page_source_write (const NimPageSource *self, const char *path, NimFileBatch *batch,
                       GCancellable *cancellable, GError **error)
{
  NimFormat format;
  guint n_files;

  g_return_val_if_fail (self->n_pages > 0, FALSE);

  if (!nim_format_for_path (path, NIM_FORMATS_PAINTED, &format, error))
    return FALSE;

  n_files = format == NIM_FORMAT_PDF ? 1 : self->n_pages;
  for (guint i = 0; i < n_files; i++) {
    g_autofree char *number = g_strdup_printf ("-%0*u", (int) strlen (NIM_NUMBER (n_files)), i + 1);
    g_autofree char *name = nim_path_with_suffix (path, n_files > 1 ? number : "");
    GString *output = g_string_new (NULL);
    cairo_status_t status = format == NIM_FORMAT_PDF   ? make_pdf (self, output, cancellable)
                            : format == NIM_FORMAT_SVG ? make_svg (self, i, output)
                                                       : make_png (self, i, output);
    g_autoptr (GBytes) contents = g_string_free_to_bytes (output);

    if (status != CAIRO_STATUS_SUCCESS) {
      /* Translators: %s is the cause, in English. */
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("A page could not be painted: %s"),
                   cairo_status_to_string (status));
      return FALSE;
    }
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !nim_file_batch_add (batch, name, contents, error))
      return FALSE;
  }

  return TRUE;
}

gboolean
nim_page_source_save (const NimPageSource *self, const char *path, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (NimFileBatch) batch = nim_file_batch_new ();

  return nim_page_source_write (self, path, batch, cancellable, error) &&
         nim_file_batch_save (batch, error);
}

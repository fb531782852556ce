#include "ui/teach/paper/nim-format-row.h"

#include <glib/gi18n.h>

static const struct {
  NimFormat format;
  const char *name;
} choices[] = {
  { NIM_FORMAT_PDF, "PDF" }, { NIM_FORMAT_HTML, N_ ("Web Page") }, { NIM_FORMAT_SVG, "SVG" },
  { NIM_FORMAT_PNG, "PNG" }, { NIM_FORMAT_TEX, "LaTeX" },
};

struct _NimFormatRow {
  AdwComboRow parent_instance;

  NimFormat formats; /* None while the list is being replaced. */
  NimFormat listed[G_N_ELEMENTS (choices)];
  NimFormat chosen;
};

G_DEFINE_FINAL_TYPE (NimFormatRow, nim_format_row, ADW_TYPE_COMBO_ROW)

static void
on_selected (NimFormatRow *self)
{
  guint index = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  if (self->formats == 0 || index == GTK_INVALID_LIST_POSITION)
    return;

  self->chosen = self->listed[index];
  g_signal_emit_by_name (self, "changed");
}

static void
nim_format_row_class_init (NimFormatRowClass *klass)
{
  g_signal_new ("changed", NIM_TYPE_FORMAT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
nim_format_row_init (NimFormatRow *self)
{
  g_object_set (self, "title", _ ("_Format"), "use-underline", TRUE, NULL);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
}

NimFormat
nim_format_row_offer (NimFormatRow *self, NimFormat formats)
{
  g_autoptr (GtkStringList) names = NULL;
  guint count = 0, selected = 0;

  if (formats == self->formats)
    return self->chosen;

  names = gtk_string_list_new (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    if ((formats & choices[i].format) == 0)
      continue;
    if (choices[i].format == self->chosen)
      selected = count;
    self->listed[count++] = choices[i].format;
    gtk_string_list_append (names, _ (choices[i].name));
  }

  self->formats = 0;
  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (names));
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), selected);
  self->formats = formats;
  self->chosen = self->listed[selected];
  return self->chosen;
}

void
nim_format_row_select (NimFormatRow *self, NimFormat format)
{
  for (guint i = 0; (self->formats & format) != 0 && i < G_N_ELEMENTS (choices); i++) {
    if (self->listed[i] == format) {
      adw_combo_row_set_selected (ADW_COMBO_ROW (self), i);
      return;
    }
  }
}

#include "cli/nim-cli-xray.h"

#include "cli/nim-cli.h"
#include "game/nim-sites.h"

#define MAX_ROWS_LISTED 40U
#define MAX_MATCHES_DRAWN 30

NimFrame *
nim_cli_dup_rows_frame (const NimFrame *frame)
{
  NimFrame *rows = nim_frame_copy (nim_xray_get_rows (frame));

  for (guint row = 0; row < MIN (rows->position->n_rows, MAX_ROWS_LISTED); row++) {
    char *name = nim_xray_dup_name (frame, row);

    if (name != NULL)
      nim_frame_mark_row (rows, NIM_MARK_NOTE, row, name);
  }

  return rows;
}

static void
print_hidden_rows (const NimFrame *frame, guint indent)
{
  const NimPosition *hidden = frame->xray->hidden->position;

  for (guint row = 0; row < MIN (hidden->n_rows, MAX_ROWS_LISTED); row++) {
    g_autofree char *name = nim_xray_dup_name (frame, row);
    g_autofree char *matches =
        g_strnfill (hidden->rows[row] <= MAX_MATCHES_DRAWN ? hidden->rows[row] : 0, '|');

    if (name != NULL)
      g_print ("%*s%s  %s → %s%s%s\n", (int) indent, "", NIM_NAME_OF_ROW (hidden, row), name,
               NIM_NUMBER (hidden->rows[row]), *matches != '\0' ? "  " : "", matches);
  }
  if (hidden->n_rows > MAX_ROWS_LISTED)
    g_print ("%*s⋮\n", (int) indent, "");
}

/* Those of the last board that has any, which is the one that the words are about. */
static void
print_values (const NimFrame *frame, guint indent)
{
  const GArray *values = frame->xray->values;
  guint part = g_array_index (values, NimSiteValue, values->len - 1).part;
  g_autoptr (NimSites) board = nim_sites_new (&frame->position->parts[part]);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < values->len; i++) {
    const NimSiteValue *value = &g_array_index (values, NimSiteValue, i);

    if (value->part == part)
      g_string_append_printf (text, "%sg(%s)=%s", text->len > 0 ? ", " : "",
                              g_array_index (board->sites, NimSite, value->site).label,
                              NIM_NUMBER (value->value));
  }
  nim_cli_print_wrapped (text->str, indent);
}

void
nim_cli_print_xray (const NimFrame *frame, guint indent)
{
  if (frame->xray->hidden == NULL && frame->xray->values->len == 0)
    return;

  g_print ("\n");
  if (frame->xray->hidden != NULL)
    print_hidden_rows (frame, indent);
  else
    print_values (frame, indent);
}

#include "draw/nim-emblem.h"

/* All as shares of a match's height. */
#define PITCH 0.34
#define LEAST_PITCH 0.25
#define LINE_GAP 0.16
#define LABEL_HEIGHT 0.36
#define RISE 0.42
#define MARGIN 0.07 /* Between the matches that are taken and their box. */

/* A match is no higher than this share of the whole box. */
#define LARGEST_MATCH 0.62

typedef struct {
  const NimPen *pen;
  double size; /* Of a match. */
  double pitch;
  double floor; /* The bottom of the line that is being painted. */
  guint line;
} Painter;

static guint
count_terraces (const char *line)
{
  guint count = 0;

  for (; *line != '\0'; line++)
    count += *line == '/';
  return count > 0 ? count + 1 : 0;
}

static gboolean
has_matches (const char *line)
{
  return strpbrk (line, "|!.") != NULL;
}

static double
measure_height (const char *line)
{
  return has_matches (line) ? 1 + RISE * count_terraces (line) : LABEL_HEIGHT;
}

/* Lights the run of matches that begins at @signs, around @x and @y. */
static void
paint_choice (const Painter *self, const char *signs, double x, double y)
{
  NimColor accent = self->pen->palette->accent;
  NimBox box = { x - self->pitch / 2, y - self->size * (0.5 + MARGIN),
                 self->pitch * (double) strspn (signs, "!"), self->size * (1 + 2 * MARGIN) };

  nim_pen_fill (self->pen, box, self->size / 8, accent, 0.22);
  nim_pen_outline (self->pen, box, self->size / 8, MAX (self->size / 32, 1), accent, 1);
}

static void
paint_sign (const Painter *self, const char *sign, guint column, double x, double y, double height)
{
  const NimPalette *palette = self->pen->palette;
  NimPieceId id = { *sign == '.' ? NIM_PIECE_TRACE : NIM_PIECE_MATCH, self->line, column };

  if (strchr ("|!.", *sign) != NULL) {
    nim_pen_piece (self->pen, id, x, y, self->size, *sign == '.' ? 0.16 : 1);
  } else if (*sign == ':') {
    NimPen dashed = nim_pen_dashed (self->pen, self->size / 9);

    nim_pen_line (&dashed, x, y - height * 0.6, x, y + height * 0.6, MAX (height / 24, 1.5),
                  palette->accent, 1);
  } else if (*sign != ' ' && *sign != '/') {
    g_autofree char *text = g_utf8_substring (sign, 0, 1);

    nim_pen_write (
        self->pen, text, x, y,
        (NimInk){ .size = height, .bold = TRUE, .color = palette->accent, .align = 0.5 });
  }
}

static void
paint_terraces (const Painter *self, const char *line, double left)
{
  g_autoptr (GArray) edge = g_array_new (FALSE, FALSE, sizeof (NimPoint));
  double right = left + self->pitch * (double) strlen (line);
  double rise = self->size * RISE;
  double y = self->floor;

  for (gssize i = -1; i < (gssize) strlen (line); i++) {
    double x = left + self->pitch * ((double) i + 0.5);

    if (i < 0 || line[i] == '/') {
      g_array_append_vals (edge, (NimPoint[]){ { x, y }, { x, y - rise } }, 2);
      y -= rise;
    }
  }
  right += self->pitch / 2;
  g_array_append_vals (edge, (NimPoint[]){ { right, y }, { right, self->floor } }, 2);

  nim_pen_path (self->pen, &g_array_index (edge, NimPoint, 0), edge->len, 0,
                self->pen->palette->dim, 0.2);
  nim_pen_path (self->pen, &g_array_index (edge, NimPoint, 0), edge->len - 1,
                MAX (self->size / 24, 1), self->pen->palette->dim, 0.8);
}

static void
paint_line (const Painter *self, const char *line, double left)
{
  double height = self->size * (has_matches (line) ? 1 : LABEL_HEIGHT);
  double y = self->floor - height / 2;
  guint column = 0;

  if (count_terraces (line) > 0) {
    paint_terraces (self, line, left);
    y -= self->size * RISE;
  }

  for (const char *sign = line; *sign != '\0'; sign = g_utf8_next_char (sign), column++) {
    double x = left + self->pitch * (column + 0.5);

    if (*sign == '/')
      y -= self->size * RISE;
    if (*sign == '!' && (sign == line || sign[-1] != '!'))
      paint_choice (self, sign, x, y);
    paint_sign (self, sign, column, x, y, height);
  }
}

void
nim_emblem_paint (const NimPen *pen, const char *emblem, NimBox box)
{
  g_auto (GStrv) lines = g_strsplit (emblem, "\n", -1);
  Painter self = { .pen = pen };
  double columns = 1;
  double height = -LINE_GAP;

  for (guint i = 0; lines[i] != NULL; i++) {
    columns = MAX (columns, (double) g_utf8_strlen (lines[i], -1));
    height += measure_height (lines[i]) + LINE_GAP;
  }

  self.size = MIN (box.height / MAX (height, 1 / LARGEST_MATCH), box.width / columns / LEAST_PITCH);
  /* Small matches are stout, and need more room than their height would give them. */
  self.pitch = MIN (MAX (self.size * PITCH, box.width / 14), box.width / (columns + 1));
  self.floor = box.y + (box.height - self.size * height) / 2;
  if (self.size < 1)
    return;

  for (; lines[self.line] != NULL; self.line++) {
    self.floor += self.size * measure_height (lines[self.line]);
    paint_line (&self, lines[self.line], box.x + (box.width - self.pitch * columns) / 2);
    self.floor += self.size * LINE_GAP;
  }
}

#include "teach/export/nim-booklet.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

#include "draw/nim-fitted-frame.h"

#define PIXELS_IN_A_MM (96 / 25.4)
#define MARGIN 56.0
#define FOOTER_HEIGHT 16.0
#define SQUARE (5 * PIXELS_IN_A_MM)
#define SQUARES_COLOR 0xcccccc

typedef enum {
  ITEM_TEXT,
  ITEM_FIGURE,
  ITEM_LINE,
  ITEM_SQUARES,
} ItemKind;

typedef struct {
  ItemKind kind;
  NimBox box;
  NimPassage passage; /* Also the size of a figure's text, and the weight of a line. */
  char *text;
  NimFrame *frame;
} Item;

typedef struct {
  GArray *items;
  char *bookmark; /* Only on the first page of a part. */
  char *footer;
  guint number;
  guint n_in_part;
} Page;

static const struct {
  double width;
  double height;
} sizes[] = {
  [NIM_PAPER_A4] = { 210 * PIXELS_IN_A_MM, 297 * PIXELS_IN_A_MM },
  [NIM_PAPER_LETTER] = { 8.5 * 96, 11 * 96 },
};

NimPaperSize
nim_paper_get_default_size (void)
{
#ifdef __GLIBC__
  /* The answer is a number of millimetres in the place of a pointer. */
  union {
    char *string;
    unsigned int word;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.word == 216)
    return NIM_PAPER_LETTER;
#endif

  return NIM_PAPER_A4;
}

static void
clear_item (gpointer data)
{
  Item *item = data;

  g_free (item->text);
  g_clear_pointer (&item->frame, nim_frame_unref);
}

static void
free_page (gpointer data)
{
  Page *page = data;

  g_array_unref (page->items);
  g_free (page->bookmark);
  g_free (page->footer);
  g_free (page);
}

NimBooklet *
nim_booklet_new (const char *title, NimPaperSize size)
{
  NimBooklet *self = g_new0 (NimBooklet, 1);

  self->body = nim_box_inset ((NimBox){ 0, 0, sizes[size].width, sizes[size].height }, MARGIN);
  self->body.height -= FOOTER_HEIGHT;
  self->pen = nim_pen_for_paper (NULL, NULL);
  self->size = size;
  self->title = g_strdup (title);
  self->pages = g_ptr_array_new_with_free_func (free_page);
  return self;
}

void
nim_booklet_free (NimBooklet *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->pages);
  g_free (self);
}

static Page *
get_last_page (const NimBooklet *self)
{
  return self->pages->pdata[self->pages->len - 1];
}

static Page *
add_page (NimBooklet *self, const char *footer, guint number)
{
  Page *page = g_new0 (Page, 1);

  page->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (page->items, clear_item);
  page->footer = g_strdup (footer);
  page->number = number;
  g_ptr_array_add (self->pages, page);
  self->y = self->body.y;
  return page;
}

void
nim_booklet_start_part (NimBooklet *self, const char *bookmark, const char *footer)
{
  add_page (self, footer, 1)->bookmark = g_strdup (bookmark);
}

void
nim_booklet_turn_page (NimBooklet *self)
{
  add_page (self, get_last_page (self)->footer, get_last_page (self)->number + 1);
}

double
nim_booklet_get_room (const NimBooklet *self)
{
  return self->body.y + self->body.height - self->y;
}

static void
put (NimBooklet *self, Item item)
{
  g_array_append_val (get_last_page (self)->items, item);
}

double
nim_booklet_put_text (NimBooklet *self, NimPassage passage, double x, double y)
{
  char *text = g_strdup (passage.text);

  passage.text = text;
  put (self, (Item){ ITEM_TEXT, { x, y }, passage, text });
  return nim_passage_measure (&passage, self->pen.typesetter);
}

void
nim_booklet_put_figure (NimBooklet *self, NimFrame *frame, NimBox box, double font)
{
  put (self, (Item){ ITEM_FIGURE, box, { .size = font }, .frame = nim_frame_ref (frame) });
}

void
nim_booklet_put_line (NimBooklet *self, double x, double y, double width, gboolean strong)
{
  put (self, (Item){ ITEM_LINE, { x, y, width }, { .bold = strong } });
}

void
nim_booklet_put_squares (NimBooklet *self, NimBox box)
{
  put (self, (Item){ ITEM_SQUARES, box });
}

void
nim_booklet_flow (NimBooklet *self, NimPassage passage, double x)
{
  while (passage.text != NULL && *passage.text != '\0') {
    NimPassage part = passage;
    g_autofree char *lines = NULL;

    if (nim_booklet_get_room (self) < passage.size * 1.6)
      nim_booklet_turn_page (self);
    lines = nim_passage_take (&passage, self->pen.typesetter, nim_booklet_get_room (self));
    part.text = lines;
    self->y += nim_booklet_put_text (self, part, x, self->y) + passage.size * 0.3;
  }
}

void
nim_booklet_close (NimBooklet *self)
{
  guint n_in_part = 0;

  for (guint i = self->pages->len; i-- > 0;) {
    Page *page = self->pages->pdata[i];

    page->n_in_part = MAX (n_in_part, page->number);
    n_in_part = page->number > 1 ? page->n_in_part : 0;
  }

  self->pen = (NimPen){ 0 };
}

/* From one corner of @box to the other. */
static void
paint_line (const NimPen *pen, NimBox box, double thickness, NimColor color)
{
  NimPoint ends[] = { { box.x, box.y }, { box.x + box.width, box.y + box.height } };

  nim_pen_path (pen, ends, G_N_ELEMENTS (ends), thickness, color);
}

static void
paint_squares (const NimPen *pen, NimBox box)
{
  int across = (int) (box.width / SQUARE);
  int down = (int) (box.height / SQUARE);
  double left = box.x + box.width - across * SQUARE;

  for (int i = 0; i <= across; i++)
    paint_line (pen, (NimBox){ left + i * SQUARE, box.y, 0, down * SQUARE }, 0.5, SQUARES_COLOR);
  for (int i = 0; i <= down; i++)
    paint_line (pen, (NimBox){ left, box.y + i * SQUARE, across * SQUARE, 0 }, 0.5, SQUARES_COLOR);
}

/* Only bare rows line up at the left. A table or a strip may be wider than the rows, and is
 * centred. */
static gboolean
is_bare (const NimFrame *frame)
{
  return frame->table == NIM_TABLE_NONE && frame->marks->len == 0 && frame->grid == NULL;
}

static void
paint_item (const NimPen *pen, const Item *item)
{
  switch (item->kind) {
  case ITEM_TEXT:
    nim_pen_write_passage (pen, &item->passage, item->box.x, item->box.y,
                           item->passage.dim ? pen->palette->dim : pen->palette->text);
    break;
  case ITEM_FIGURE:
    nim_fitted_frame_paint (pen, item->frame, item->box, item->passage.size, is_bare (item->frame));
    break;
  case ITEM_LINE:
    paint_line (pen, item->box, item->passage.bold ? 1.5 : 0.5, pen->palette->text);
    break;
  case ITEM_SQUARES:
    paint_squares (pen, item->box);
    break;
  }
}

static void
paint_page (const NimPen *pen, guint index, gpointer data)
{
  const NimBooklet *self = data;
  const Page *page = self->pages->pdata[index];
  /* Translators: which one this is, or how many, and how many there are in all. */
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page->number, page->n_in_part);
  NimInk ink = { .size = 10.5, .color = pen->palette->dim };
  double y = self->body.y + self->body.height + FOOTER_HEIGHT;

  for (guint i = 0; i < page->items->len; i++)
    paint_item (pen, &g_array_index (page->items, Item, i));

  nim_pen_write (pen, page->footer, self->body.x, y, ink);
  ink.align = 1;
  nim_pen_write (pen, number, self->body.x + self->body.width, y, ink);
}

static void
describe_page (guint index, gpointer data, char **title, char **text)
{
  const NimBooklet *self = data;

  *title = g_strdup (((Page *) self->pages->pdata[index])->bookmark);
}

NimPageSource
nim_booklet_get_source (NimBooklet *self)
{
  return (NimPageSource){
    .width = sizes[self->size].width,
    .height = sizes[self->size].height,
    .n_pages = self->pages->len,
    .paint = paint_page,
    .data = self,
    .palette = nim_paper_get_palette (TRUE),
    .title = self->title,
    .describe = describe_page,
  };
}

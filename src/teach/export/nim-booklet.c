#include "teach/export/nim-booklet.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "draw/nim-fitted-frame.h"

#define PIXELS_IN_A_MM (96 / 25.4)
#define MARGIN 56.0
#define FOOTER_HEIGHT 16.0
#define FOOTER_SIZE 10.5
#define BOX_RADIUS 4.0
#define SQUARE (5 * PIXELS_IN_A_MM)
#define SQUARES_COLOR 0xcccccc

typedef enum {
  ITEM_TEXT,
  ITEM_FIGURE,
  ITEM_DRAWING,
  ITEM_LINE,
  ITEM_BOX,
  ITEM_SQUARES,
} ItemKind;

typedef struct {
  ItemKind kind;
  NimBox box;
  NimPassage passage; /* Also the size of a figure's text, and the weight of a line. */
  NimFrame *frame;
  NimDrawingFunc draw;
  gpointer data;
  GDestroyNotify free_data;
} Item;

typedef struct {
  GArray *items;
  const char *bookmark; /* Only on the first page of a section. */
  const char *footer;
  guint number; /* Within its section. */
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

  g_clear_pointer (&item->frame, nim_frame_unref);
  if (item->kind == ITEM_DRAWING)
    item->free_data (item->data);
}

static void
clear_page (gpointer page)
{
  g_array_unref (((Page *) page)->items);
}

NimBooklet *
nim_booklet_new (const char *title, NimPaperSize size)
{
  NimBooklet *self = g_new0 (NimBooklet, 1);

  self->body = nim_box_inset ((NimBox){ 0, 0, sizes[size].width, sizes[size].height }, MARGIN);
  self->body.height -= FOOTER_HEIGHT;
  self->pen = nim_pen_for_paper (NULL, NULL);
  self->palette = nim_palette_get_for_paper (TRUE);
  self->size = size;
  self->texts = g_string_chunk_new (4096);
  self->title = g_string_chunk_insert (self->texts, title);
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  g_array_set_clear_func (self->pages, clear_page);
  return self;
}

void
nim_booklet_free (NimBooklet *self)
{
  g_string_chunk_free (self->texts);
  g_array_unref (self->pages);
  g_free (self);
}

static Page *
get_page (const NimBooklet *self, guint index)
{
  return &g_array_index (self->pages, Page, index);
}

static void
add_page (NimBooklet *self, const char *bookmark, const char *footer, guint number)
{
  Page page = { g_array_new (FALSE, FALSE, sizeof (Item)), bookmark, footer, number };

  g_array_set_clear_func (page.items, clear_item);
  g_array_append_val (self->pages, page);
  self->y = self->body.y;
}

void
nim_booklet_start_section (NimBooklet *self, const char *bookmark, const char *footer)
{
  add_page (self, g_string_chunk_insert (self->texts, bookmark),
            g_string_chunk_insert (self->texts, footer), 1);
}

void
nim_booklet_turn_page (NimBooklet *self)
{
  const Page *last = get_page (self, self->pages->len - 1);

  add_page (self, NULL, last->footer, last->number + 1);
}

double
nim_booklet_get_room (const NimBooklet *self)
{
  return self->body.y + self->body.height - self->y;
}

static void
put (NimBooklet *self, Item item)
{
  g_array_append_val (get_page (self, self->pages->len - 1)->items, item);
}

double
nim_booklet_put_text (NimBooklet *self, NimPassage passage, double x, double y)
{
  passage.text = g_string_chunk_insert (self->texts, passage.text);
  put (self, (Item){ ITEM_TEXT, { x, y }, passage });
  return nim_passage_measure (&passage, self->pen.typesetter);
}

void
nim_booklet_put_figure (NimBooklet *self, NimFrame *frame, NimBox box, double font)
{
  put (self, (Item){ ITEM_FIGURE, box, { .size = font }, .frame = nim_frame_ref (frame) });
}

void
nim_booklet_put_drawing (NimBooklet *self, NimBox box, NimDrawingFunc draw, gpointer data,
                         GDestroyNotify free_data)
{
  put (self, (Item){ ITEM_DRAWING, box, .draw = draw, .data = data, .free_data = free_data });
}

void
nim_booklet_put_line (NimBooklet *self, double x, double y, double width, gboolean strong)
{
  put (self, (Item){ ITEM_LINE, { x, y, width }, { .bold = strong } });
}

void
nim_booklet_put_box (NimBooklet *self, NimBox box, gboolean strong)
{
  put (self, (Item){ ITEM_BOX, box, { .bold = strong } });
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
    NimPassage chunk = passage;
    g_autofree char *lines = NULL;

    if (nim_booklet_get_room (self) < passage.size * 1.6)
      nim_booklet_turn_page (self);
    lines = nim_passage_take (&passage, self->pen.typesetter, nim_booklet_get_room (self));
    chunk.text = lines;
    self->y += nim_booklet_put_text (self, chunk, x, self->y) + passage.size * 0.3;
  }
}

/* How many pages there are in the section that holds the page at @index. */
static guint
count_section_pages (const NimBooklet *self, guint index)
{
  while (index + 1 < self->pages->len && get_page (self, index + 1)->number > 1)
    index++;
  return get_page (self, index)->number;
}

/* From one corner of @box to the other. */
static void
paint_line (const NimPen *pen, NimBox box, double thickness, NimColor color)
{
  NimPoint ends[] = { { box.x, box.y }, { box.x + box.width, box.y + box.height } };

  nim_pen_path (pen, ends, G_N_ELEMENTS (ends), thickness, color, 1);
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
  case ITEM_DRAWING:
    item->draw (pen, item->box, item->data);
    break;
  case ITEM_LINE:
    paint_line (pen, item->box, item->passage.bold ? 1.5 : 0.5, pen->palette->text);
    break;
  case ITEM_BOX:
    nim_pen_outline (pen, item->box, BOX_RADIUS, item->passage.bold ? 1.2 : 0.4, pen->palette->text,
                     1);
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
  const Page *page = get_page (self, index);
  guint n_pages = count_section_pages (self, index);
  /* Translators: the number of a page, and how many there are. */
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page->number, n_pages);
  double y = self->body.y + self->body.height + FOOTER_HEIGHT;

  for (guint i = 0; i < page->items->len; i++)
    paint_item (pen, &g_array_index (page->items, Item, i));

  nim_pen_label (pen, page->footer, self->body.x, y, FOOTER_SIZE, 0, FALSE);
  nim_pen_label (pen, number, self->body.x + self->body.width, y, FOOTER_SIZE, 1, FALSE);
}

static void
describe_page (guint index, gpointer data, char **title, char **text)
{
  *title = g_strdup (get_page (data, index)->bookmark);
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
    .palette = self->palette,
    .title = self->title,
    .describe = describe_page,
  };
}

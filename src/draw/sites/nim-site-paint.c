/* The board itself, and the pieces on it. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-grid-paint.h"
#include "draw/nim-stride.h"
#include "draw/sites/nim-site-paint-private.h"
#include "frame/nim-xray.h"

/* As shares of the layout's unit. */
#define LIFT 0.07
#define PILE_STEP 0.1
/* The pieces of a higher pile are counted, but do not make it grow. */
#define HIGHEST_PILE 4U

static const NimPieceKind piece_kinds[] = {
  [NIM_LOOK_COIN] = NIM_PIECE_COIN,           [NIM_LOOK_HEAD] = NIM_PIECE_HEAD,
  [NIM_LOOK_TAIL] = NIM_PIECE_TAIL,           [NIM_LOOK_TOKEN] = NIM_PIECE_TOKEN,
  [NIM_LOOK_CHOCOLATE] = NIM_PIECE_CHOCOLATE, [NIM_LOOK_POISON] = NIM_PIECE_POISON,
};

/* The side of a piece, as a share of the layout's unit. */
static double
get_piece_share (const NimSiteLayout *layout)
{
  static const double shares[] = { [NIM_SITES_STRIP] = 0.76,
                                   [NIM_SITES_COINS] = 0.8,
                                   [NIM_SITES_GRAPH] = 0.8,
                                   [NIM_SITES_BAR] = 0.99 };

  return shares[layout->sites->kind];
}

double
nim_site_get_stroke (const NimSiteLayout *layout)
{
  return CLAMP (layout->unit * 0.03, 1.2, MAX (layout->space.font * 0.16, 1.6));
}

void
nim_site_paint_badge (const NimPen *pen, const NimSiteLayout *layout, const char *text, NimPoint at,
                      NimColor color)
{
  double size = MAX (layout->text * 0.85, layout->space.smallest_text);
  double width = nim_pen_measure (pen, text, size, TRUE) + size * 0.7;
  NimBox box = nim_box_around (at.x, at.y, MAX (width, size * 1.45), size * 1.45);

  nim_pen_fill (pen, box, size * 0.4, color, 1);
  nim_pen_write_in (pen, text, box, (NimInk){ size, TRUE, pen->palette->felt });
}

/* What lies on the felt is set a little into it. */
static void
paint_hollow (const NimPen *pen, NimBox box, double radius, double strength)
{
  if (!pen->palette->line_art)
    nim_pen_fill (pen, box, radius, NIM_BLACK, strength * (pen->palette->is_dark ? 0.24 : 0.07));
}

static void
paint_spare (const NimPen *pen, const NimSiteLayout *layout, guint site)
{
  NimBox box = nim_box_inset (layout->cells[site], layout->unit * 0.1);
  NimPen dashed = nim_pen_dashed (pen, layout->unit * 0.08);
  gboolean is_round =
      layout->sites->kind == NIM_SITES_COINS || layout->sites->kind == NIM_SITES_GRAPH;

  nim_pen_outline (&dashed, box, box.width * (is_round ? 0.5 : 0.1), nim_site_get_stroke (layout),
                   pen->palette->dim, 0.7);
  nim_pen_write_in (pen, "+", box, (NimInk){ layout->unit * 0.4, .color = pen->palette->dim });
}

static void
paint_site (const NimPen *pen, const NimSiteLayout *layout, guint site)
{
  const NimPalette *palette = pen->palette;
  NimBox box = layout->cells[site];
  double unit = layout->unit;

  if (layout->sites->kind == NIM_SITES_STRIP) {
    box = nim_box_inset (box, MAX (unit * 0.02, 0.6));
    paint_hollow (pen, box, unit * 0.1, site % 2 == 0 ? 1 : 0.55);
    nim_pen_outline (pen, box, unit * 0.1, unit * 0.012, palette->dim,
                     palette->shadow > 0 ? 0.4 : 1);
  } else if (layout->sites->kind == NIM_SITES_GRAPH) {
    paint_hollow (pen, box, unit / 2, 1);
    nim_pen_outline (pen, box, unit / 2, nim_site_get_stroke (layout), palette->dim, 1);
  } else if (layout->sites->kind == NIM_SITES_BAR &&
             nim_site_layout_get_site (layout, site)->n_pieces == 0) {
    paint_hollow (pen, nim_box_inset (box, unit * 0.06), unit * 0.08, 0.5);
  }
}

/* Where numbers would touch, only every second, fifth or tenth is written. */
static guint
get_stride (const NimPen *pen, const NimSiteLayout *layout, guint count)
{
  double needed = nim_pen_measure (pen, NIM_NUMBER (count), layout->text, TRUE) * 1.25;

  return (guint) nim_stride_choose (layout->unit, needed, 10);
}

/* The number of a site that holds something to move stands out. */
static void
number_line (const NimPen *pen, const NimSiteLayout *layout)
{
  const GArray *pieces = layout->sites->pieces;
  guint n_sites = layout->sites->sites->len;
  guint stride = get_stride (pen, layout, n_sites);
  g_autofree gboolean *held = g_malloc0_n (n_sites, sizeof (gboolean));

  for (guint i = 0; i < pieces->len; i++)
    held[g_array_index (pieces, NimSitePiece, i).site] =
        g_array_index (pieces, NimSitePiece, i).look != NIM_LOOK_TAIL;

  for (guint site = 0; site < n_sites; site++) {
    const char *label = nim_site_layout_get_site (layout, site)->label;
    NimPoint at = nim_site_layout_get_middle (layout, site);
    NimInk ink = { layout->text, held[site], held[site] ? pen->palette->text : pen->palette->dim,
                   0.5 };

    if (nim_site_layout_shows (layout, site) && g_ascii_strtoull (label, NULL, 10) % stride == 0)
      nim_pen_write (pen, label, at.x, at.y + layout->unit / 2 + layout->text * 0.9, ink);
  }
}

static void
number_bar (const NimPen *pen, const NimSiteLayout *layout)
{
  NimBox bar = layout->board;
  guint columns = (guint) round (bar.width / layout->unit);
  guint stride = get_stride (pen, layout, MAX (MAX (columns, layout->n_lines), 10));
  double size = MAX (MIN (layout->text, layout->space.font), layout->space.smallest_text);

  for (guint column = stride; column <= columns; column += stride)
    nim_pen_label (pen, NIM_NUMBER (column), bar.x + (column - 0.5) * layout->unit,
                   bar.y - size * 0.9, size, 0.5, FALSE);
  for (guint line = stride; line <= layout->n_lines; line += stride)
    nim_pen_label (pen, NIM_NUMBER (line), bar.x - size * 0.55, bar.y + (line - 0.5) * layout->unit,
                   size, 1, FALSE);
}

static void
paint_ground (const NimPen *pen, const NimSiteLayout *layout)
{
  for (guint site = 0; site < layout->sites->sites->len; site++) {
    if (!nim_site_layout_shows (layout, site))
      continue;
    if (nim_site_layout_get_site (layout, site)->spare)
      paint_spare (pen, layout, site);
    else
      paint_site (pen, layout, site);
  }
  for (guint i = 0; layout->curves != NULL && i < layout->curves->len; i++)
    nim_arrow_paint (pen, layout->curves->pdata[i], nim_site_get_stroke (layout), pen->palette->dim,
                     1);

  if (layout->space.bare || layout->sites->kind == NIM_SITES_GRAPH)
    return;
  if (layout->sites->kind == NIM_SITES_BAR)
    number_bar (pen, layout);
  else
    number_line (pen, layout);
}

/* Where the piece at @level of a pile lies. */
static NimPoint
get_place (const NimSiteLayout *layout, guint site, guint level)
{
  NimPoint at = nim_site_layout_get_middle (layout, site);
  guint height = CLAMP (nim_site_layout_get_site (layout, site)->n_pieces, 1, HIGHEST_PILE);

  at.y -= (MIN (level, height - 1) - (height - 1) * 0.3) * layout->unit * PILE_STEP;
  return at;
}

/* A piece that is about to move is raised, and chocolate breaks away from the bar. */
static NimPoint
raise_piece (const NimSiteLayout *layout, const NimSiteLight *chosen, guint site, NimPoint at)
{
  NimSitesKind kind = layout->sites->kind;

  if (chosen == NULL || chosen->n_picks == 0 || !nim_site_light_covers (chosen, site))
    return at;
  if (kind == NIM_SITES_BAR)
    return (NimPoint){ at.x + layout->unit * NIM_SITE_BREAK, at.y + layout->unit * NIM_SITE_BREAK };
  if (kind == NIM_SITES_COINS || site == chosen->picks[0])
    at.y -= layout->unit * LIFT;
  return at;
}

static void
stand_pieces (const NimPen *pen, const NimSiteLayout *layout, const NimSiteLight *chosen,
              const NimPoint *carried_at)
{
  const GArray *pieces = layout->sites->pieces;
  g_autofree guint *levels = g_malloc0_n (layout->sites->sites->len, sizeof (guint));
  double size = layout->unit * get_piece_share (layout);
  NimPieceId carried = { .row = G_MAXUINT };

  for (guint i = 0; i < pieces->len; i++) {
    const NimSitePiece *piece = &g_array_index (pieces, NimSitePiece, i);
    NimPieceId id = { piece_kinds[piece->look], layout->part, piece->id };
    NimPoint at = get_place (layout, piece->site, levels[piece->site]++);
    gboolean on_top =
        levels[piece->site] == nim_site_layout_get_site (layout, piece->site)->n_pieces;

    if (on_top)
      at = raise_piece (layout, chosen, piece->site, at);
    if (on_top && carried_at != NULL && piece->site == chosen->picks[0])
      carried = id;
    else
      nim_pen_piece (pen, id, at.x, at.y, size, 1);
  }

  if (carried.row != G_MAXUINT)
    nim_pen_piece (pen, carried, carried_at->x, carried_at->y, size, 1);
}

/* A token covers its vertex, so the name is written on the token. */
static void
name_vertex (const NimPen *pen, const NimSiteLayout *layout, guint site, NimPoint at)
{
  const NimSite *vertex = nim_site_layout_get_site (layout, site);
  NimInk ink = { .size = layout->unit * 0.38,
                 .bold = TRUE,
                 .color = vertex->n_pieces > 0 ? NIM_WHITE : pen->palette->text,
                 .align = 0.5 };

  ink.size *= MIN (1, layout->unit * 0.7 / nim_pen_measure (pen, vertex->label, ink.size, TRUE));
  ink.size = MAX (ink.size, layout->space.smallest_text * 0.8);
  nim_pen_write (pen, vertex->label, at.x, at.y, ink);
}

static void
label_pieces (const NimPen *pen, const NimSiteLayout *layout, const NimSiteLight *chosen)
{
  for (guint site = 0; site < layout->sites->sites->len; site++) {
    const NimSite *about = nim_site_layout_get_site (layout, site);
    NimPoint top = get_place (layout, site, HIGHEST_PILE);
    g_autofree char *count = NULL;

    if (about->spare)
      continue;
    if (layout->sites->kind == NIM_SITES_GRAPH && *about->label != '\0')
      name_vertex (pen, layout, site, raise_piece (layout, chosen, site, top));
    if (about->n_pieces < 2)
      continue;
    count = g_strdup_printf ("×%u", about->n_pieces);
    top = nim_site_layout_get_middle (layout, site);
    nim_site_paint_badge (pen, layout, count,
                          (NimPoint){ top.x - layout->unit * 0.36, top.y - layout->unit * 0.42 },
                          pen->palette->text);
  }
}

/* In a sum a board has a letter, like a row, and while nothing else is said, its rule. */
static void
name_board (const NimPen *pen, const NimSiteLayout *layout, const NimFrame *frame,
            gboolean is_quiet)
{
  const NimPart *part = &frame->position->parts[layout->part];
  double font = layout->space.font;
  gboolean is_flat = layout->sites->kind <= NIM_SITES_COINS;
  double x = layout->board.x - font * (layout->sites->kind == NIM_SITES_BAR ? 2.9 : 1.2);
  g_autofree char *rule = nim_rule_dup_label (part->rule);

  nim_pen_write (pen, NIM_NAME_OF_ROW (frame->position, part->first_row), MAX (x, font),
                 layout->board.y + (is_flat ? layout->unit : layout->board.height) / 2,
                 (NimInk){ font * 1.15, TRUE, pen->palette->text, 0.5 });
  if (is_quiet && !layout->space.editing)
    nim_pen_write (pen, rule, layout->words.x + layout->words.width / 2,
                   layout->words.y + layout->words.height * 0.7,
                   (NimInk){ font * 0.9, FALSE, pen->palette->dim, 0.5, layout->words.width });
}

static void
write_edit_prompt (const NimPen *pen, const NimSiteLayout *layout, const NimFrame *frame)
{
  static const char *const gestures[] = {
    [NIM_SITES_STRIP] = N_ ("Drag a coin to move it, or right-click it to take it off."),
    [NIM_SITES_COINS] = N_ ("Right-click a coin to remove it."),
    [NIM_SITES_GRAPH] = N_ ("Drag between two vertices to draw their arrow or rub it out. "
                            "Right-click to remove a token or a vertex."),
    [NIM_SITES_BAR] = NULL,
  };
  const char *more = gestures[layout->sites->kind];
  g_autofree char *text =
      g_strjoin (" ", nim_sites_get_edit_prompt (&frame->position->parts[layout->part]),
                 more != NULL ? _ (more) : NULL, NULL);
  NimBox room = layout->words;

  nim_pen_write_in (pen, text, room,
                    (NimInk){ layout->space.font, .color = pen->palette->dim, .width = room.width,
                              .height = room.height });
}

static const NimSiteLight *
find_light (const GArray *lights, NimMarkKind kind)
{
  for (guint i = 0; i < lights->len; i++) {
    if (g_array_index (lights, NimSiteLight, i).kind == kind)
      return &g_array_index (lights, NimSiteLight, i);
  }

  return NULL;
}

typedef void (*LightPainter) (const NimPen *pen, const NimSiteLayout *layout,
                              const NimSiteLight *light);

/* The last move's trail gives way to a new choice. */
static void
paint_lights (const NimPen *pen, const NimSiteLayout *layout, const GArray *lights,
              const NimSiteLight *own, LightPainter paint)
{
  for (guint i = 0; i < lights->len; i++) {
    if (own == NULL || g_array_index (lights, NimSiteLight, i).kind != NIM_MARK_TAKEN)
      paint (pen, layout, &g_array_index (lights, NimSiteLight, i));
  }
  if (own != NULL)
    paint (pen, layout, own);
}

static void
write_words (const NimPen *pen, const NimSiteLayout *layout, const NimFrame *frame,
             const GArray *lights, const NimSiteChoice *choice)
{
  gboolean is_said = choice != NULL &&
                     (choice->is_silent || nim_site_paint_words (pen, layout, &choice->light, 1));

  is_said =
      is_said || nim_site_paint_words (pen, layout, (const NimSiteLight *) (gpointer) lights->data,
                                       lights->len);
  if (layout->space.editing && !is_said)
    write_edit_prompt (pen, layout, frame);
  if (layout->space.named)
    name_board (pen, layout, frame, !is_said);
}

/* Above a line of coins there is room either for a move or for their values. */
static gboolean
has_lines_above (const NimSiteLayout *layout, const GArray *lights, const NimSiteLight *chosen)
{
  return layout->sites->kind == NIM_SITES_COINS &&
         (find_light (lights, NIM_MARK_WINNING) != NULL || (chosen != NULL && chosen->n_picks > 1));
}

void
nim_site_paint (const NimPen *pen, const NimSiteLayout *layout, const NimFrame *frame,
                const NimSiteChoice *choice)
{
  g_autoptr (GArray) lights = nim_site_lights_new (frame, layout->part);
  const NimSiteLight *own = choice != NULL && choice->light.n_picks > 0 ? &choice->light : NULL;
  const NimSiteLight *chosen =
      own != NULL && own->kind == NIM_MARK_CHOSEN ? own : find_light (lights, NIM_MARK_CHOSEN);

  paint_ground (pen, layout);
  if (frame->xray != NULL)
    nim_site_paint_gaps (pen, layout, frame->xray);
  paint_lights (pen, layout, lights, own, nim_site_paint_under_pieces);
  if (choice != NULL && choice->offers != NULL)
    nim_site_paint_offers (pen, layout, choice->offers);

  stand_pieces (pen, layout, chosen,
                own != NULL && own == chosen && choice->is_carried ? &choice->pointer : NULL);
  if (!layout->space.bare)
    label_pieces (pen, layout, chosen);
  paint_lights (pen, layout, lights, own, nim_site_paint_over_pieces);
  if (choice != NULL && choice->refused != NIM_NO_SITE)
    nim_site_paint_refusal (pen, layout, choice->refused);
  if (layout->space.bare)
    return;

  if (layout->sites->kind == NIM_SITES_COINS)
    nim_site_paint_numbers (pen, layout, lights);
  if (frame->xray != NULL)
    nim_site_paint_tags (pen, layout, frame->xray);
  if (frame->xray != NULL && !has_lines_above (layout, lights, chosen))
    nim_site_paint_values (pen, layout, frame->xray);
  write_words (pen, layout, frame, lights, choice);
  if (layout->footer.height > 0)
    nim_grid_paint_in (pen, frame->grid, layout->footer, layout->space.font);
}

void
nim_site_paint_focus (const NimPen *pen, const NimSiteLayout *layout, guint site)
{
  double stroke = MAX (nim_site_get_stroke (layout), 2);
  gboolean is_vertex = layout->sites->kind == NIM_SITES_GRAPH;
  NimBox box = nim_box_inset (layout->cells[site], -stroke * (is_vertex ? 4.5 : 1));

  nim_pen_outline (pen, box, layout->unit * (is_vertex ? 1 : 0.14), stroke, pen->palette->text, 1);
}

#include "draw/nim-tween.h"

#include <math.h>

#define LIFT_MS 150U
#define SLIDE_MS 380U
/* How far a taken piece rises, as a share of its height. */
#define RISE 0.35
/* Likewise for a coin as it flips, which is never so thin that it vanishes. */
#define TOSS 0.2
#define MOST_TILT 0.94

/* The two pictures have the same items in the same order, apart from place, scale, opacity and
 * which way up a coin lies. */
struct NimTween {
  NimPicture *start;
  NimPicture *end;
};

static gboolean
is_on_board (const NimItem *item)
{
  return item->kind == NIM_ITEM_PIECE && !item->piece.is_taken;
}

/* A coin is the same piece whichever way up it lies. */
static NimPieceKind
get_family (NimPieceKind kind)
{
  return kind == NIM_PIECE_TAIL ? NIM_PIECE_HEAD : kind;
}

static gboolean
flips (const NimItem *start, const NimItem *end)
{
  return start->kind == NIM_ITEM_PIECE && start->piece.id.kind != end->piece.id.kind;
}

static const NimItem *
find_piece (const NimPicture *picture, const NimItem *like)
{
  for (guint i = 0; is_on_board (like) && i < picture->items->len; i++) {
    const NimItem *item = nim_picture_get_item (picture, i);
    const NimPieceId *id = &item->piece.id;

    if (is_on_board (item) && id->index == like->piece.id.index && id->row == like->piece.id.row &&
        get_family (id->kind) == get_family (like->piece.id.kind))
      return item;
  }

  return NULL;
}

static void
add_leaving (NimTween *self, const NimItem *item)
{
  NimItem *end = nim_picture_append (self->end, item);

  nim_picture_append (self->start, item);
  /* Old words and shapes are gone half way, so that they do not muddle the new ones. */
  end->opacity = item->kind == NIM_ITEM_PIECE ? 0 : -item->opacity;
  if (item->kind == NIM_ITEM_PIECE && item->piece.is_taken)
    end->box.y -= item->piece.height * item->scale * RISE;
}

static void
add_arriving (NimTween *self, const NimItem *item, const NimItem *old, gboolean cross_fade)
{
  NimItem *start = nim_picture_append (self->start, item);

  nim_picture_append (self->end, item);
  if (old != NULL) {
    start->piece.id = old->piece.id;
    start->box = old->box;
    start->opacity = old->opacity;
    /* In a space with no room, pieces have no size at all. */
    if (old->piece.height > 0 && item->piece.height > 0)
      start->scale = old->scale * old->piece.height / item->piece.height;
  } else if (item->kind == NIM_ITEM_PIECE || cross_fade) {
    start->opacity = 0;
  }
}

NimTween *
nim_tween_new (const NimPicture *from, const NimPicture *to, gboolean cross_fade)
{
  NimTween *self = g_new (NimTween, 1);

  *self = (NimTween){ nim_picture_new (), nim_picture_new () };
  for (guint i = 0; i < from->items->len; i++) {
    const NimItem *item = nim_picture_get_item (from, i);

    if (item->kind == NIM_ITEM_PIECE ? find_piece (to, item) == NULL : cross_fade)
      add_leaving (self, item);
  }
  for (guint i = 0; i < to->items->len; i++) {
    const NimItem *item = nim_picture_get_item (to, i);

    add_arriving (self, item, find_piece (from, item), cross_fade);
  }

  return self;
}

void
nim_tween_free (NimTween *self)
{
  nim_picture_free (self->start);
  nim_picture_free (self->end);
  g_free (self);
}

guint
nim_tween_get_duration (const NimTween *self)
{
  guint duration = 0;

  for (guint i = 0; i < self->end->items->len; i++) {
    const NimItem *start = nim_picture_get_item (self->start, i);
    const NimItem *end = nim_picture_get_item (self->end, i);

    if (flips (start, end) || fabs (start->box.x - end->box.x) + fabs (start->scale - end->scale) +
                                      fabs (start->opacity - end->opacity) >
                                  0.001)
      return SLIDE_MS;
    if (fabs (start->box.y - end->box.y) > 0.001)
      duration = LIFT_MS;
  }

  return duration;
}

/* The coin shows its old face until it is edge on. The animation slows down towards its end, so the
 * turn speeds up to keep an even pace. */
static void
flip (NimItem *coin, const NimItem *end, double progress)
{
  double angle = G_PI * progress * progress;

  coin->piece.tilt = MIN (1 - fabs (cos (angle)), MOST_TILT);
  coin->box.y -= coin->piece.height * coin->scale * TOSS * sin (angle);
  if (angle > G_PI_2)
    coin->piece.id = end->piece.id;
}

NimPicture *
nim_tween_dup_picture (const NimTween *self, double progress)
{
  NimPicture *picture = nim_picture_new ();

  for (guint i = 0; i < self->end->items->len; i++) {
    const NimItem *end = nim_picture_get_item (self->end, i);
    NimItem item = *nim_picture_get_item (self->start, i);

    item.box.x += (end->box.x - item.box.x) * progress;
    item.box.y += (end->box.y - item.box.y) * progress;
    item.scale += (end->scale - item.scale) * progress;
    item.opacity += (end->opacity - item.opacity) * progress;
    if (flips (&item, end))
      flip (&item, end, progress);
    else if (item.kind == NIM_ITEM_PIECE)
      item.piece.tilt *= 1 - progress;
    if (item.opacity > 0)
      nim_picture_append (picture, &item);
  }

  return picture;
}

#include "frame/nim-frame-private.h"
#include "game/nim-site-rule.h"

NimXray *
nim_xray_attach (NimFrame *frame, NimFrame *hidden, GArray *ties)
{
  NimXray *self = g_atomic_rc_box_new (NimXray);

  self->hidden = hidden != NULL ? nim_frame_ref (hidden) : NULL;
  self->ties = ties != NULL ? g_array_ref (ties) : NULL;
  self->values = g_array_new (FALSE, FALSE, sizeof (NimSiteValue));

  g_clear_pointer (&frame->xray, nim_xray_unref);
  frame->xray = self;
  return self;
}

NimXray *
nim_xray_ref (NimXray *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_xray (gpointer data)
{
  NimXray *self = data;

  g_clear_pointer (&self->hidden, nim_frame_unref);
  g_clear_pointer (&self->ties, g_array_unref);
  g_array_unref (self->values);
}

void
nim_xray_unref (NimXray *self)
{
  g_atomic_rc_box_release_full (self, clear_xray);
}

void
nim_xray_share (NimFrame *frame, const NimFrame *other)
{
  NimXray *shared = nim_xray_ref (other->xray);

  g_clear_pointer (&frame->xray, nim_xray_unref);
  frame->xray = shared;
}

const NimFrame *
nim_xray_get_rows (const NimFrame *frame)
{
  return frame->xray != NULL && frame->xray->hidden != NULL ? frame->xray->hidden : frame;
}

char *
nim_xray_dup_name (const NimFrame *frame, guint row)
{
  const NimFrame *rows = nim_xray_get_rows (frame);
  const NimTie *tie = rows != frame ? &g_array_index (frame->xray->ties, NimTie, row) : NULL;
  const NimPart *part;

  if (tie == NULL || tie->kind == NIM_TIE_ROW)
    return NULL;

  part = &frame->position->parts[tie->part];
  if (tie->kind == NIM_TIE_BOARD)
    return nim_part_dup_name (part);
  return nim_sites_get_disguise (part)->dup_name (
      part,
      &(NimHiddenRow){ rows->position->rows[row], tie->row, tie->site, tie->kind == NIM_TIE_GAP });
}

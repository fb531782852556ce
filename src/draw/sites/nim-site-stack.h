/* Shares a frame's space between its boards, which stand one above another, and its rows of
 * matches, which come below them or to their right. */

#pragma once

#include "draw/nim-layout.h"
#include "draw/sites/nim-site-layout.h"
#include "draw/sites/nim-site-rows.h"

struct NimSiteStack {
  GPtrArray *boards; /* A NimSiteLayout for each part that has sites. */
  double width;      /* At least the space's, unless they are at the side. */
  double height;     /* Down to where the rows begin; or if there are none, at least the space's. */
  gboolean is_at_side; /* The boards stand in a column of that width, to the left of the rows. */
  gboolean has_hidden_rows;
  NimSiteRows rows;
};

NimSiteStack *nim_site_stack_new (const NimFrame *frame, const NimSpace *space);
void nim_site_stack_free (NimSiteStack *self);

/* What is left of @space for the rows. */
NimSpace nim_site_stack_get_space_below (const NimSiteStack *self, const NimSpace *space);
/* Moves @layout, which was made for that, to its place. */
void nim_site_stack_place_rows (const NimSiteStack *self, NimLayout *layout);
/* Where on the boards match @index of the hidden @row comes from. @rows are of the same position.
 */
NimPoint nim_site_stack_find_source (const NimSiteStack *self, const NimSiteRows *rows, guint row,
                                     guint64 index);

/* About how many lines as high as a row of matches the boards and rows of @position need. */
guint nim_site_stack_count_lines (const NimPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSiteStack, nim_site_stack_free)

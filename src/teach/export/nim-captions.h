/* What a reader on paper must be told of a position, and the limits on a deck's words. */

#pragma once

#include "solver/nim-solver.h"
#include "teach/deck/nim-slide.h"

/* In characters. */
#define NIM_MAX_PAPER_TITLE 500U
#define NIM_MAX_PAPER_NOTE 10000U

/* What a move is, and what the last one does, as sentences. */
char *nim_captions_dup_rules (const NimPosition *position);
/* The notation, the rules and the words of every step, for pasting. */
char *nim_captions_dup_explanation (NimPosition *position, gboolean on_graph, NimSolver *solver);
/* The notation, or NULL if it is longer than @length. */
char *nim_captions_dup_short_notation (const NimPosition *position, gsize length);

/* Fails if the title is too long for paper, or if @with_note and the note is. */
gboolean nim_captions_check_slide (const NimSlide *slide, gboolean with_note, GError **error);

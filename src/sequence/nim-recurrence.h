/* The search for a period. Each theorem in nim-proof.h comes down to one question: have the last
 * so many values occurred before? */

#pragma once

#include "sequence/nim-proof.h"

/* Looks in linear time for the least period that @length values prove by @theorem. Returns FALSE
 * only if cancelled. If none is proved, proof->checked is the most values that are sure to prove
 * none, which may be well above @length. */
gboolean nim_recurrence_search (NimTheorem theorem, guint reach, const guint32 *values,
                                guint length, GCancellable *cancellable, NimProof *proof);

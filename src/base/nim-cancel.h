/* Where only the newest request matters, its owner keeps one GCancellable for it, which is NULL
 * while nothing is pending. The owner cancels it before being freed, so a callback may use the
 * owner only once it knows that the request was not cancelled. */

#pragma once

#include <gio/gio.h>

static inline void
nim_cancel (GCancellable **pending)
{
  g_cancellable_cancel (*pending);
  g_clear_object (pending);
}

/* Returns the cancellable for the next request, which @pending owns. */
static inline GCancellable *
nim_cancel_and_renew (GCancellable **pending)
{
  nim_cancel (pending);
  *pending = g_cancellable_new ();
  return *pending;
}

static inline gboolean
nim_error_is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

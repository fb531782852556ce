#include "support/rest.h"

#include "support/threads.h"

static void
run_until_rest (guint longest_ms)
{
  static guint turn;

  turn++;
  for (;;) {
    if (!threads_are_asleep ())
      g_usleep (1000);
    else if (!g_main_context_iteration (NULL, FALSE) && !clock_fire_next (longest_ms, turn))
      return;
  }
}

void
rest_before_pauses (void)
{
  run_until_rest (0);
}

void
rest (void)
{
  run_until_rest (CLOCK_PAUSE_MS);
}

void
rest_after_reading (void)
{
  run_until_rest (CLOCK_READING_MS);
}

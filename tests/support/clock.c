/* A function that the program defines takes the place of GLib's, for the libraries too. */

#include "support/clock.h"

/* The priorities at which GDK's frame clock delivers motion, and paints. */
#define FLUSH_PRIORITY (G_PRIORITY_DEFAULT + 1)
#define PAINT_PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

typedef struct {
  GSource source;
  guint interval;
  guint64 due; /* In milliseconds, on the clock that is kept here. */
  guint turn;  /* In which it last fired. */
  gboolean once;
} Timer;

static GThread *main_thread;
static gboolean runs_by_itself;
static GList *timers;
static guint64 now;
static guint n_frames;

static gboolean
is_for_frame (Timer *timer)
{
  int priority = g_source_get_priority (&timer->source);

  return priority == PAINT_PRIORITY || priority == FLUSH_PRIORITY;
}

/* A tooltip would cover the control that a test is about to click. */
static gboolean
is_for_tooltip (Timer *timer)
{
  const char *name = g_source_get_name (&timer->source);

  return name != NULL && strstr (name, "tooltip") != NULL;
}

static void
wind (Timer *timer)
{
  gint64 real_due = g_get_monotonic_time () + timer->interval * G_TIME_SPAN_MILLISECOND;
  gboolean held = g_thread_self () == main_thread && !runs_by_itself && !is_for_frame (timer);

  timer->due = now + timer->interval;
  g_source_set_ready_time (&timer->source, held ? -1 : real_due);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  Timer *timer = (Timer *) source;

  n_frames += g_source_get_priority (source) == PAINT_PRIORITY;
  wind (timer);
  if (!timer->once)
    return callback (data);

  ((GSourceOnceFunc) callback) (data);
  return G_SOURCE_REMOVE;
}

static guint
add_timer (int priority, guint interval, gboolean once, GSourceFunc callback, gpointer data,
           GDestroyNotify notify)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  g_autoptr (GSource) source = g_source_new (&functions, sizeof (Timer));
  Timer *timer = (Timer *) source;

  timer->interval = interval;
  timer->once = once;
  g_source_set_priority (source, priority);
  g_source_set_callback (source, callback, data, notify);
  wind (timer);
  if (g_thread_self () == main_thread)
    timers = g_list_append (timers, g_source_ref (source));

  return g_source_attach (source, NULL);
}

guint
g_timeout_add_full (int priority, guint interval, GSourceFunc function, gpointer data,
                    GDestroyNotify notify)
{
  return add_timer (priority, interval, FALSE, function, data, notify);
}

guint
g_timeout_add (guint interval, GSourceFunc function, gpointer data)
{
  return add_timer (G_PRIORITY_DEFAULT, interval, FALSE, function, data, NULL);
}

guint
g_timeout_add_once (guint interval, GSourceOnceFunc function, gpointer data)
{
  return add_timer (G_PRIORITY_DEFAULT, interval, TRUE, (GSourceFunc) function, data, NULL);
}

static GList *
list_running_timers (void)
{
  for (GList *item = timers, *next; item != NULL; item = next) {
    next = item->next;
    if (g_source_is_destroyed (item->data)) {
      g_source_unref (item->data);
      timers = g_list_delete_link (timers, item);
    }
  }
  return timers;
}

void
clock_start (gboolean also_by_themselves)
{
  main_thread = g_thread_self ();
  runs_by_itself = also_by_themselves;
}

gboolean
clock_fire_next (guint longest_ms, guint turn)
{
  Timer *next = NULL;

  for (GList *item = list_running_timers (); item != NULL; item = item->next) {
    Timer *timer = item->data;

    if (timer->interval <= longest_ms && timer->turn != turn && !is_for_frame (timer) &&
        !is_for_tooltip (timer) && (next == NULL || timer->due < next->due))
      next = timer;
  }
  if (next == NULL)
    return FALSE;

  now = MAX (now, next->due);
  next->turn = turn;
  g_source_set_ready_time (&next->source, 0);
  return TRUE;
}

gboolean
clock_is_frame_due (void)
{
  for (GList *item = list_running_timers (); item != NULL; item = item->next) {
    if (is_for_frame (item->data))
      return TRUE;
  }
  return FALSE;
}

guint
clock_count_frames (void)
{
  return n_frames;
}

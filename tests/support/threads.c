#include "support/threads.h"

#include <sys/syscall.h>
#include <unistd.h>

#define WORK_KEY "held-work"

static GMutex lock;
static GCond changed;
static gboolean holding;
static guint n_held;

/* How often each of the other threads has gone to sleep; or NULL if one of them is awake. */
static char *
dup_sleep_counts (void)
{
  g_autoptr (GDir) threads = g_dir_open ("/proc/self/task", 0, NULL);
  g_autoptr (GString) counts = g_string_new (NULL);
  const char *id;

  while ((id = g_dir_read_name (threads)) != NULL) {
    g_autofree char *path = g_build_filename ("/proc/self/task", id, "status", NULL);
    g_autofree char *status = NULL;

    if (g_ascii_strtoll (id, NULL, 10) == syscall (SYS_gettid))
      continue;
    if (!g_file_get_contents (path, &status, NULL, NULL) || strstr (status, "State:\tS") == NULL)
      return NULL;
    g_string_append (counts, strstr (status, "\nvoluntary_ctxt_switches"));
  }
  return g_strdup (counts->str);
}

/* One look could miss work that passes from thread to thread. Two that agree cannot. */
gboolean
threads_are_asleep (void)
{
  g_autofree char *first = dup_sleep_counts ();
  g_autofree char *second = first != NULL ? dup_sleep_counts () : NULL;

  return second != NULL && g_str_equal (first, second);
}

static void
wake_searches (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_cond_broadcast (&changed);
}

static void
run_when_released (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc work = (GTaskThreadFunc) g_object_get_data (G_OBJECT (task), WORK_KEY);
  gulong handler = cancellable ? g_cancellable_connect (cancellable, wake_searches, NULL, NULL) : 0;

  g_mutex_lock (&lock);
  n_held++;
  while (g_atomic_int_get (&holding) && !g_cancellable_is_cancelled (cancellable))
    g_cond_wait (&changed, &lock);
  n_held--;
  g_mutex_unlock (&lock);
  g_cancellable_disconnect (cancellable, handler);

  work (task, source, data, cancellable);
}

/* The linker sends the app's own calls of g_task_run_in_thread() to the second of these. */
void run_in_thread (GTask *task, GTaskThreadFunc work) __asm__("__real_g_task_run_in_thread");
void run_unless_held (GTask *task, GTaskThreadFunc work) __asm__("__wrap_g_task_run_in_thread");

void
run_unless_held (GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), WORK_KEY, (gpointer) work);
  run_in_thread (task, run_when_released);
}

void
threads_hold_searches (gboolean hold)
{
  g_atomic_int_set (&holding, hold);
  wake_searches ();
}

guint
threads_count_held (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  return n_held;
}

#include "learn/nim-progress.h"

struct _NimProgress {
  GObject parent_instance;

  GKeyFile *keys; /* Kept whole, so that what this release does not know is saved again. */
  GKeyFile *forgotten;
};

G_DEFINE_FINAL_TYPE (NimProgress, nim_progress, G_TYPE_OBJECT)

static GParamSpec *can_restore_property;
static guint changed_signal;

/* Takes @forgotten, which is NULL after any change but a reset. */
static void
emit_changed (NimProgress *self, GKeyFile *forgotten)
{
  g_autoptr (GKeyFile) old = self->forgotten;

  self->forgotten = forgotten;
  if (old != forgotten)
    g_object_notify_by_pspec (G_OBJECT (self), can_restore_property);
  g_signal_emit (self, changed_signal, 0);
}

static void
nim_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, nim_progress_can_restore (NIM_PROGRESS (object)));
}

static void
nim_progress_finalize (GObject *object)
{
  g_key_file_unref (NIM_PROGRESS (object)->keys);
  g_clear_pointer (&NIM_PROGRESS (object)->forgotten, g_key_file_unref);

  G_OBJECT_CLASS (nim_progress_parent_class)->finalize (object);
}

static void
nim_progress_class_init (NimProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_progress_finalize;
  G_OBJECT_CLASS (klass)->get_property = nim_progress_get_property;

  can_restore_property = g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, can_restore_property);
  changed_signal = g_signal_new ("changed", NIM_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nim_progress_init (NimProgress *self)
{
  self->keys = g_key_file_new ();
}

NimProgress *
nim_progress_new (void)
{
  return g_object_new (NIM_TYPE_PROGRESS, NULL);
}

static gboolean
read_progress (GKeyFile *keys, gpointer data, GError **error)
{
  NimProgress *self = data;

  g_key_file_unref (self->keys);
  self->keys = g_key_file_ref (keys);
  emit_changed (self, NULL);
  return TRUE;
}

void
nim_progress_reset (NimProgress *self)
{
  GKeyFile *old = self->keys;

  /* A second reset would leave nothing but the empty progress to bring back. */
  if (self->forgotten != NULL)
    return;

  self->keys = g_key_file_new ();
  emit_changed (self, old);
}

gboolean
nim_progress_can_restore (NimProgress *self)
{
  return self->forgotten != NULL;
}

void
nim_progress_restore (NimProgress *self)
{
  g_return_if_fail (nim_progress_can_restore (self));

  read_progress (self->forgotten, self, NULL);
}

gboolean
nim_progress_load (NimProgress *self, NimStore *store, GError **error)
{
  return nim_store_load (store, read_progress, self, error);
}

gboolean
nim_progress_save (NimProgress *self, NimStore *store, GError **error)
{
  return nim_store_save (store, self->keys, error);
}

/* An instructor's lesson may have the id of one that is built in. */
static char *
dup_group (const NimLesson *lesson)
{
  return g_strconcat (lesson->from_file ? "Own lesson " : "Lesson ", lesson->id, NULL);
}

static const NimPage *
get_page (const NimLesson *lesson, guint page)
{
  return lesson->pages->pdata[page];
}

char *
nim_progress_dup_last_lesson (NimProgress *self)
{
  return g_key_file_get_string (self->keys, "Course", "Lesson", NULL);
}

guint
nim_progress_get_page (NimProgress *self, const NimLesson *lesson)
{
  g_autofree char *group = dup_group (lesson);
  g_autofree char *id = g_key_file_get_string (self->keys, group, "Page", NULL);

  for (guint page = 0; page < lesson->pages->len; page++) {
    if (g_strcmp0 (id, get_page (lesson, page)->id) == 0)
      return page;
  }

  return 0;
}

void
nim_progress_set_page (NimProgress *self, const NimLesson *lesson, guint page)
{
  g_autofree char *group = dup_group (lesson);

  g_key_file_set_string (self->keys, group, "Page", get_page (lesson, page)->id);
  if (!lesson->from_file)
    g_key_file_set_string (self->keys, "Course", "Lesson", lesson->id);
  emit_changed (self, NULL);
}

static gboolean
is_done (NimProgress *self, const NimLesson *lesson, guint page)
{
  g_autofree char *group = dup_group (lesson);
  g_auto (GStrv) done = g_key_file_get_string_list (self->keys, group, "Done", NULL, NULL);

  return done != NULL && g_strv_contains ((const char *const *) done, get_page (lesson, page)->id);
}

void
nim_progress_set_done (NimProgress *self, const NimLesson *lesson, guint page)
{
  g_autofree char *group = dup_group (lesson);
  g_autofree char *before = g_key_file_get_value (self->keys, group, "Done", NULL);
  g_autofree char *after = g_strconcat (get_page (lesson, page)->id, ";", before, NULL);

  if (is_done (self, lesson, page))
    return;

  g_key_file_set_value (self->keys, group, "Done", after);
  emit_changed (self, NULL);
}

NimLessonState
nim_progress_get_state (NimProgress *self, const NimLesson *lesson)
{
  gboolean any = FALSE;
  gboolean all = TRUE;

  for (guint page = 0; page < lesson->pages->len; page++) {
    gboolean done = is_done (self, lesson, page);

    any = any || done;
    all = all && (done || get_page (lesson, page)->task->klass->optional);
  }

  return !any ? NIM_LESSON_NEW : all ? NIM_LESSON_COMPLETE : NIM_LESSON_BEGUN;
}

guint
nim_progress_get_score (NimProgress *self, const char *topic)
{
  g_autofree char *group = g_strconcat ("Topic ", topic, NULL);
  int score = g_key_file_get_integer (self->keys, group, "Score", NULL);

  return (guint) MAX (score, 0);
}

GStrv
nim_progress_dup_missed (NimProgress *self, const char *topic)
{
  g_autofree char *group = g_strconcat ("Topic ", topic, NULL);
  gsize length = 0;
  g_auto (GStrv) missed = g_key_file_get_string_list (self->keys, group, "Missed", &length, NULL);

  return length > 0 ? g_steal_pointer (&missed) : NULL;
}

void
nim_progress_set_topic (NimProgress *self, const char *topic, guint score,
                        const char *const *missed)
{
  g_autofree char *group = g_strconcat ("Topic ", topic, NULL);

  g_key_file_set_integer (self->keys, group, "Score", (int) score);
  if (missed != NULL)
    g_key_file_set_string_list (self->keys, group, "Missed", missed,
                                g_strv_length ((char **) missed));
  else
    g_key_file_remove_key (self->keys, group, "Missed", NULL);
  emit_changed (self, NULL);
}

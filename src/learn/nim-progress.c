#include "learn/nim-progress.h"

#include "learn/nim-course.h"
#include "learn/nim-progress-upgrade.h"

/* An instructor's lesson may have the id of one that is built in. */
#define BUILT_IN "Lesson "
#define OWN "Own lesson "
/* Stands for the check where a page's id is stored. No id has a capital, so none is mistaken for
 * it. */
#define CHECK "Check"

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

static void
replace_keys (NimProgress *self, GKeyFile *keys)
{
  g_key_file_unref (self->keys);
  self->keys = g_key_file_ref (keys);
  emit_changed (self, NULL);
}

/* Version 1 did not say whether help was taken, so what it had finished gets the outline. Such a
 * lesson starts from the top, which may no longer be the page that it was left on. */
static void
upgrade (GKeyFile *keys)
{
  g_autoptr (GPtrArray) finished = nim_progress_upgrade_list_finished (keys);

  for (guint i = 0; i < finished->len; i++) {
    g_autofree char *group = g_strconcat (BUILT_IN, finished->pdata[i], NULL);

    nim_flame_write (NIM_FLAME_OUTLINE, keys, group);
    g_key_file_remove_key (keys, group, "Page", NULL);
  }
}

static gboolean
read_progress (GKeyFile *keys, gpointer data, GError **error)
{
  if (nim_store_get_version (keys) < 2)
    upgrade (keys);
  replace_keys (data, keys);
  return TRUE;
}

static void
list_own_lesson (NimProgress *self, const char *id, const char *title, const char *uri)
{
  g_autofree char *group = g_strconcat (OWN, id, NULL);

  g_key_file_set_string (self->keys, group, "Title", title);
  g_key_file_set_string (self->keys, group, "File", uri);
}

void
nim_progress_reset (NimProgress *self)
{
  g_autoptr (GPtrArray) own = nim_progress_list_own_lessons (self);
  GKeyFile *old = self->keys;

  /* A second reset would leave nothing but the empty progress to bring back. */
  if (self->forgotten != NULL)
    return;

  self->keys = g_key_file_new ();
  for (guint i = 0; i < own->len; i++) {
    const NimOwnLesson *lesson = own->pdata[i];

    list_own_lesson (self, lesson->id, lesson->title, lesson->uri);
  }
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

  replace_keys (self, self->forgotten);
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

static char *
dup_group (const NimLesson *lesson)
{
  return g_strconcat (lesson->uri != NULL ? OWN : BUILT_IN, lesson->id, NULL);
}

static const NimPage *
get_page (const NimLesson *lesson, guint page)
{
  return lesson->pages->pdata[page];
}

guint
nim_progress_get_place (NimProgress *self, const NimLesson *lesson)
{
  g_autofree char *group = dup_group (lesson);
  g_autofree char *id = g_key_file_get_string (self->keys, group, "Page", NULL);

  for (guint page = 0; page < lesson->pages->len; page++) {
    if (g_strcmp0 (id, get_page (lesson, page)->id) == 0)
      return page;
  }

  return g_strcmp0 (id, CHECK) == 0 && lesson->check->len > 0 ? lesson->pages->len : 0;
}

void
nim_progress_set_place (NimProgress *self, const NimLesson *lesson, guint place)
{
  g_autofree char *group = dup_group (lesson);

  g_key_file_set_string (self->keys, group, "Page",
                         place < lesson->pages->len ? get_page (lesson, place)->id : CHECK);
  if (lesson->uri != NULL)
    list_own_lesson (self, lesson->id, lesson->title, lesson->uri);
  else
    g_key_file_set_string (self->keys, "Course", "Lesson", lesson->id);
  emit_changed (self, NULL);
}

static gboolean
is_listed (NimProgress *self, const NimLesson *lesson, guint page, const char *key)
{
  g_autofree char *group = dup_group (lesson);
  g_auto (GStrv) ids = g_key_file_get_string_list (self->keys, group, key, NULL, NULL);

  return ids != NULL && g_strv_contains ((const char *const *) ids, get_page (lesson, page)->id);
}

static void
add_to_list (NimProgress *self, const NimLesson *lesson, guint page, const char *key)
{
  g_autofree char *group = dup_group (lesson);
  g_autofree char *before = g_key_file_get_value (self->keys, group, key, NULL);
  g_autofree char *after = g_strconcat (get_page (lesson, page)->id, ";", before, NULL);

  if (!is_listed (self, lesson, page, key))
    g_key_file_set_value (self->keys, group, key, after);
}

NimFlame
nim_progress_get_page_flame (NimProgress *self, const NimLesson *lesson, guint page)
{
  if (is_listed (self, lesson, page, "Unaided"))
    return NIM_FLAME_LIT;
  return is_listed (self, lesson, page, "Done") ? NIM_FLAME_OUTLINE : NIM_FLAME_NONE;
}

void
nim_progress_earn_page (NimProgress *self, const NimLesson *lesson, guint page, NimFlame flame)
{
  if (flame <= nim_progress_get_page_flame (self, lesson, page))
    return;

  add_to_list (self, lesson, page, "Done");
  if (flame == NIM_FLAME_LIT)
    add_to_list (self, lesson, page, "Unaided");
  emit_changed (self, NULL);
}

guint
nim_progress_find_work (NimProgress *self, const NimLesson *lesson)
{
  for (guint page = 0; page < lesson->pages->len; page++) {
    if (!get_page (lesson, page)->task->klass->optional && !is_listed (self, lesson, page, "Done"))
      return page;
  }

  return lesson->check->len > 0 ? lesson->pages->len : 0;
}

NimFlame
nim_progress_get_flame (NimProgress *self, const NimLesson *lesson)
{
  g_autofree char *group = dup_group (lesson);

  return nim_flame_read (self->keys, group);
}

NimFlame
nim_progress_get_flame_by_id (NimProgress *self, const char *id)
{
  g_autofree char *group = g_strconcat (BUILT_IN, id, NULL);

  return nim_flame_read (self->keys, group);
}

void
nim_progress_earn (NimProgress *self, const NimLesson *lesson, NimFlame flame)
{
  g_autofree char *group = dup_group (lesson);

  if (flame <= nim_flame_read (self->keys, group))
    return;

  nim_flame_write (flame, self->keys, group);
  emit_changed (self, NULL);
}

gboolean
nim_progress_has_begun (NimProgress *self)
{
  return g_key_file_has_key (self->keys, "Course", "Lesson", NULL);
}

const NimLesson *
nim_progress_find_next_lesson (NimProgress *self)
{
  NimCourse *course = nim_course_get ();
  g_autofree char *last = g_key_file_get_string (self->keys, "Course", "Lesson", NULL);
  const NimLesson *lesson = last != NULL ? nim_course_get_lesson (course, last) : NULL;
  guint first = 0;

  if (lesson != NULL && nim_progress_get_place (self, lesson) > 0)
    return lesson;
  if (lesson != NULL)
    g_ptr_array_find_with_equal_func (course->lessons, last, g_str_equal, &first);

  for (guint i = 0; i < course->lessons->len; i++) {
    const char *id = course->lessons->pdata[(first + i) % course->lessons->len];

    if (nim_progress_get_flame_by_id (self, id) == NIM_FLAME_NONE)
      return nim_course_get_lesson (course, id);
  }

  return NULL;
}

static void
free_own_lesson (gpointer data)
{
  NimOwnLesson *lesson = data;

  g_free (lesson->id);
  g_free (lesson->title);
  g_free (lesson->uri);
  g_free (lesson);
}

GPtrArray *
nim_progress_list_own_lessons (NimProgress *self)
{
  GPtrArray *lessons = g_ptr_array_new_with_free_func (free_own_lesson);
  g_auto (GStrv) groups = g_key_file_get_groups (self->keys, NULL);

  for (char **group = groups; *group != NULL; group++) {
    g_autofree char *title = g_key_file_get_string (self->keys, *group, "Title", NULL);
    g_autofree char *uri = g_key_file_get_string (self->keys, *group, "File", NULL);
    NimOwnLesson *lesson;

    if (!g_str_has_prefix (*group, OWN) || title == NULL || uri == NULL)
      continue;

    lesson = g_new (NimOwnLesson, 1);
    *lesson = (NimOwnLesson){ g_strdup (*group + strlen (OWN)), g_steal_pointer (&title),
                              g_steal_pointer (&uri), nim_flame_read (self->keys, *group) };
    g_ptr_array_add (lessons, lesson);
  }

  return lessons;
}

void
nim_progress_unlist_own_lesson (NimProgress *self, const char *id)
{
  g_autofree char *group = g_strconcat (OWN, id, NULL);

  g_key_file_remove_key (self->keys, group, "File", NULL);
  emit_changed (self, NULL);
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

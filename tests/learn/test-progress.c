/* The learner's progress, as each release has stored it. */

#include <glib/gstdio.h>

#include "learn/nim-course.h"
#include "learn/nim-progress.h"

static NimProgress *
load (const char *path)
{
  g_autoptr (NimStore) store = nim_store_new (path, NIM_PROGRESS_FILE_VERSION);
  g_autoptr (GError) error = NULL;
  NimProgress *progress = nim_progress_new ();

  nim_progress_load (progress, store, &error);
  g_assert_no_error (error);
  return progress;
}

static NimProgress *
load_sample (const char *name)
{
  return load (g_test_get_filename (G_TEST_DIST, "learn", "samples", name, NULL));
}

static NimProgress *
save_and_load (NimProgress *progress)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, NIM_PROGRESS_FILE_NAME, NULL);
  g_autoptr (NimStore) store = nim_store_new (path, NIM_PROGRESS_FILE_VERSION);
  NimProgress *loaded;

  g_assert_true (nim_progress_save (progress, store, NULL));
  loaded = load (path);
  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  return loaded;
}

static const NimLesson *
get_lesson (const char *id)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), id);

  g_assert_nonnull (lesson);
  return lesson;
}

static void
check_practice (NimProgress *progress)
{
  g_auto (GStrv) missed = nim_progress_dup_missed (progress, "nim-sums");

  g_assert_cmpuint (nim_progress_get_score (progress, "nim-sums"), ==, 7);
  g_assert_cmpstrv (missed, ((const char *[]){ "sum", "carries", NULL }));
}

static void
test_version_1 (void)
{
  g_autoptr (NimProgress) progress = load_sample ("progress-v1.ini");
  const NimLesson *begun = get_lesson ("two-rows");
  const NimPage *page = begun->pages->pdata[nim_progress_get_place (progress, begun)];

  g_assert_cmpint (nim_progress_get_flame (progress, get_lesson ("rules")), ==, NIM_FLAME_OUTLINE);
  g_assert_cmpint (nim_progress_get_flame (progress, begun), ==, NIM_FLAME_NONE);
  g_assert_true (nim_progress_find_next_lesson (progress) == begun);
  g_assert_cmpstr (page->id, ==, "mirror");
  g_assert_cmpuint (nim_progress_find_work (progress, begun), ==, 2);
  check_practice (progress);
}

/* The sample has every lesson that there was, with all its pages done. */
static void
test_finished_lessons_stay_finished (void)
{
  g_autoptr (NimProgress) old = load_sample ("progress-v1-finished.ini");
  g_autoptr (NimProgress) progress = save_and_load (old);
  const GPtrArray *ids = nim_course_get ()->lessons;
  guint finished = 0;

  for (guint i = 0; i < ids->len; i++) {
    const NimLesson *lesson = get_lesson (ids->pdata[i]);

    finished += nim_progress_get_flame (progress, lesson) == NIM_FLAME_OUTLINE;
    g_assert_cmpuint (nim_progress_get_place (progress, lesson), ==, 0);
  }
  g_assert_cmpuint (finished, ==, 27);
}

static void
check_version_2 (NimProgress *progress)
{
  g_autoptr (GPtrArray) own = nim_progress_list_own_lessons (progress);
  const NimLesson *begun = get_lesson ("two-rows");
  const NimOwnLesson *listed;

  g_assert_cmpint (nim_progress_get_flame_by_id (progress, "rules"), ==, NIM_FLAME_LIT);
  g_assert_cmpint (nim_progress_get_flame_by_id (progress, "one-or-two"), ==, NIM_FLAME_OUTLINE);
  g_assert_cmpint (nim_progress_get_flame (progress, begun), ==, NIM_FLAME_NONE);
  g_assert_true (nim_progress_find_next_lesson (progress) == begun);
  g_assert_cmpuint (nim_progress_get_place (progress, begun), ==, begun->pages->len);
  g_assert_cmpint (nim_progress_get_page_flame (progress, begun, 0), ==, NIM_FLAME_LIT);
  g_assert_cmpint (nim_progress_get_page_flame (progress, begun, 1), ==, NIM_FLAME_OUTLINE);
  g_assert_cmpint (nim_progress_get_page_flame (progress, begun, 2), ==, NIM_FLAME_NONE);
  check_practice (progress);

  g_assert_cmpuint (own->len, ==, 1);
  listed = own->pdata[0];
  g_assert_cmpstr (listed->title, ==, "Café & <b> “Nim”");
  g_assert_cmpstr (listed->uri, ==, "file:///lessons/caf%C3%A9.xml");
  g_assert_cmpint (listed->flame, ==, NIM_FLAME_OUTLINE);
}

static void
test_version_2 (void)
{
  g_autoptr (NimProgress) progress = load_sample ("progress-v2.ini");
  g_autoptr (NimProgress) again = save_and_load (progress);

  check_version_2 (progress);
  check_version_2 (again);
}

static void
test_reset (void)
{
  g_autoptr (NimProgress) progress = load_sample ("progress-v2.ini");
  g_autoptr (GPtrArray) own = NULL;

  nim_progress_reset (progress);
  nim_progress_reset (progress);
  own = nim_progress_list_own_lessons (progress);
  g_assert_false (nim_progress_has_begun (progress));
  g_assert_cmpint (nim_progress_get_flame_by_id (progress, "rules"), ==, NIM_FLAME_NONE);
  g_assert_cmpuint (own->len, ==, 1);

  nim_progress_restore (progress);
  check_version_2 (progress);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/version-1", test_version_1);
  g_test_add_func ("/progress/version-1-finished", test_finished_lessons_stay_finished);
  g_test_add_func ("/progress/version-2", test_version_2);
  g_test_add_func ("/progress/reset", test_reset);
  return g_test_run ();
}

/* A lesson that is accepted can be finished, by help alone. */

#include "fuzz/fuzz.h"
#include "learn/nim-attempt.h"
#include "learn/nim-lesson.h"

#define MOST_HELP 2000

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_autoptr (GError) error = NULL;
  g_autoptr (NimLesson) lesson = nim_lesson_parse (text, &error);

  if (lesson == NULL) {
    assert_refusal (error);
    return 0;
  }

  for (guint i = 0; i < lesson->pages->len; i++) {
    g_autoptr (NimAttempt) attempt = nim_attempt_new (((NimPage *) lesson->pages->pdata[i])->task);

    for (guint asked = 0; nim_attempt_can_help (attempt); asked++) {
      g_assert_cmpuint (asked, <, MOST_HELP);
      nim_attempt_help (attempt);
    }
  }

  return 0;
}

/* Prints every string that loading the course, the challenges and the ready decks looks up, each
 * ending in a NUL. */

#include <stdio.h>

#include "learn/nim-course.h"
#include "learn/nim-glossary.h"
#include "play/games/nim-challenges.h"
#include "teach/deck/nim-ready-decks.h"

/* The linker is told to send the program's calls here. Which of the two the compiler calls depends
 * on whether it optimises. */
const char *__wrap_gettext (const char *message);
const char *__wrap_dcgettext (const char *domain, const char *message, int category);

const char *
__wrap_gettext (const char *message)
{
  (void) fwrite (message, 1, strlen (message) + 1, stdout);
  return message;
}

const char *
__wrap_dcgettext (const char *domain, const char *message, int category)
{
  return __wrap_gettext (message);
}

int
main (void)
{
  NimCourse *course = nim_course_get ();

  nim_glossary_get ();
  nim_challenges_count ();
  for (guint i = 0; i < course->lessons->len; i++)
    nim_course_get_lesson (course, course->lessons->pdata[i]);
  for (const NimReadyDeck *ready = nim_ready_decks_list (); ready->id != NULL; ready++)
    nim_deck_free (nim_ready_deck_load (ready));

  return 0;
}

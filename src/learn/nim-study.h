/* One visit to a lesson: its pages, then its check, then its recap. It decides what has been
 * earned, deals fresh positions, and notes both in the learner's progress.
 *
 * A page is earned by an answer of one's own. After Show Me or a wrong two-way guess it is not, and
 * another go is offered. In the check each question has one try, and there is one second chance
 * in all, so that guessing rarely gets through. Nothing is locked: the learner can always go on. */

#pragma once

#include "learn/nim-attempt.h"
#include "learn/nim-progress.h"

typedef enum {
  NIM_STUDY_PAGE,
  NIM_STUDY_CHECK,
  NIM_STUDY_RECAP,
} NimStudyStage;

/* For reading only. */
typedef struct {
  NimLesson *lesson;
  NimProgress *progress;
  NimRecord *record;
  GRand *random;

  NimStudyStage stage;
  guint index;         /* Of the page, or of the check's question. */
  NimAttempt *attempt; /* NULL in the recap. */
  gboolean is_retry;
  gboolean has_retried;          /* On this page, or anywhere in this check. */
  NimFlame marks[NIM_MAX_CHECK]; /* What each question of the check has earned. */
} NimStudy;

/* Takes @lesson up where it was left. Challenges that are won are noted in @record. */
NimStudy *nim_study_new (const NimLesson *lesson, NimProgress *progress, NimRecord *record,
                         guint32 seed);
void nim_study_free (NimStudy *self);

/* The place after the last page is the check. */
void nim_study_go_to (NimStudy *self, guint place);
void nim_study_go_on (NimStudy *self);
gboolean nim_study_can_go_back (const NimStudy *self);
void nim_study_go_back (NimStudy *self);

/* NULL unless a page is on show. */
const NimPage *nim_study_get_page (const NimStudy *self);
/* Whether the position on show is not the one that the page was written for. */
gboolean nim_study_has_left_the_text (const NimStudy *self);

/* Whether the attempt is over and has earned nothing, so that another is offered. */
gboolean nim_study_can_retry (const NimStudy *self);
/* Whether that would be on a fresh position. */
gboolean nim_study_can_deal (const NimStudy *self);
void nim_study_retry (NimStudy *self);

/* What this visit's check has earned; or, in a lesson that has none, its pages. */
NimFlame nim_study_get_flame (const NimStudy *self);
/* Whether every earlier question of the check was answered unaided. */
gboolean nim_study_is_on_course (const NimStudy *self);
guint nim_study_count_right_answers (const NimStudy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimStudy, nim_study_free)

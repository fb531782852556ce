/* The end of a set of Practice: what was missed and why, and what was right unaided. Its button
 * activates "practice.next". */

#pragma once

#include <adwaita.h>

#include "learn/nim-practice.h"

#define NIM_TYPE_PRACTICE_SUMMARY (nim_practice_summary_get_type ())
G_DECLARE_FINAL_TYPE (NimPracticeSummary, nim_practice_summary, NIM, PRACTICE_SUMMARY, GtkBox)

/* Shows the set that has just ended, and reads its result aloud. */
void nim_practice_summary_show (NimPracticeSummary *self, const NimPractice *practice);

/* Markup for a link to the lesson that helps with @mistake, which may be NULL. */
char *nim_practice_summary_dup_lesson_link (const NimPractice *practice, const NimMistake *mistake);
/* The handler of GtkLabel::activate-link for it. */
gboolean nim_practice_summary_follow_link (GtkWidget *label, const char *lesson);

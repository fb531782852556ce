/* What is right or wrong with the answer to a <number>. */

#pragma once

#include "learn/nim-attempt.h"

NimMistakes nim_task_number_diagnose (NimAttempt *self, NimAnswer given);
/* Shows why on the board, and returns a sentence or two. */
char *nim_task_number_explain (NimAttempt *self, NimAnswer given, gboolean right);

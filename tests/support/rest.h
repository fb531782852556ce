/* Runs a model's main loop until it is at rest, so that a test can look once and compare. The
 * test calls clock_start() first. */

#pragma once

#include "support/clock.h"

/* Finishes the work on other threads, and fires no timer. */
void rest_before_pauses (void);
/* Also gets through every pause, such as the computer's before it moves. */
void rest (void);
/* Also fires the timers that give a person time to read. */
void rest_after_reading (void);

/* Analyses and steps as text for a terminal. */

#pragma once

#include "frame/nim-step.h"
#include "solver/nim-analysis.h"

void nim_cli_print_analysis (const NimAnalysis *analysis);
void nim_cli_print_steps (const NimPosition *position, GPtrArray *steps);

/* Prints @text wrapped to a terminal's width, with every line after the first indented too. */
void nim_cli_print_wrapped (const char *text, guint indent);
/* How many cells of a terminal @text fills. */
guint nim_cli_measure (const char *text);

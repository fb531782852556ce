/* Answers as text for a terminal. */

#pragma once

#include "frame/nim-step.h"
#include "sequence/nim-proof.h"
#include "solver/nim-analysis.h"

void nim_cli_print_analysis (const NimAnalysis *analysis);
void nim_cli_print_steps (const NimPosition *position, GPtrArray *steps);
void nim_cli_print_proof (const NimRule *rule, const NimProof *proof);

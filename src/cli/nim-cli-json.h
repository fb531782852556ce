/* Answers as JSON, one on a line. Other programs depend on the keys. */

#pragma once

#include "frame/nim-step.h"
#include "learn/nim-lesson.h"
#include "learn/nim-notebook.h"
#include "sequence/nim-proof.h"
#include "solver/nim-graph-search.h"
#include "teach/deck/nim-slide.h"

void nim_cli_print_analysis_json (const NimSlide *slide, const NimAnalysis *analysis);
void nim_cli_print_steps_json (const NimSlide *slide, GPtrArray *steps);
void nim_cli_print_graph_json (const NimSlide *slide, const NimGraph *graph,
                               const NimVerdict *verdicts);
void nim_cli_print_proof_json (const NimRule *rule, const NimProof *proof);
void nim_cli_print_lessons_json (const NimLesson *const *lessons, guint n_lessons);
void nim_cli_print_results_json (const NimNotebook *notebook);

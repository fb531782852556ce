/* The state of the Explore page, with no widgets: a one-row rule, its values as far as they have
 * been found, the search for their period, and a chosen size. Long work is done on another thread.
 *
 * It emits "changed", which while it searches is a few times a second, and otherwise only when
 * something was asked of it. */

#pragma once

#include "play/nim-options.h"
#include "sequence/nim-proof.h"

#define NIM_TYPE_SURVEY (nim_survey_get_type ())
G_DECLARE_FINAL_TYPE (NimSurvey, nim_survey, NIM, SURVEY, GObject)

/* Starts to search at once. @rule must have a sequence. */
NimSurvey *nim_survey_new (NimRule *rule, guint64 chosen);
NimRule *nim_survey_get_rule (NimSurvey *self);
/* A guint32 for each size from 0. Where a period is proved they show it several times over. */
GBytes *nim_survey_get_values (NimSurvey *self);
const NimProof *nim_survey_get_proof (NimSurvey *self);

gboolean nim_survey_is_searching (NimSurvey *self);
/* The share of the search that is done. */
double nim_survey_get_progress (NimSurvey *self);
/* Keeps what was found. */
void nim_survey_stop (NimSurvey *self);
gboolean nim_survey_can_look_further (NimSurvey *self);
/* Finishes a search that was stopped; or goes twice as far, or on to the chosen size. */
void nim_survey_look_further (NimSurvey *self);

void nim_survey_choose (NimSurvey *self, guint64 size);
guint64 nim_survey_get_chosen (NimSurvey *self);
/* Of the chosen size; NULL while they are being listed, and if its value is not known. */
const NimOptions *nim_survey_get_options (NimSurvey *self);

/* A title and a text on the period, and on the chosen size. The caller frees both. */
void nim_survey_describe_period (NimSurvey *self, char **title, char **text);
void nim_survey_describe_chosen (NimSurvey *self, char **title, char **text);

/* A lesson's sentences. What they say of a position stands in square brackets, where it is checked
 * against the solver as the lesson is read; so a lesson that opens makes no false claim there.
 *
 *   [lost: 1 2 3]  [won: 2 3]  [rows: 4 5]   are shown as (1, 2, 3), (2, 3) and (4, 5)
 *   [lost: 1 1 ⊥ 2 2]                        as (1, 1) ⊥ (2, 2)
 *   [sum: 2 5 = 7]                           as 2 ⊕ 5 = 7
 *   [value: sub{1,2}(7) = 1]                 as 1
 *   [term mex: the mex]                      as "the mex", linked to the glossary */

#pragma once

#include "game/nim-position.h"
#include "learn/nim-xml.h"

/* Reads the text of @element, translated if the catalogue has it, into @text as plain text. If
 * @markup is given it gets Pango markup, in which each term is a link to its id. */
gboolean nim_prose_read (const NimXml *element, char **text, char **markup, GError **error);

/* The plain text of words that are in no lesson, and are not translated. */
char *nim_prose_dup_checked (const char *words, GError **error);

/* Such as "(1, 2, 3)", or "(1, 1) ⊥ (2)" if @split is not 0; a single row is a bare number. */
char *nim_prose_dup_rows (const NimPosition *position, guint split);

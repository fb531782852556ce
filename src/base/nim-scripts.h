/* Superscripts and subscripts. Plain text has them as Unicode's own characters, as in 2ᵐ⁺¹ and aₖ,
 * which suits a terminal and a screen reader. But few fonts have them all, so where text is typeset
 * they become ordinary characters within <sup> and <sub>, which Pango and HTML both understand.
 *
 * A script that Unicode has no characters for is written as in 2^(k₁), with a word joiner, which
 * cannot be seen, before each bracket. */

#pragma once

#include <glib.h>

/* Appends @script as a superscript, or as a subscript if it is not @raised. */
void nim_scripts_append (GString *text, const char *script, gboolean raised);

typedef enum {
  NIM_SCRIPT_WORDS,
  NIM_SCRIPT_RAISE,
  NIM_SCRIPT_LOWER,
  NIM_SCRIPT_END_RAISED,
  NIM_SCRIPT_END_LOWERED,
} NimScriptPiece;

/* @words is NULL for every piece but the first kind. */
typedef void (*NimScriptFunc) (NimScriptPiece piece, const char *words, gpointer user_data);

/* Goes through @text, giving its scripts in ordinary characters. Each that starts also ends. */
void nim_scripts_walk (const char *text, NimScriptFunc func, gpointer user_data);

/* Escapes @text, and marks up its scripts. */
char *nim_scripts_dup_markup (const char *text);
/* The same for text that is markup already. The caller owns the result. */
char *nim_scripts_mark_up (const char *markup);

/* A copy of @text in which a line may end within a formula only after a sign such as = or ≤. */
char *nim_scripts_join_formulas (const char *text);

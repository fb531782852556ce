/* Superscripts and subscripts. Plain text has them as Unicode's own characters, as in 2ᵐ⁺¹ and aₖ,
 * which suits a terminal and a screen reader. But few fonts have them all, so where text is typeset
 * they become ordinary characters within <sup> and <sub>, which Pango and HTML both understand. */

#pragma once

#include <glib.h>

/* Escapes @text, and marks up its scripts. */
char *nim_scripts_dup_markup (const char *text);
/* The same for text that is markup already. The caller owns the result. */
char *nim_scripts_mark_up (const char *markup);

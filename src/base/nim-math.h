/* Mathematics as people type it: the everyday LaTeX of this subject, between dollar signs.
 *
 * It is read once, into plain text with Unicode's symbols and the scripts of nim-scripts.h. Every
 * output starts from that text and escapes it like any other, so nothing that a person types can
 * become markup or a command. */

#pragma once

#include <glib.h>

/* @text with each $…$ or $$…$$ worked out. A dollar sign that stands by a price is only text, as is
 * \$, but a formula with one end is refused. @is_formula, if given, says whether @text is one
 * formula and no more. */
char *nim_math_dup_plain (const char *text, gboolean *is_formula, GError **error);

/* The name of the command that sets @symbol in plain LaTeX, such as "oplus"; or NULL. */
char *nim_math_dup_command (gunichar symbol);

#include "base/nim-scripts.h"

#define SUPERSCRIPTS "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
#define SUBSCRIPTS "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"

/* NULL for a character that stands on the line. */
static const char *
find_tag (gunichar character)
{
  if (character < 0x80)
    return NULL;
  if (g_utf8_strchr (SUPERSCRIPTS, -1, character) != NULL)
    return "sup";
  return g_utf8_strchr (SUBSCRIPTS, -1, character) != NULL ? "sub" : NULL;
}

char *
nim_scripts_mark_up (const char *markup)
{
  GString *result = g_string_new (NULL);
  const char *open = NULL;

  for (const char *next = markup;; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);
    const char *tag = find_tag (character);

    if (open != NULL && g_strcmp0 (tag, open) != 0)
      g_string_append_printf (result, "</%s>", open);
    if (tag != NULL && g_strcmp0 (tag, open) != 0)
      g_string_append_printf (result, "<%s>", tag);
    if (character == 0)
      return g_string_free (result, FALSE);

    if (tag != NULL)
      g_unichar_fully_decompose (character, TRUE, &character, 1);
    g_string_append_unichar (result, character);
    open = tag;
  }
}

char *
nim_scripts_dup_markup (const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  return nim_scripts_mark_up (escaped);
}

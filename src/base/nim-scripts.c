#include "base/nim-scripts.h"

#define SUPERSCRIPTS "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
#define SUBSCRIPTS "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"

#define RAISED "^\u2060("
#define LOWERED "_\u2060("
#define CLOSED "\u2060)"
#define MAX_DEPTH 16U

static gunichar
get_ordinary (gunichar character)
{
  g_unichar_fully_decompose (character, TRUE, &character, 1);
  return character;
}

/* The one of @forms that stands for @character, or 0. */
static gunichar
find_form (const char *forms, gunichar character)
{
  while (*forms != '\0' && get_ordinary (g_utf8_get_char (forms)) != character)
    forms = g_utf8_next_char (forms);
  return g_utf8_get_char (forms);
}

void
nim_scripts_append (GString *text, const char *script, gboolean raised)
{
  gsize length = text->len;

  for (const char *next = script; *next != '\0'; next = g_utf8_next_char (next)) {
    gunichar character = g_utf8_get_char (next);
    gunichar form = raised && character == u'′'
                        ? character
                        : find_form (raised ? SUPERSCRIPTS : SUBSCRIPTS, character);

    if (form == 0) {
      g_string_append_printf (g_string_truncate (text, length), "%s%s" CLOSED,
                              raised ? RAISED : LOWERED, script);
      return;
    }
    g_string_append_unichar (text, form);
  }
}

/* Whether @character is raised or lowered, or else only words. */
static NimScriptPiece
find_level (gunichar character)
{
  if (character < 0x80)
    return NIM_SCRIPT_WORDS;
  if (g_utf8_strchr (SUPERSCRIPTS, -1, character) != NULL)
    return NIM_SCRIPT_RAISE;
  return g_utf8_strchr (SUBSCRIPTS, -1, character) != NULL ? NIM_SCRIPT_LOWER : NIM_SCRIPT_WORDS;
}

static NimScriptPiece
get_end (NimScriptPiece start)
{
  return start == NIM_SCRIPT_RAISE ? NIM_SCRIPT_END_RAISED : NIM_SCRIPT_END_LOWERED;
}

static gboolean
starts_with (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0;
}

/* Gives the characters that stand on one level, up to any bracket, and returns what follows. */
static const char *
walk_run (const char *next, NimScriptFunc func, gpointer user_data)
{
  NimScriptPiece level = find_level (g_utf8_get_char (next));
  g_autoptr (GString) words = g_string_new (NULL);

  do {
    gunichar character = g_utf8_get_char (next);

    g_string_append_unichar (words,
                             level != NIM_SCRIPT_WORDS ? get_ordinary (character) : character);
    next = g_utf8_next_char (next);
  } while (*next != '\0' && find_level (g_utf8_get_char (next)) == level &&
           !starts_with (next, RAISED) && !starts_with (next, LOWERED) &&
           !starts_with (next, CLOSED));

  if (level != NIM_SCRIPT_WORDS)
    func (level, NULL, user_data);
  func (NIM_SCRIPT_WORDS, words->str, user_data);
  if (level != NIM_SCRIPT_WORDS)
    func (get_end (level), NULL, user_data);
  return next;
}

void
nim_scripts_walk (const char *text, NimScriptFunc func, gpointer user_data)
{
  NimScriptPiece open[MAX_DEPTH];
  guint depth = 0;

  while (*text != '\0') {
    if (depth < MAX_DEPTH && (starts_with (text, RAISED) || starts_with (text, LOWERED))) {
      open[depth] = *text == '^' ? NIM_SCRIPT_RAISE : NIM_SCRIPT_LOWER;
      func (open[depth++], NULL, user_data);
      text += strlen (RAISED);
    } else if (depth > 0 && starts_with (text, CLOSED)) {
      func (get_end (open[--depth]), NULL, user_data);
      text += strlen (CLOSED);
    } else {
      text = walk_run (text, func, user_data);
    }
  }

  while (depth > 0)
    func (get_end (open[--depth]), NULL, user_data);
}

static void
append_tag (NimScriptPiece piece, const char *words, gpointer markup)
{
  static const char *const tags[] = { NULL, "<sup>", "<sub>", "</sup>", "</sub>" };

  g_string_append (markup, piece == NIM_SCRIPT_WORDS ? words : tags[piece]);
}

char *
nim_scripts_mark_up (const char *markup)
{
  GString *result = g_string_new (NULL);
  g_auto (GStrv) stretches = g_strsplit (markup, "<", -1);

  /* No script goes past a tag, so that the tags still nest. */
  for (guint i = 0; stretches[i] != NULL; i++)
    nim_scripts_walk (stretches[i], append_tag, g_string_append (result, i > 0 ? "<" : ""));
  return g_string_free (result, FALSE);
}

char *
nim_scripts_dup_markup (const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  return nim_scripts_mark_up (escaped);
}

char *
nim_scripts_join_formulas (const char *text)
{
  static const char pattern[] = " (?=[⊕⊥+−·=<>≤≥≠] )"                      /* Before any sign. */
                                "|(?<=[⊕⊥+−·]) "                           /* After an operation. */
                                "|(?<=[=<>≤≥≠]) (?=\\S{1,3}+(?! [⊕⊥+−·]))" /* Before a lone term. */
                                "|(?<=,) (?=(\\S{1,3}, )*\\S{1,3}\\))";    /* Within (a, b, c). */
  static GRegex *inner_space;

  if (g_once_init_enter (&inner_space))
    g_once_init_leave (&inner_space, g_regex_new (pattern, 0, 0, NULL));

  return g_regex_replace_literal (inner_space, text, -1, 0, "\u00a0", 0, NULL);
}

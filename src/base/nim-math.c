#include "base/nim-math.h"

#include <glib/gi18n.h>

#include "base/nim-error.h"
#include "base/nim-scripts.h"
#include "base/nim-text.h"

#define MAX_DEPTH 16U
#define OPENING "([{⌊⌈⟨"
#define NO_BREAK "\u00a0"

/* Each list is of names, each followed by what it stands for. LaTeX's own name comes first. */
static const char signs[] =
    " oplus ⊕ otimes ⊗ ominus ⊖ times × cdot · div ÷ pm ± circ ∘ cup ∪ cap ∩ setminus ∖ wedge ∧"
    " vee ∨ perp ⊥ neq ≠ leq ≤ geq ≥ equiv ≡ approx ≈ sim ∼ cong ≅ in ∈ notin ∉ subset ⊂"
    " subseteq ⊆ supset ⊃ supseteq ⊇ mid ∣ parallel ∥ rightarrow → leftarrow ← leftrightarrow ↔"
    " mapsto ↦ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ ne ≠ le ≤ ge ≥ leqslant ≤ geqslant ≥"
    " lt < gt > bot ⊥ to → gets ← implies ⇒ iff ⇔ Longrightarrow ⇒ Longleftrightarrow ⇔"
    " longrightarrow → land ∧ lor ∨ xor ⊕ bmod mod mod mod ";
static const char symbols[] =
    " ldots … cdots ⋯ vdots ⋮ infty ∞ emptyset ∅ forall ∀ exists ∃ neg ¬ ast ∗ star ⋆ prime ′"
    " sum ∑ prod ∏ bigoplus ⨁ bigcup ⋃ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩"
    " uparrow ↑ downarrow ↓ ell ℓ alpha α beta β gamma γ delta δ varepsilon ε zeta ζ eta η"
    " theta θ kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ varphi φ chi χ psi ψ"
    " omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω epsilon ε phi φ"
    " dots … dotsc … dotsb ⋯ varnothing ∅ lnot ¬ square □ qed □ colon : lbrace { rbrace }"
    " vert | lvert | rvert | { { } } $ $ % % & & # # _ _ | ∥ quad \u2003 qquad \u2003\u2003 ";
static const char functions[] = " mex min max log ln gcd lcm dim deg ";
static const char blackboard[] = " N ℕ Z ℤ Q ℚ R ℝ F 𝔽 ";
static const char negations[] = " = ≠ ∈ ∉ ≡ ≢ ∣ ∤ ";
/* These change only the size or the face of what follows, and there is one of each here. */
static const char ignored[] = " left right big Big bigl bigr Bigl Bigr displaystyle limits ! "
                              "mathrm mathbf mathit mathsf mathtt mathcal boldsymbol operatorname ";

typedef struct {
  const char *next;
  guint depth;
  gboolean in_script; /* There signs have no spaces around them. */
} Reader;

static gboolean read_atom (Reader *self, GString *out, GError **error);

static gboolean
is_listed (const char *list, const char *name)
{
  g_autofree char *word = g_strconcat (" ", name, " ", NULL);

  return strstr (list, word) != NULL;
}

/* The word after @name in @list, or with @backwards the name before it; or NULL. */
static char *
look_up (const char *list, const char *name, gboolean backwards)
{
  for (const char *next = list + 1; *next != '\0';) {
    const char *words[] = { next, strchr (next, ' ') + 1 };
    const char *key = words[backwards], *value = words[!backwards];

    if (g_str_has_prefix (key, name) && key[strlen (name)] == ' ')
      return g_strndup (value, strcspn (value, " "));
    next = strchr (words[1], ' ') + 1;
  }
  return NULL;
}

char *
nim_math_dup_command (gunichar symbol)
{
  char text[7] = { 0 };
  char *name;

  if (symbol < 0x80 || g_unichar_isspace (symbol) || symbol == u'□')
    return NULL;

  g_unichar_to_utf8 (symbol, text);
  name = look_up (signs, text, TRUE);
  return name != NULL ? name : look_up (symbols, text, TRUE);
}

static gunichar
get_last (const GString *out)
{
  return out->len > 0 ? g_utf8_get_char (g_utf8_prev_char (out->str + out->len)) : ' ';
}

static void
drop_space (GString *out)
{
  while (out->len > 0 && (get_last (out) == ' ' || get_last (out) == 0xa0))
    g_string_truncate (out, (gsize) (g_utf8_prev_char (out->str + out->len) - out->str));
}

static void
append_space (const Reader *self, GString *out)
{
  if (!self->in_script && !g_unichar_isspace (get_last (out)) &&
      g_utf8_strchr (OPENING, -1, get_last (out)) == NULL)
    g_string_append (out, NO_BREAK);
}

/* A line may end after a sign, and not before it. */
static void
append_sign (const Reader *self, GString *out, const char *sign)
{
  append_space (self, out);
  g_string_append (out, sign);
  g_string_append (out, self->in_script ? "" : " ");
}

/* Whether a plus or a minus here stands between two things, and not before one. */
static gboolean
follows_a_term (GString *out)
{
  g_autoptr (GString) bare = g_string_new (out->str);

  drop_space (bare);
  return get_last (out) != ' ' && g_utf8_strchr (OPENING ", ", -1, get_last (bare)) == NULL;
}

static gboolean
fail_unclosed (GError **error)
{
  return nim_fail (error, NIM_ERROR_SYNTAX, _ ("This bracket is never closed. Add “%c”."), '}');
}

static gboolean
read_group (Reader *self, GString *out, GError **error)
{
  self->next++;
  while (*self->next != '}') {
    if (*self->next == '\0')
      return fail_unclosed (error);
    if (!read_atom (self, out, error))
      return FALSE;
  }

  self->next++;
  return TRUE;
}

/* A group, a command or one character that lies one level deeper. */
static gboolean
read_part (Reader *self, GString *out, GError **error)
{
  gboolean read;

  if (++self->depth > MAX_DEPTH)
    return nim_fail (error, NIM_ERROR_LIMIT,
                     /* Translators: the placeholder is the limit, a number. */
                     _ ("The limit for parts within parts of a formula is %u deep."), MAX_DEPTH);

  read = *self->next == '{' ? read_group (self, out, error) : read_atom (self, out, error);
  self->depth--;
  return read;
}

/* The part that @command applies to. */
static char *
read_argument (Reader *self, const char *command, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  self->next += strspn (self->next, " \t");
  if (strchr ("}^_", *self->next) != NULL) {
    /* Translators: %s is a piece of LaTeX, such as ^ or \sqrt. */
    nim_fail (error, NIM_ERROR_SYNTAX, _ ("Something is missing after %s in the formula."),
              command);
    return NULL;
  }
  if (!read_part (self, out, error))
    return NULL;

  drop_space (out);
  return g_string_free (g_steal_pointer (&out), FALSE);
}

static gboolean
read_script (Reader *self, GString *out, gboolean raised, GError **error)
{
  gboolean was_in_script = self->in_script;
  g_autofree char *script = NULL;

  self->in_script = TRUE;
  script = read_argument (self, raised ? "^" : "_", error);
  self->in_script = was_in_script;
  if (script == NULL)
    return FALSE;

  drop_space (out);
  nim_scripts_append (out, script, raised);
  return TRUE;
}

/* Appends an argument, in brackets if it is more than a number or a name. */
static gboolean
read_operand (Reader *self, GString *out, const char *command, GError **error)
{
  g_autofree char *operand = read_argument (self, command, error);

  if (operand != NULL)
    g_string_append_printf (
        out, g_regex_match_simple ("^(\\d+|\\pL)[\\p{No}\\p{Lm}]*$", operand, 0, 0) ? "%s" : "(%s)",
        operand);
  return operand != NULL;
}

static gboolean
read_words (Reader *self, GString *out, GError **error)
{
  const char *end = strchr (self->next, '}');

  if (end == NULL)
    return fail_unclosed (error);

  if (self->next[1] == ' ')
    drop_space (out);
  g_string_append_len (out, self->next + 1, end - self->next - 1);
  self->next = end + 1;
  return TRUE;
}

static gboolean
fail_unknown (const char *typed, GError **error)
{
  g_autofree char *excerpt = nim_excerpt (typed, strlen (typed));

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: %s is a LaTeX command that was typed. */
                   _ ("Nimbery doesn’t know %s. A formula can have symbols such as \\oplus and "
                      "\\le, subscripts and superscripts."),
                   excerpt);
}

/* For \mathbb and \not, which turn the character after them into another. */
static gboolean
read_variant (Reader *self, GString *out, const char *command, const char *list, GError **error)
{
  g_autofree char *plain = read_argument (self, command, error);
  g_autofree char *variant = plain != NULL ? look_up (list, plain, FALSE) : NULL;
  g_autofree char *typed = plain != NULL ? g_strdup_printf ("%s{%s}", command, plain) : NULL;

  if (variant == NULL)
    return plain != NULL && fail_unknown (typed, error);

  if (list == negations)
    append_sign (self, out, variant);
  else
    g_string_append (out, variant);
  return TRUE;
}

static gboolean
read_construct (Reader *self, GString *out, const char *command, GError **error)
{
  const char *name = command + 1;
  g_autofree char *modulus = NULL;

  if (is_listed (" text textrm textit textbf mbox ", name) && *self->next == '{')
    return read_words (self, out, error);
  if (is_listed (" frac tfrac dfrac ", name))
    return read_operand (self, out, command, error) &&
           read_operand (self, g_string_append_c (out, '/'), command, error);
  if (g_str_equal (name, "sqrt") && *self->next != '[')
    return read_operand (self, g_string_append (out, "√"), command, error);
  if (g_str_equal (name, "mathbb") || g_str_equal (name, "not"))
    return read_variant (self, out, command, *name == 'm' ? blackboard : negations, error);
  if (!g_str_equal (name, "pmod"))
    return fail_unknown (command, error);

  modulus = read_argument (self, command, error);
  append_space (self, out);
  if (modulus != NULL)
    g_string_append_printf (out, "(mod" NO_BREAK "%s)", modulus);
  return modulus != NULL;
}

static char *
take_command (Reader *self)
{
  const char *start = self->next++;

  while (g_ascii_isalpha (*self->next))
    self->next++;
  if (self->next == start + 1 && *self->next != '\0')
    self->next = g_utf8_next_char (self->next);
  return g_strndup (start, (gsize) (self->next - start));
}

static gboolean
read_command (Reader *self, GString *out, GError **error)
{
  g_autofree char *command = take_command (self);
  const char *name = command + 1;
  g_autofree char *sign = look_up (signs, name, FALSE);
  g_autofree char *symbol = look_up (symbols, name, FALSE);

  if (sign != NULL) {
    append_sign (self, out, sign);
  } else if (symbol != NULL) {
    if (strstr ("}⌋⌉⟩", symbol) != NULL)
      drop_space (out);
    g_string_append (out, symbol);
  } else if (*name != '\0' && strchr (",;: ", *name) != NULL) {
    append_space (self, out);
  } else if (is_listed (functions, name)) {
    g_string_append (out, name);
  } else if (is_listed (ignored, name)) {
    self->next += *self->next == '.';
    /* A face applies to one thing, which a script before it takes as its own. */
    return *self->next != '{' || read_part (self, out, error);
  } else {
    return read_construct (self, out, command, error);
  }
  return TRUE;
}

static void
append_character (const Reader *self, GString *out, gunichar character)
{
  char text[7] = { 0 };
  g_autofree char *name = NULL;

  g_unichar_to_utf8 (character == '-' ? u'−' : character == '\'' ? u'′' : character, text);
  name = look_up (signs, text, TRUE);
  if (g_unichar_isspace (character) || character == '~')
    append_space (self, out);
  else if (name != NULL || character == '=' ||
           ((character == '+' || character == '-') && follows_a_term (out)))
    append_sign (self, out, text);
  else
    g_string_append (out, text);

  if (character == ',')
    append_space (self, out);
}

static gboolean
read_atom (Reader *self, GString *out, GError **error)
{
  gunichar character = g_utf8_get_char (self->next);

  if (character == '\\')
    return read_command (self, out, error);
  if (character == '{')
    return read_part (self, out, error);
  if (character == '}')
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("The formula has a } with no { before it. To show a brace, write \\}."));

  self->next = g_utf8_next_char (self->next);
  if (character == '^' || character == '_')
    return read_script (self, out, character == '^', error);

  append_character (self, out, character);
  return TRUE;
}

static gboolean
append_formula (GString *plain, const char *formula, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  Reader reader = { formula };

  while (*reader.next != '\0') {
    if (!read_atom (&reader, out, error))
      return FALSE;
  }

  drop_space (out);
  g_string_append (plain, out->str);
  return TRUE;
}

/* What is between the @n_signs dollar signs at @start and their partners; or NULL if they have
 * none, or look like money, as in "$5 or $6" and "5$ or 6$". */
static char *
find_formula (const char *text, const char *start, gsize n_signs)
{
  const char *inside = start + n_signs, *end = inside;
  g_autofree char *formula = NULL;

  while (*end != '\0' && *end != '$')
    end += *end == '\\' && end[1] != '\0' ? 2 : 1;
  if (end == inside || strspn (end, "$") < n_signs)
    return NULL;

  formula = g_strndup (inside, (gsize) (end - inside));
  if (strpbrk (formula, "\\^_") == NULL &&
      (g_ascii_isdigit (end[n_signs]) || (start > text && g_ascii_isdigit (start[-1])) ||
       (*inside == ' ') != (end[-1] == ' ')))
    return NULL;
  return g_steal_pointer (&formula);
}

/* Whether a dollar sign with no partner was meant to start or end a formula. It was if it touches a
 * word that is no price, or if it has LaTeX beside it. @from is where the last formula ended. */
static gboolean
lacks_partner (const char *from, const char *sign)
{
  const char *after = sign + strspn (sign, "$");
  g_autofree char *around = g_strndup (from, (gsize) (after - from) + strcspn (after, "$"));

  return g_ascii_isalpha (*after) || (sign > from && g_ascii_islower (sign[-1])) ||
         g_regex_match_simple ("\\\\[a-zA-Z]|\\w[_^]", around, 0, 0);
}

char *
nim_math_dup_plain (const char *text, gboolean *is_formula, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  gboolean is_alone = FALSE;
  const char *words = text;

  for (const char *next = text; *next != '\0';) {
    gsize n_signs = next[0] != '$' ? 0 : next[1] != '$' ? 1 : 2;
    g_autofree char *formula = n_signs > 0 ? find_formula (text, next, n_signs) : NULL;
    const char *start = next;

    if (formula == NULL && n_signs > 0 && lacks_partner (words, next)) {
      nim_fail (error, NIM_ERROR_SYNTAX,
                _ ("A formula needs a $ at each end. To show a dollar sign, write \\$."));
      return NULL;
    } else if (formula == NULL) {
      next += next[0] == '\\' && next[1] == '$';
      g_string_append_c (plain, *next++);
    } else if (append_formula (plain, formula, error)) {
      next += strlen (formula) + 2 * n_signs;
      words = next;
      is_alone = start == text && next[strspn (next, ".,;?")] == '\0';
    } else {
      return NULL;
    }
  }

  if (is_formula != NULL)
    *is_formula = is_alone;
  return g_string_free (g_steal_pointer (&plain), FALSE);
}

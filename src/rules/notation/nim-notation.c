/* The grammar, loosely:
 *
 *   position = [misere] items [misere]
 *   items    = { row | "(" items ")" | rule [parameter] ("(" items ")" | rows) | separator | "+" }
 *
 * Rows outside any rule are Nim rows. Most of the code tells apart the texts that have one
 * plausible meaning from those that have two. */

#include "rules/notation/nim-notation.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-lexer.h"

typedef struct {
  NimLexer lexer;
  guint max_rows;
  GHashTable *rules; /* By the text that named them, so that equal terms share a table of values. */
  NimRule *nim;
  GArray *parts; /* NimPart, whose rows are filled in at the end. */
  GArray *rows;
  guint term_start; /* The first row of the rule that is being read. */
  gboolean misere;
  gboolean has_digits;
  NimSpan trailing_misere; /* Empty unless "misere" came after a row. */
} Parser;

/* What a list has held since its last "+". */
typedef struct {
  guint rows;
  guint groups;
} Run;

static gboolean read_items (Parser *self, NimRule *rule, guint depth);

static gboolean
at (const Parser *self, NimTokenKind kind)
{
  return self->lexer.token.kind == kind;
}

static gboolean
add_row (Parser *self, NimRule *rule, guint64 size)
{
  if (self->trailing_misere.end > 0)
    return nim_lexer_fail (&self->lexer, self->trailing_misere, NIM_ERROR_AMBIGUOUS,
                           _ ("“misere” applies to the whole position, not to some of its rows. "
                              "Write it once, at the start."));
  if (self->rows->len == self->max_rows)
    return nim_lexer_fail (
        &self->lexer, self->lexer.token.span, NIM_ERROR_LIMIT,
        /* Translators: the placeholder is the limit, a number. */
        ngettext ("The limit here is %u row.", "The limit here is %u rows.", self->max_rows),
        self->max_rows);

  if (rule != NULL && rule->klass->rows_form_one_game && self->rows->len > self->term_start) {
    g_array_index (self->parts, NimPart, self->parts->len - 1).n_rows++;
  } else {
    NimPart part = { .rule = rule != NULL ? rule : self->nim,
                     .first_row = self->rows->len,
                     .n_rows = 1 };

    g_array_append_val (self->parts, part);
  }
  g_array_append_val (self->rows, size);
  nim_lexer_advance (&self->lexer);

  return TRUE;
}

/* LaTeX may put a nimber's size in a subscript or in braces, as in *_3 and *{10}. Returns how many
 * tokens stand between the star and such a number. */
static guint
count_star_dressing (const NimLexer *lexer, gboolean *braced)
{
  NimToken next = nim_lexer_peek (lexer, 1);
  guint count = next.kind == NIM_TOKEN_SEPARATOR && lexer->text[next.span.start] == '_';

  *braced = nim_lexer_peek (lexer, count + 1).kind == NIM_TOKEN_OPEN &&
            nim_lexer_peek (lexer, count + 1).bracket == '}' &&
            nim_lexer_peek (lexer, count + 3).kind == NIM_TOKEN_CLOSE &&
            nim_lexer_peek (lexer, count + 3).bracket == '}';
  count += *braced ? 1 : 0;
  return nim_lexer_peek (lexer, count + 1).kind == NIM_TOKEN_NUMBER ? count : 0;
}

/* Reads the star of a nimber: *3 is a Nim row of 3, and a star alone is a row of 1. */
static gboolean
read_star (Parser *self, NimRule *rule)
{
  NimLexer *lexer = &self->lexer;
  gboolean braced;
  guint dressing = count_star_dressing (lexer, &braced);
  NimToken next = nim_lexer_peek (lexer, dressing + 1);
  gboolean has_number = next.kind == NIM_TOKEN_NUMBER;
  gboolean is_prefix = lexer->token.after_space && has_number && !next.after_space;

  if ((lexer->previous.kind == NIM_TOKEN_NUMBER || lexer->previous.kind == NIM_TOKEN_CLOSE) &&
      !is_prefix)
    return nim_lexer_fail (
        lexer, lexer->token.span, NIM_ERROR_AMBIGUOUS,
        _ ("“*” could multiply, or start a new row. Write each row out, with commas between."));
  if ((rule != NULL && !rule->klass->is_nim) || next.kind == NIM_TOKEN_STAR ||
      next.kind == NIM_TOKEN_OPEN)
    return nim_lexer_fail_unexpected (lexer);
  if (!has_number)
    return add_row (self, rule, 1);

  for (guint i = 0; i <= dressing; i++)
    nim_lexer_advance (lexer);
  if (!nim_lexer_check_number (lexer) || !add_row (self, rule, lexer->token.number))
    return FALSE;

  if (braced)
    nim_lexer_advance (lexer);
  return TRUE;
}

static gboolean
read_row (Parser *self, NimRule *rule)
{
  NimLexer *lexer = &self->lexer;

  if (at (self, NIM_TOKEN_STAR))
    return read_star (self, rule);
  if (at (self, NIM_TOKEN_TALLY) && self->has_digits)
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_AMBIGUOUS,
                           _ ("Beside numbers, strokes could be matches or separators. Write every "
                              "row as a number, or every row as strokes."));

  return nim_lexer_check_number (lexer) && add_row (self, rule, lexer->token.number);
}

static gboolean
at_separator (const Parser *self)
{
  const NimToken *token = &self->lexer.token;

  /* Among numbers, one bar is a separator, as in "3 | 4 | 5". */
  return at (self, NIM_TOKEN_SEPARATOR) || at (self, NIM_TOKEN_DASH) ||
         (at (self, NIM_TOKEN_TALLY) && token->number == 1 && token->word[0] == '\0' &&
          self->has_digits);
}

static gboolean
at_row (const Parser *self)
{
  return at (self, NIM_TOKEN_NUMBER) || at (self, NIM_TOKEN_TALLY) || at (self, NIM_TOKEN_STAR);
}

static void
skip_separators (Parser *self)
{
  while (at_separator (self))
    nim_lexer_advance (&self->lexer);
}

static gboolean
close_bracket (Parser *self, const NimToken *open)
{
  if (at (self, NIM_TOKEN_END))
    return nim_lexer_fail (&self->lexer, open->span, NIM_ERROR_SYNTAX,
                           _ ("This bracket is never closed. Add “%c”."), open->bracket);
  if (self->lexer.token.bracket != open->bracket)
    return nim_lexer_fail (&self->lexer, self->lexer.token.span, NIM_ERROR_SYNTAX,
                           /* Translators: %c is a closing bracket. */
                           _ ("This bracket does not match the one that it closes. Write “%c”."),
                           open->bracket);

  nim_lexer_advance (&self->lexer);
  return TRUE;
}

static gboolean
check_depth (Parser *self, guint depth)
{
  return depth <= NIM_MAX_NESTING ||
         nim_lexer_fail (&self->lexer, self->lexer.token.span, NIM_ERROR_LIMIT,
                         _ ("The limit for brackets within brackets is %u deep."), NIM_MAX_NESTING);
}

static gboolean
read_group (Parser *self, NimRule *rule, guint depth)
{
  NimToken open = self->lexer.token;

  if (!check_depth (self, depth + 1))
    return FALSE;

  nim_lexer_advance (&self->lexer);
  return read_items (self, rule, depth + 1) && close_bracket (self, &open);
}

/* Passes over a bracketed parameter, which only its rule can read, and finds what is inside. */
static gboolean
skip_parameter (Parser *self, guint depth, NimSpan *inside)
{
  NimToken open = self->lexer.token;
  guint nested = 0;

  for (nim_lexer_advance (&self->lexer); !at (self, NIM_TOKEN_END);
       nim_lexer_advance (&self->lexer)) {
    if (at (self, NIM_TOKEN_OPEN) && !check_depth (self, depth + 1 + ++nested))
      return FALSE;
    if (at (self, NIM_TOKEN_CLOSE) && nested-- == 0)
      break;
  }

  *inside = (NimSpan){ open.span.end, self->lexer.token.span.start };
  return close_bracket (self, &open);
}

/* Braces that are followed by rows hold no rows themselves. */
static gboolean
at_parameter (const Parser *self)
{
  NimToken next = nim_lexer_peek (&self->lexer, 3);

  return at (self, NIM_TOKEN_OPEN) && self->lexer.token.bracket == '}' &&
         (nim_lexer_peek (&self->lexer, 2).kind != NIM_TOKEN_CLOSE || next.kind == NIM_TOKEN_OPEN ||
          next.kind == NIM_TOKEN_NUMBER);
}

/* Reads what follows the name of @klass, up to its rows. The parser owns the result. */
static NimRule *
read_rule (Parser *self, const NimRuleClass *klass, NimSpan name, guint depth)
{
  NimLexer *lexer = &self->lexer;
  g_autofree char *parameter = NULL;
  g_autofree char *key = NULL;
  NimSpan inside = { 0 };
  NimSpan where = { 0 };
  NimRule *rule;

  if (klass->parameter_example != NULL || (klass->may_have_parameter && at_parameter (self))) {
    if (!at (self, NIM_TOKEN_OPEN)) {
      nim_lexer_fail (
          lexer, name, NIM_ERROR_SYNTAX,
          /* Translators: a rule's keyword, and an example of what goes in its braces. */
          _ ("This rule needs braces after its name, as in %s{%s}(7)."), klass->keyword,
          klass->parameter_example);
      return NULL;
    }
    if (!skip_parameter (self, depth, &inside))
      return NULL;
    parameter = g_strndup (lexer->text + inside.start, inside.end - inside.start);
  }

  key = g_strjoin (" ", klass->keyword, parameter, NULL);
  rule = g_hash_table_lookup (self->rules, key);
  if (rule != NULL)
    return rule;

  rule = klass->parse (parameter, &where, lexer->error);
  if (rule != NULL)
    g_hash_table_insert (self->rules, g_steal_pointer (&key), rule);
  else if (lexer->where != NULL)
    *lexer->where = (NimSpan){ inside.start + where.start, inside.start + where.end };

  return rule;
}

static gboolean
fail_numbers_before_nim (Parser *self, NimSpan name)
{
  return nim_lexer_fail (
      &self->lexer, name, NIM_ERROR_AMBIGUOUS,
      _ ("Numbers before “Nim” could be the rows, or the amounts that a move may take. Write "
         "nim(1,2,3) for three rows, or sub{1,2,3}(21) to take 1, 2 or 3 from 21."));
}

static gboolean
fail_without_rows (Parser *self, const NimRule *rule, NimSpan name, gboolean follows_rows)
{
  g_autofree char *notation = nim_excerpt (rule->notation, strlen (rule->notation));

  if (rule->klass->is_nim && follows_rows)
    return fail_numbers_before_nim (self, name);

  return nim_lexer_fail (
      &self->lexer, (NimSpan){ name.start, self->lexer.previous.span.end }, NIM_ERROR_SYNTAX,
      /* Translators: %s is a rule in the notation. */
      _ ("This rule has no rows. Put their sizes after it, as in %s(7)."), notation);
}

static void
read_misere (Parser *self)
{
  self->misere = TRUE;
  if (self->rows->len > 0)
    self->trailing_misere = self->lexer.token.span;

  nim_lexer_advance (&self->lexer);
  if (nim_token_is_word (&self->lexer.token, "play"))
    nim_lexer_advance (&self->lexer);
}

static gboolean
check_game (Parser *self, NimSpan name)
{
  NimPart part = g_array_index (self->parts, NimPart, self->parts->len - 1);
  g_autoptr (GError) error = NULL;

  part.rows = &g_array_index (self->rows, guint64, part.first_row);
  return nim_part_check (&part, &error) ||
         nim_lexer_fail (&self->lexer, (NimSpan){ name.start, self->lexer.previous.span.end },
                         (NimError) error->code, "%s", error->message);
}

static gboolean
read_term (Parser *self, const NimRuleClass *klass, guint depth, const Run *run)
{
  NimSpan name = self->lexer.token.span;
  NimTokenKind before = self->lexer.previous.kind;
  NimRule *rule;

  if (klass->is_nim && run->rows > 0 && (before == NIM_TOKEN_NUMBER || before == NIM_TOKEN_DASH))
    return fail_numbers_before_nim (self, name);

  nim_lexer_advance (&self->lexer);
  skip_separators (self);
  if (nim_token_is_word (&self->lexer.token, "misere")) {
    read_misere (self);
    skip_separators (self);
  }
  rule = read_rule (self, klass, name, depth);
  if (rule == NULL)
    return FALSE;

  self->term_start = self->rows->len;
  skip_separators (self);
  if (at (self, NIM_TOKEN_OPEN)) {
    if (!read_group (self, rule, depth))
      return FALSE;
  } else {
    for (; at_row (self); skip_separators (self)) {
      if (!read_row (self, rule))
        return FALSE;
    }
  }

  if (self->rows->len > self->term_start)
    return check_game (self, name);
  if (at (self, NIM_TOKEN_MINUS) || at (self, NIM_TOKEN_OTHER))
    return nim_lexer_fail_unexpected (&self->lexer);
  return fail_without_rows (self, rule, name, run->rows + run->groups > 0);
}

static gboolean
fail_unknown_word (Parser *self, gboolean among_rows)
{
  NimLexer *lexer = &self->lexer;
  g_autofree char *suggestion = nim_registry_suggest (lexer->token.word);
  g_autofree char *typed = nim_lexer_dup_excerpt (lexer, lexer->token.span);
  g_autofree char *rules = nim_registry_dup_list ();

  if (suggestion != NULL)
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           /* Translators: what was typed, and a rule's keyword. */
                           _ ("There is no rule called “%s”. Did you mean %s?"), typed, suggestion);
  if (among_rows)
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           /* Translators: %s is what was typed. */
                           _ ("“%s” is not a number. Write each row’s size in digits."), typed);
  return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                         /* Translators: what was typed, and a list of keywords. */
                         _ ("There is no rule called “%s”. The rules are %s."), typed, rules);
}

/* Moves on to the next word of a name such as "dawson-kayles" or "Dawson’s Kayles", if any. */
static gboolean
advance_in_name (NimLexer *lexer)
{
  const char *end = lexer->text + lexer->token.span.end;

  nim_lexer_advance (lexer);
  if (lexer->token.kind == NIM_TOKEN_DASH || *end == '_')
    nim_lexer_advance (lexer);
  return lexer->token.kind == NIM_TOKEN_WORD;
}

static void
skip_possessive (NimLexer *lexer)
{
  const char *end = lexer->text + lexer->token.span.end;
  NimLexer ahead = *lexer;

  if ((*end == '\'' || strncmp (end, "’", strlen ("’")) == 0) && advance_in_name (&ahead) &&
      nim_token_is_word (&ahead.token, "s"))
    *lexer = ahead;
}

/* Finds the class that one or two words name, and makes the whole name the current token. */
static const NimRuleClass *
read_name (NimLexer *lexer)
{
  NimToken name = lexer->token;
  NimToken previous = lexer->previous;
  const NimRuleClass *klass = nim_registry_find (name.word);
  NimLexer ahead;

  skip_possessive (lexer);
  ahead = *lexer;
  if (advance_in_name (&ahead)) {
    g_autofree char *joined = g_strconcat (name.word, "-", ahead.token.word, NULL);
    const NimRuleClass *longer =
        nim_token_is_word (&ahead.token, "game") ? klass : nim_registry_find (joined);

    if (longer != NULL) {
      klass = longer;
      *lexer = ahead;
    }
  }

  name.span.end = lexer->token.span.end;
  lexer->token = name;
  lexer->previous = previous;
  return klass;
}

static gboolean
read_word (Parser *self, NimRule *rule, guint depth, const Run *run)
{
  const NimRuleClass *klass = read_name (&self->lexer);

  if (nim_token_is_word (&self->lexer.token, "misere")) {
    read_misere (self);
    return TRUE;
  }
  if (klass == NULL)
    return fail_unknown_word (self, rule != NULL);
  if (rule != NULL)
    return nim_lexer_fail (&self->lexer, self->lexer.token.span, NIM_ERROR_SYNTAX,
                           _ ("A rule cannot stand among the rows of another. Close the bracket "
                              "first, as in sub{1,2}(7) + nim(3)."));

  return read_term (self, klass, depth, run);
}

/* Reads a bracketed group that no rule introduces, and counts it if it holds any row. */
static gboolean
read_bare_group (Parser *self, NimRule *rule, guint depth, Run *run)
{
  guint before = self->rows->len;

  if (!read_group (self, rule, depth))
    return FALSE;

  run->groups += self->rows->len > before;
  return TRUE;
}

/* Reads up to a closing bracket or the end. @rule is NULL outside any term. */
static gboolean
read_items (Parser *self, NimRule *rule, guint depth)
{
  NimLexer *lexer = &self->lexer;
  Run run = { 0 };

  for (skip_separators (self); !at (self, NIM_TOKEN_END) && !at (self, NIM_TOKEN_CLOSE);
       skip_separators (self)) {
    gsize start = lexer->token.span.start;
    gboolean read = TRUE;

    if (at (self, NIM_TOKEN_PLUS)) {
      run = (Run){ 0 };
      nim_lexer_advance (lexer);
    } else if (at_row (self)) {
      run.rows++;
      read = read_row (self, rule);
    } else if (at (self, NIM_TOKEN_OPEN)) {
      read = read_bare_group (self, rule, depth, &run);
    } else if (at (self, NIM_TOKEN_WORD)) {
      read = read_word (self, rule, depth, &run);
    } else {
      read = nim_lexer_fail_unexpected (lexer);
    }

    if (!read)
      return FALSE;
    if ((run.groups > 0 && run.rows > 0) || (run.groups > 1 && depth > 0))
      return nim_lexer_fail (lexer, (NimSpan){ start, lexer->previous.span.end },
                             NIM_ERROR_AMBIGUOUS,
                             _ ("Groups within a list could be more Nim rows, or games with rules "
                                "of their own. Write one list, as in 7,1,3, or a sum that names "
                                "each rule, as in sub{1,2}(7) + nim(1,3)."));
  }

  return TRUE;
}

static gboolean
has_digits (const NimLexer *start)
{
  NimLexer lexer = *start;
  guint braces = 0;

  /* The numbers in a rule's braces are not rows. */
  for (; lexer.token.kind != NIM_TOKEN_END; nim_lexer_advance (&lexer)) {
    if (lexer.token.kind == NIM_TOKEN_OPEN && lexer.token.bracket == '}' &&
        (braces > 0 || lexer.previous.kind == NIM_TOKEN_WORD))
      braces++;
    else if (lexer.token.kind == NIM_TOKEN_CLOSE && lexer.token.bracket == '}' && braces > 0)
      braces--;
    else if (lexer.token.kind == NIM_TOKEN_NUMBER && braces == 0)
      return TRUE;
  }

  return FALSE;
}

static gboolean
read_position (Parser *self)
{
  NimLexer *lexer = &self->lexer;

  self->has_digits = has_digits (lexer);
  if (!read_items (self, NULL, 0))
    return FALSE;
  if (at (self, NIM_TOKEN_CLOSE))
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           _ ("This bracket closes nothing."));
  if (self->rows->len == 0)
    return nim_lexer_fail (lexer, (NimSpan){ 0, lexer->length }, NIM_ERROR_SYNTAX,
                           _ ("A position needs at least one row, as in 3 4 5."));
  return TRUE;
}

static gboolean
check_text (const char *text, NimSpan *where, GError **error)
{
  const char *end = text;

  if (strlen (text) > NIM_MAX_INPUT)
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_LIMIT,
                         _ ("The limit for a position’s text is 32 MiB."));
  else if (!g_utf8_validate (text, -1, &end))
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_SYNTAX, _ ("The text is not valid UTF-8."));
  else
    return TRUE;

  if (where != NULL)
    *where = (NimSpan){ (gsize) (end - text), (gsize) (end - text) };
  return FALSE;
}

NimPosition *
nim_notation_parse (const char *text, guint max_rows, NimSpan *where, GError **error)
{
  g_autoptr (GHashTable) rules =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nim_rule_unref);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  Parser parser = {
    .max_rows = max_rows, .rules = rules, .nim = nim, .parts = parts, .rows = rows
  };

  if (!check_text (text, where, error))
    return NULL;

  nim_lexer_init (&parser.lexer, text, where, error);
  if (!read_position (&parser))
    return NULL;

  for (guint i = 0; i < parts->len; i++) {
    NimPart *part = &g_array_index (parts, NimPart, i);

    part->rows = &g_array_index (rows, guint64, part->first_row);
  }

  return nim_position_new (&g_array_index (parts, NimPart, 0), parts->len, parser.misere);
}

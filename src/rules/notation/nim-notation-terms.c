/* A term is a rule with its rows, such as "sub{1,2}(7)" or "Dawson’s Kayles 5 8". */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-site-rule.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-condition.h"
#include "rules/notation/nim-notation-private.h"
#include "rules/notation/nim-rule-name.h"

/* In Treblecross, whoever marks a cell within two of a mark lets the other player make three in a
 * row. So a mark uses up five cells, and may hang over each end of the strip by two. That is the
 * same as taking three matches from anywhere in a row that is two longer. */
#define TREBLECROSS_CODE "0.007"
#define TREBLECROSS_EXTRA 2
/* In tokens. A longer set needs "sub" before it. */
#define LONGEST_BARE_SET 200

/* Passes over a bracketed parameter, which only its rule can read, and finds what is inside. */
static gboolean
skip_parameter (NimParser *self, guint depth, NimSpan *inside)
{
  NimToken open = self->lexer.token;
  guint nested = 0;

  for (nim_lexer_advance (&self->lexer); !at (self, NIM_TOKEN_END);
       nim_lexer_advance (&self->lexer)) {
    if (at (self, NIM_TOKEN_OPEN) && !nim_parser_check_depth (self, depth + 1 + ++nested))
      return FALSE;
    if (at (self, NIM_TOKEN_CLOSE) && nested-- == 0)
      break;
  }

  *inside = (NimSpan){ open.span.end, self->lexer.token.span.start };
  return nim_parser_close_bracket (self, &open);
}

/* Braces that are followed by rows hold no rows themselves. */
static gboolean
at_parameter (const NimParser *self)
{
  NimToken next = nim_lexer_peek (&self->lexer, 3);

  return at (self, NIM_TOKEN_OPEN) && self->lexer.token.bracket == '}' &&
         (nim_lexer_peek (&self->lexer, 2).kind != NIM_TOKEN_CLOSE || next.kind == NIM_TOKEN_OPEN ||
          next.kind == NIM_TOKEN_NUMBER);
}

/* A short position under @klass. */
static char *
dup_example (const NimRuleClass *klass)
{
  if (klass->parameter_example == NULL)
    return g_strdup (klass->example);
  return g_strdup_printf ("%s{%s}(%s)", klass->keyword, klass->parameter_example,
                          klass->sites != NULL ? "a" : "7");
}

static gboolean
fail_without_braces (NimParser *self, const NimRuleClass *klass, NimSpan name)
{
  g_autofree char *example = dup_example (klass);

  return nim_lexer_fail (&self->lexer, name, NIM_ERROR_SYNTAX,
                         /* Translators: %s is a position, such as sub{1,2}(7). */
                         _ ("This rule needs braces after its name, as in %s."), example);
}

/* Reads what stands in braces after @name, if anything, and finds where that is. */
static gboolean
read_parameter (NimParser *self, const NimRuleClass *klass, const NimToken *name, guint depth,
                char **parameter, NimSpan *inside)
{
  if (nim_token_is_word (name, "treblecross")) {
    *parameter = g_strdup (TREBLECROSS_CODE);
    self->extra = self->reading->is_version_1 ? 0 : TREBLECROSS_EXTRA;
    self->reading->extra_matches = self->extra;
    return TRUE;
  }

  if (klass->parameter_example == NULL && !(klass->may_have_parameter && at_parameter (self)))
    return TRUE;
  if (!at (self, NIM_TOKEN_OPEN))
    return fail_without_braces (self, klass, name->span);
  if (!skip_parameter (self, depth, inside))
    return FALSE;

  *parameter = g_strndup (self->lexer.text + inside->start, inside->end - inside->start);
  if (self->reading->is_version_1 && klass == &nim_rule_class_take)
    nim_condition_upgrade (parameter);
  return TRUE;
}

/* Reads what follows the name of @klass, up to its rows. The parser owns the result. */
static NimRule *
read_rule (NimParser *self, const NimRuleClass *klass, const NimToken *name, guint depth)
{
  NimLexer *lexer = &self->lexer;
  g_autofree char *parameter = NULL;
  g_autofree char *key = NULL;
  NimSpan inside = { 0 };
  NimSpan where = { 0 };
  NimRule *rule;

  if (!read_parameter (self, klass, name, depth, &parameter, &inside))
    return NULL;

  /* A board of sites keeps its size in its rule, so it does not share that. */
  key = klass->sites != NULL ? g_strdup (NIM_NUMBER (name->span.start))
                             : g_strjoin (" ", klass->keyword, parameter, NULL);
  rule = g_hash_table_lookup (self->rules, key);
  if (rule != NULL)
    return rule;

  rule = nim_rule_parse (klass, parameter, &where, lexer->error);
  if (rule != NULL)
    g_hash_table_insert (self->rules, g_steal_pointer (&key), rule);
  else
    *lexer->where = (NimSpan){ inside.start + where.start, inside.start + where.end };

  return rule;
}

static gboolean
fail_numbers_before_nim (NimParser *self, NimSpan name)
{
  return nim_lexer_fail (
      &self->lexer, name, NIM_ERROR_AMBIGUOUS,
      _ ("Numbers before “Nim” could be the rows, or the amounts that a move may take. Write "
         "nim(1,2,3) for three rows, or sub{1,2,3}(21) to take 1, 2 or 3 from 21."));
}

static gboolean
fail_without_rows (NimParser *self, const NimRule *rule, NimSpan name, gboolean follows_rows)
{
  g_autofree char *notation = nim_excerpt (rule->notation, strlen (rule->notation));
  g_autofree char *example = dup_example (rule->klass);

  if (rule->klass->is_nim && follows_rows)
    return fail_numbers_before_nim (self, name);
  if (rule->klass->sites != NULL)
    return nim_lexer_fail (
        &self->lexer, (NimSpan){ name.start, self->lexer.previous.span.end }, NIM_ERROR_SYNTAX,
        /* Translators: %s is a position, such as nimble(1,4,4,5). */
        _ ("There’s nothing on this board. Put its pieces after it, as in %s."), example);

  return nim_lexer_fail (
      &self->lexer, (NimSpan){ name.start, self->lexer.previous.span.end }, NIM_ERROR_SYNTAX,
      /* Translators: %s is a rule in the notation. */
      _ ("This rule has no rows. Put their sizes after it, as in %s(7)."), notation);
}

static void
read_misere (NimParser *self)
{
  self->misere = TRUE;
  if (self->rows->len > 0)
    self->trailing_misere = self->lexer.token.span;

  nim_lexer_advance (&self->lexer);
  if (nim_token_is_word (&self->lexer.token, "play"))
    nim_lexer_advance (&self->lexer);
}

static gboolean
check_game (NimParser *self, NimSpan name)
{
  NimPart part = g_array_index (self->parts, NimPart, self->parts->len - 1);
  guint64 *rows = &g_array_index (self->rows, guint64, part.first_row);
  const NimSiteRule *sites = part.rule->klass->sites;
  gboolean is_drawn = sites != NULL && self->reading->max_rows <= NIM_MAX_ROWS_ON_BOARD;
  g_autoptr (GError) error = NULL;

  part.rows = rows;
  if (sites != NULL && sites->sorts_rows && part.n_rows <= NIM_MAX_PIECES)
    nim_part_sort_rows (&part, rows);
  if (sites != NULL)
    part.rule->room = nim_sites_get_room (&part);

  return (nim_part_check (&part, &error) && (!is_drawn || nim_sites_check_size (&part, &error))) ||
         nim_lexer_fail (&self->lexer, (NimSpan){ name.start, self->lexer.previous.span.end },
                         (NimError) error->code, "%s", error->message);
}

/* Passes over the "=" of "S = {1,3}", and the "n =" of "n = 21". */
static void
skip_equals (NimParser *self)
{
  if (nim_token_is_word (&self->lexer.token, "n") && nim_lexer_peek (&self->lexer, 1).sign == '=')
    nim_lexer_advance (&self->lexer);
  if (self->lexer.token.sign == '=')
    nim_lexer_advance (&self->lexer);
}

/* Fails if what follows a term could as well belong to it. @opening is the sign that its rows
 * began with. */
static gboolean
check_end_of_term (NimParser *self, const NimRule *rule, char opening)
{
  NimLexer *lexer = &self->lexer;
  NimToken next = lexer->token;
  g_autofree char *name = NULL;

  if (rule->klass->is_nim) {
    nim_parser_skip_separators (self);
    return (next.kind != NIM_TOKEN_OPEN && (opening != '{' || !nim_parser_at_row (self))) ||
           nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_AMBIGUOUS,
                           _ ("The numbers before this could be Nim rows, or part of a rule. Write "
                              "nim(1,2,21) for three rows, sub{1,2}(21) to take 1 or 2 at a time, "
                              "or moore{2}(3,4,5) for Moore’s Nim."));
  }

  nim_parser_skip_separators (self);
  next = nim_lexer_peek (lexer, at (self, NIM_TOKEN_PLUS) && strchr ("([{", opening) == NULL);
  if (next.kind != NIM_TOKEN_NUMBER && next.kind != NIM_TOKEN_TALLY && next.kind != NIM_TOKEN_OPEN)
    return TRUE;

  name = nim_excerpt (rule->notation, strlen (rule->notation));
  return nim_lexer_fail (lexer, next.span, NIM_ERROR_AMBIGUOUS,
                         /* Translators: %s is a rule in the notation, such as kayles. */
                         _ ("This could be played under %s too, or be plain Nim. Give each game "
                            "its name and its brackets, as in kayles(5,7) + nim(3)."),
                         name);
}

/* Passes over rows that have no brackets, up to whatever starts the next game. */
static NimSpan
skip_bare_rows (NimParser *self)
{
  NimLexer *lexer = &self->lexer;
  NimSpan span = { lexer->token.span.start, lexer->token.span.start };

  while (!at (self, NIM_TOKEN_END) && !at (self, NIM_TOKEN_PLUS) && !at (self, NIM_TOKEN_OPEN) &&
         !at (self, NIM_TOKEN_CLOSE) && !nim_token_is_word (&lexer->token, "misere") &&
         !nim_rule_name_is_next (lexer)) {
    if (!nim_token_is_separator (&lexer->token))
      span.end = lexer->token.span.end;
    nim_lexer_advance (lexer);
  }

  return span;
}

/* Reads rows that @rule spells in its own way, such as THHTH. If it finds none, nothing is passed.
 */
static gboolean
read_own_rows (NimParser *self, NimRule *rule, guint depth)
{
  const NimSiteRule *sites = rule->klass->sites;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree char *text = NULL;
  NimLexer start = self->lexer;
  NimSpan inside;
  NimSpan where = { 0 };

  if (sites == NULL || sites->read_rows == NULL)
    return TRUE;
  if (!at (self, NIM_TOKEN_OPEN))
    inside = skip_bare_rows (self);
  else if (!skip_parameter (self, depth, &inside))
    return FALSE;

  text = g_strndup (start.text + inside.start, inside.end - inside.start);
  if (!sites->read_rows (rule, text, rows, &where, start.error)) {
    *start.where = (NimSpan){ inside.start + where.start, inside.start + where.end };
    return FALSE;
  }

  for (guint i = 0; i < rows->len; i++) {
    if (!nim_parser_add_row (self, rule, g_array_index (rows, guint64, i)))
      return FALSE;
  }
  if (rows->len == 0)
    self->lexer = start;
  return TRUE;
}

static gboolean
read_rows (NimParser *self, NimRule *rule, guint depth)
{
  if (!read_own_rows (self, rule, depth))
    return FALSE;
  if (self->rows->len > self->term_start)
    return TRUE;
  if (at (self, NIM_TOKEN_OPEN))
    return nim_parser_read_group (self, rule, depth);

  for (; nim_parser_at_row (self); nim_parser_skip_separators (self)) {
    if (!nim_parser_read_row (self, rule))
      return FALSE;
  }
  return TRUE;
}

/* Reads a rule, whose @name has been passed, and its rows. */
static gboolean
read_term (NimParser *self, const NimRuleClass *klass, const NimToken *name, guint depth,
           const NimRun *run)
{
  NimRule *rule = read_rule (self, klass, name, depth);
  char opening;

  if (rule == NULL)
    return FALSE;

  self->term_start = self->rows->len;
  nim_parser_skip_separators (self);
  skip_equals (self);
  opening = self->lexer.token.sign;
  if (!read_rows (self, rule, depth))
    return FALSE;
  self->extra = 0;

  if (self->rows->len > self->term_start)
    return check_game (self, name->span) && check_end_of_term (self, rule, opening);
  if (at (self, NIM_TOKEN_MINUS) || at (self, NIM_TOKEN_OTHER))
    return nim_lexer_fail_unexpected (&self->lexer);
  return fail_without_rows (self, rule, name->span, run->rows + run->groups > 0);
}

static gboolean
read_named_term (NimParser *self, const NimRuleClass *klass, guint depth, const NimRun *run)
{
  NimToken name = self->lexer.token;
  NimTokenKind before = self->lexer.previous.kind;

  if (klass->is_nim && run->rows > 0 && (before == NIM_TOKEN_NUMBER || before == NIM_TOKEN_DASH))
    return fail_numbers_before_nim (self, name.span);
  if (run->rows == 1 && self->rows->len == 1)
    return nim_lexer_fail (&self->lexer, name.span, NIM_ERROR_AMBIGUOUS,
                           _ ("The number before this name could be a Nim row, or only a label. "
                              "Put “+” after a row, as in 3 + kayles(5), and leave a label out."));

  nim_lexer_advance (&self->lexer);
  nim_parser_skip_separators (self);
  if (nim_token_is_word (&self->lexer.token, "misere")) {
    read_misere (self);
    nim_parser_skip_separators (self);
  }
  skip_equals (self);
  return read_term (self, klass, &name, depth, run);
}

/* Textbooks name a subtraction game by its set alone, as in "{1,3,4}(21)" and "{1,4,9,…}". */
gboolean
nim_parser_at_bare_set (const NimParser *self)
{
  NimLexer ahead = self->lexer;
  gboolean has_dots = FALSE;

  if (ahead.token.sign != '{')
    return FALSE;

  for (guint i = 0; i == 0 || (i < LONGEST_BARE_SET && ahead.token.kind != NIM_TOKEN_CLOSE); i++) {
    nim_lexer_advance (&ahead);
    has_dots = has_dots || ahead.token.kind == NIM_TOKEN_DOTS;
  }
  if (ahead.token.sign != '}')
    return FALSE;

  nim_lexer_advance (&ahead);
  if (ahead.token.kind == NIM_TOKEN_SEPARATOR && nim_lexer_peek (&ahead, 1).kind == NIM_TOKEN_WORD)
    nim_lexer_advance (&ahead);
  return has_dots || ahead.token.sign == '(' || nim_token_is_word (&ahead.token, "n");
}

gboolean
nim_parser_read_bare_set (NimParser *self, guint depth, const NimRun *run)
{
  NimToken brace = self->lexer.token;

  return read_term (self, &nim_rule_class_subtraction, &brace, depth, run);
}

gboolean
nim_parser_read_word (NimParser *self, NimRule *rule, guint depth, const NimRun *run)
{
  const NimRuleClass *klass = nim_rule_name_read (&self->lexer);

  if (nim_token_is_word (&self->lexer.token, "misere")) {
    read_misere (self);
    return TRUE;
  }
  if (klass == NULL)
    return nim_rule_name_fail_unknown (&self->lexer, rule != NULL);
  if (rule != NULL)
    return nim_lexer_fail (&self->lexer, self->lexer.token.span, NIM_ERROR_SYNTAX,
                           _ ("A rule cannot stand among the rows of another. Close the bracket "
                              "first, as in sub{1,2}(7) + nim(3)."));

  return read_named_term (self, klass, depth, run);
}

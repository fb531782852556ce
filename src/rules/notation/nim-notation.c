/* The grammar, loosely:
 *
 *   position = [list mark] [misere] items [misere]
 *   items    = { row | "(" items ")" | rule [parameter] ("(" items ")" | rows) | separator | "+" }
 *
 * Rows outside any rule are Nim rows. Most of the code tells apart the texts that have one
 * plausible meaning from those that have two. */

#include "rules/notation/nim-notation.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-condition.h"
#include "rules/notation/nim-number-list.h"
#include "rules/notation/nim-rule-name.h"

/* In Treblecross, whoever marks a cell within two of a mark lets the other player make three in a
 * row. So a mark uses up five cells, and may hang over each end of the strip by two. That is the
 * same as taking three matches from anywhere in a row that is two longer. */
#define TREBLECROSS_CODE "0.007"
#define TREBLECROSS_EXTRA 2
/* In tokens. A longer set needs "sub" before it. */
#define LONGEST_BARE_SET 200

typedef struct {
  NimLexer lexer;
  NimReading *reading;
  GHashTable *rules; /* By the text that named them, so that equal terms share a table of values. */
  NimRule *nim;
  GArray *parts; /* NimPart, whose rows are filled in at the end. */
  GArray *rows;
  guint term_start; /* The first row of the rule that is being read. */
  guint extra;      /* The matches that its rows have beyond the sizes that are written. */
  gsize checked;    /* Up to here, the lists of numbers are known to mean rows. */
  gboolean misere;
  gboolean has_digits;
  NimSpan trailing_misere; /* Empty unless "misere" came after a row. */
} Parser;

/* What a list has held since its last "+". */
typedef struct {
  guint rows;
  guint groups;
  guint rows_in_groups;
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
  if (self->rows->len == self->reading->max_rows)
    return nim_lexer_fail (&self->lexer, self->lexer.token.span, NIM_ERROR_LIMIT,
                           /* Translators: the placeholder is the limit, a number. */
                           ngettext ("The limit here is %u row.", "The limit here is %u rows.",
                                     self->reading->max_rows),
                           self->reading->max_rows);

  size += self->extra;
  if (size > NIM_MAX_MATCHES) {
    self->lexer.token.flaw = NIM_FLAW_TOO_LARGE;
    return nim_lexer_check_number (&self->lexer);
  }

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
  if (at (self, NIM_TOKEN_NUMBER) && lexer->token.span.start >= self->checked &&
      !nim_number_list_check (lexer, &self->checked))
    return FALSE;

  return nim_lexer_check_number (lexer) && add_row (self, rule, lexer->token.number);
}

static gboolean
at_separator (const Parser *self)
{
  /* Where there are no numbers, one bar is a row of one match. */
  return nim_token_is_separator (&self->lexer.token) &&
         (self->has_digits || !at (self, NIM_TOKEN_TALLY));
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
read_rule (Parser *self, const NimRuleClass *klass, const NimToken *name, guint depth)
{
  NimLexer *lexer = &self->lexer;
  g_autofree char *parameter = NULL;
  g_autofree char *key = NULL;
  NimSpan inside = { 0 };
  NimSpan where = { 0 };
  NimRule *rule;

  if (nim_token_is_word (name, "treblecross")) {
    parameter = g_strdup (TREBLECROSS_CODE);
    self->extra = self->reading->is_version_1 ? 0 : TREBLECROSS_EXTRA;
    self->reading->extra_matches = self->extra;
  } else if (klass->parameter_example != NULL ||
             (klass->may_have_parameter && at_parameter (self))) {
    if (!at (self, NIM_TOKEN_OPEN)) {
      nim_lexer_fail (
          lexer, name->span, NIM_ERROR_SYNTAX,
          /* Translators: a rule's keyword, and an example of what goes in its braces. */
          _ ("This rule needs braces after its name, as in %s{%s}(7)."), klass->keyword,
          klass->parameter_example);
      return NULL;
    }
    if (!skip_parameter (self, depth, &inside))
      return NULL;
    parameter = g_strndup (lexer->text + inside.start, inside.end - inside.start);
    if (self->reading->is_version_1 && klass == &nim_rule_class_take)
      nim_condition_upgrade (&parameter);
  }

  key = g_strjoin (" ", klass->keyword, parameter, NULL);
  rule = g_hash_table_lookup (self->rules, key);
  if (rule != NULL)
    return rule;

  rule = klass->parse (parameter, &where, lexer->error);
  if (rule != NULL)
    g_hash_table_insert (self->rules, g_steal_pointer (&key), rule);
  else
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

/* Passes over the "=" of "S = {1,3}", and the "n =" of "n = 21". */
static void
skip_equals (Parser *self)
{
  if (nim_token_is_word (&self->lexer.token, "n") && nim_lexer_peek (&self->lexer, 1).sign == '=')
    nim_lexer_advance (&self->lexer);
  if (self->lexer.token.sign == '=')
    nim_lexer_advance (&self->lexer);
}

/* Fails if what follows a term could as well belong to it. @opening is the sign that its rows
 * began with. */
static gboolean
check_end_of_term (Parser *self, const NimRule *rule, char opening)
{
  NimLexer *lexer = &self->lexer;
  NimToken next = lexer->token;
  g_autofree char *name = NULL;

  if (rule->klass->is_nim) {
    skip_separators (self);
    return (next.kind != NIM_TOKEN_OPEN && (opening != '{' || !at_row (self))) ||
           nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_AMBIGUOUS,
                           _ ("The numbers before this could be Nim rows, or part of a rule. Write "
                              "nim(1,2,21) for three rows, sub{1,2}(21) to take 1 or 2 at a time, "
                              "or moore{2}(3,4,5) for Moore’s Nim."));
  }

  skip_separators (self);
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

/* Reads a rule, whose @name has been passed, and its rows. */
static gboolean
read_term (Parser *self, const NimRuleClass *klass, const NimToken *name, guint depth,
           const Run *run)
{
  NimRule *rule = read_rule (self, klass, name, depth);
  char opening;

  if (rule == NULL)
    return FALSE;

  self->term_start = self->rows->len;
  skip_separators (self);
  skip_equals (self);
  opening = self->lexer.token.sign;
  if (at (self, NIM_TOKEN_OPEN)) {
    if (!read_group (self, rule, depth))
      return FALSE;
  } else {
    for (; at_row (self); skip_separators (self)) {
      if (!read_row (self, rule))
        return FALSE;
    }
  }
  self->extra = 0;

  if (self->rows->len > self->term_start)
    return check_game (self, name->span) && check_end_of_term (self, rule, opening);
  if (at (self, NIM_TOKEN_MINUS) || at (self, NIM_TOKEN_OTHER))
    return nim_lexer_fail_unexpected (&self->lexer);
  return fail_without_rows (self, rule, name->span, run->rows + run->groups > 0);
}

static gboolean
read_named_term (Parser *self, const NimRuleClass *klass, guint depth, const Run *run)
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
  skip_separators (self);
  if (nim_token_is_word (&self->lexer.token, "misere")) {
    read_misere (self);
    skip_separators (self);
  }
  skip_equals (self);
  return read_term (self, klass, &name, depth, run);
}

/* Textbooks name a subtraction game by its set alone, as in "{1,3,4}(21)" and "{1,4,9,…}". */
static gboolean
at_bare_set (const Parser *self)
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

static gboolean
read_word (Parser *self, NimRule *rule, guint depth, const Run *run)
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

/* Reads a bracketed group that no rule introduces, and counts it if it holds any row. */
static gboolean
read_bare_group (Parser *self, NimRule *rule, guint depth, Run *run)
{
  guint before = self->rows->len;

  if (!read_group (self, rule, depth))
    return FALSE;

  run->groups += self->rows->len > before;
  run->rows_in_groups += self->rows->len - before;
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
    } else if (rule == NULL && at_bare_set (self)) {
      NimToken brace = lexer->token;

      read = read_term (self, &nim_rule_class_subtraction, &brace, depth, &run);
    } else if (at (self, NIM_TOKEN_OPEN)) {
      read = read_bare_group (self, rule, depth, &run);
    } else if (at (self, NIM_TOKEN_WORD)) {
      read = read_word (self, rule, depth, &run);
    } else {
      read = nim_lexer_fail_unexpected (lexer);
    }

    if (!read)
      return FALSE;
    if ((run.groups > 0 && run.rows > 0) ||
        (run.groups > 1 && (depth > 0 || run.rows_in_groups > run.groups)))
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

  nim_number_list_skip_mark (lexer);
  self->has_digits = has_digits (lexer);
  if (!read_items (self, NULL, 0))
    return FALSE;
  if (at (self, NIM_TOKEN_CLOSE))
    return nim_lexer_fail (lexer, lexer->token.span, NIM_ERROR_SYNTAX,
                           _ ("This bracket closes nothing."));
  if (self->rows->len == 0)
    return nim_lexer_fail (lexer, (NimSpan){ 0, lexer->length }, NIM_ERROR_SYNTAX,
                           _ ("A position needs at least one row, as in 3 4 5."));
  if (self->misere && self->reading->extra_matches > 0)
    return nim_lexer_fail (lexer, (NimSpan){ 0, lexer->length }, NIM_ERROR_AMBIGUOUS,
                           _ ("Misère Treblecross could mean that three in a row loses, which "
                              "Nimbery cannot solve, or the misère game on matches. For that one, "
                              "write octal{0.007} with rows that are 2 longer."));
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

  *where = (NimSpan){ (gsize) (end - text), (gsize) (end - text) };
  return FALSE;
}

NimPosition *
nim_notation_read (const char *text, NimReading *reading, GError **error)
{
  g_autoptr (GHashTable) rules =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nim_rule_unref);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (NimPart));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  Parser parser = { .reading = reading, .rules = rules, .nim = nim, .parts = parts, .rows = rows };

  if (!check_text (text, &reading->where, error))
    return NULL;

  nim_lexer_init (&parser.lexer, text, &reading->where, error);
  if (!read_position (&parser))
    return NULL;

  for (guint i = 0; i < parts->len; i++) {
    NimPart *part = &g_array_index (parts, NimPart, i);

    part->rows = &g_array_index (rows, guint64, part->first_row);
  }

  return nim_position_new (&g_array_index (parts, NimPart, 0), parts->len, parser.misere);
}

NimPosition *
nim_notation_parse (const char *text, guint max_rows, NimSpan *where, GError **error)
{
  NimReading reading = { .max_rows = max_rows };
  NimPosition *position = nim_notation_read (text, &reading, error);

  if (position == NULL && where != NULL)
    *where = reading.where;
  return position;
}

char *
nim_notation_upgrade (const char *text)
{
  g_autoptr (NimPosition) then =
      nim_notation_read (text, &(NimReading){ NIM_MAX_ROWS, .is_version_1 = TRUE }, NULL);
  g_autoptr (NimPosition) now = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);

  return then == NULL || (now != NULL && nim_position_equal (then, now))
             ? g_strdup (text)
             : nim_position_to_string (then);
}

const char *
nim_reading_get_remark (const NimReading *self)
{
  return self->extra_matches > 0
             ? _ ("Treblecross on n cells is the same game as taking three neighbouring matches "
                  "from a row of n + 2, so it is read as octal{0.007} on that row.")
             : NULL;
}

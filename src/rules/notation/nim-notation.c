/* The grammar, loosely:
 *
 *   position = [list mark] [misere] items [misere]
 *   items    = { row | "(" items ")" | rule [parameter] ("(" items ")" | rows) | separator | "+" }
 *
 * Rows outside any rule are Nim rows. Most of the code tells apart the texts that have one
 * plausible meaning from those that have two. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-notation-private.h"
#include "rules/notation/nim-number-list.h"

static gboolean read_items (NimParser *self, NimRule *rule, guint depth);

gboolean
nim_parser_add_row (NimParser *self, NimRule *rule, guint64 size)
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

  return TRUE;
}

static gboolean
add_row (NimParser *self, NimRule *rule, guint64 size)
{
  if (!nim_parser_add_row (self, rule, size))
    return FALSE;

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
read_star (NimParser *self, NimRule *rule)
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

gboolean
nim_parser_read_row (NimParser *self, NimRule *rule)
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
at_separator (const NimParser *self)
{
  /* Where there are no numbers, one bar is a row of one match. */
  return nim_token_is_separator (&self->lexer.token) &&
         (self->has_digits || !at (self, NIM_TOKEN_TALLY));
}

gboolean
nim_parser_at_row (const NimParser *self)
{
  return at (self, NIM_TOKEN_NUMBER) || at (self, NIM_TOKEN_TALLY) || at (self, NIM_TOKEN_STAR);
}

void
nim_parser_skip_separators (NimParser *self)
{
  while (at_separator (self))
    nim_lexer_advance (&self->lexer);
}

gboolean
nim_parser_close_bracket (NimParser *self, const NimToken *open)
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

gboolean
nim_parser_check_depth (NimParser *self, guint depth)
{
  return depth <= NIM_MAX_NESTING ||
         nim_lexer_fail (&self->lexer, self->lexer.token.span, NIM_ERROR_LIMIT,
                         _ ("The limit for brackets within brackets is %u deep."), NIM_MAX_NESTING);
}

gboolean
nim_parser_read_group (NimParser *self, NimRule *rule, guint depth)
{
  NimToken open = self->lexer.token;

  if (!nim_parser_check_depth (self, depth + 1))
    return FALSE;

  nim_lexer_advance (&self->lexer);
  return read_items (self, rule, depth + 1) && nim_parser_close_bracket (self, &open);
}

/* Reads a bracketed group that no rule introduces, and counts it if it holds any row. */
static gboolean
read_bare_group (NimParser *self, NimRule *rule, guint depth, NimRun *run)
{
  guint before = self->rows->len;

  if (!nim_parser_read_group (self, rule, depth))
    return FALSE;

  run->groups += self->rows->len > before;
  run->rows_in_groups += self->rows->len - before;
  return TRUE;
}

/* Reads up to a closing bracket or the end. @rule is NULL outside any term. */
static gboolean
read_items (NimParser *self, NimRule *rule, guint depth)
{
  NimLexer *lexer = &self->lexer;
  NimRun run = { 0 };

  for (nim_parser_skip_separators (self); !at (self, NIM_TOKEN_END) && !at (self, NIM_TOKEN_CLOSE);
       nim_parser_skip_separators (self)) {
    gsize start = lexer->token.span.start;
    gboolean read = TRUE;

    if (at (self, NIM_TOKEN_PLUS)) {
      run = (NimRun){ 0 };
      nim_lexer_advance (lexer);
    } else if (nim_parser_at_row (self)) {
      run.rows++;
      read = nim_parser_read_row (self, rule);
    } else if (rule == NULL && nim_parser_at_bare_set (self)) {
      read = nim_parser_read_bare_set (self, depth, &run);
    } else if (at (self, NIM_TOKEN_OPEN)) {
      read = read_bare_group (self, rule, depth, &run);
    } else if (at (self, NIM_TOKEN_WORD)) {
      read = nim_parser_read_word (self, rule, depth, &run);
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
read_position (NimParser *self)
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
  NimParser parser = {
    .reading = reading, .rules = rules, .nim = nim, .parts = parts, .rows = rows
  };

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

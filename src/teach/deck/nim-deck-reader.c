/* Turns the lines of a deck into slides. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-lexer.h"
#include "teach/deck/nim-deck.h"
#include "teach/deck/nim-lines.h"

typedef struct {
  NimLines lines;
  guint max_rows;
  NimSlideFunc func;
  gpointer user_data;

  NimDeck *deck;
  NimSlide *slide; /* The last, which is held back until its note is complete. */
  GString *title;
  GString *note;
  guint n_moves;
  guint version_line;
} Reader;

static void
clear_reader (Reader *self)
{
  nim_lines_clear (&self->lines);
  g_clear_pointer (&self->deck, nim_deck_free);
  g_clear_object (&self->slide);
  g_string_free (self->title, TRUE);
  g_string_free (self->note, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

/* Empties @words, and gives NULL if they were blank. */
static char *
take_words (GString *words)
{
  char *text = *g_strchomp (words->str) != '\0' ? g_strdup (words->str) : NULL;

  g_string_truncate (words, 0);
  return text;
}

static gboolean
hand_over (Reader *self, GError **error)
{
  g_autoptr (NimSlide) slide = g_steal_pointer (&self->slide);

  if (slide == NULL)
    return TRUE; /* A note above the first position stays, for that one. */

  slide->note = take_words (self->note);
  return self->func (slide, self->user_data, error);
}

/* Takes @slide. */
static gboolean
start_slide (Reader *self, NimSlide *slide, GError **error)
{
  gboolean handed = hand_over (self, error);

  self->slide = slide;
  slide->line = self->lines.number;
  slide->title = take_words (self->title);
  return handed;
}

static gboolean
read_moves (Reader *self, const char *text, GError **error)
{
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
  g_autoptr (NimPosition) position = nim_position_ref (self->slide->position);

  for (; *text != '\0'; text += strspn (text, " \t;")) {
    g_autofree char *word = g_strndup (text, strcspn (text, " \t;"));
    g_autoptr (NimPosition) before = g_steal_pointer (&position);
    NimMove *move;

    /* Rows that split may come to more than the board began with. */
    self->n_moves += 1 + (before->n_rows - 1) / NIM_MAX_ROWS_ON_BOARD;
    if (self->n_moves > NIM_MAX_SAVED_MOVES ||
        self->slide->position->n_rows > NIM_MAX_ROWS_ON_BOARD) {
      g_set_error (error, NIM_ERROR, NIM_ERROR_LIMIT,
                   /* Translators: each placeholder is a limit, a number. */
                   _ ("The limits for saved games are %u rows, and %u moves in a deck."),
                   NIM_MAX_ROWS_ON_BOARD, NIM_MAX_SAVED_MOVES);
      return FALSE;
    }

    move = nim_move_parse (word, before, error);
    if (move == NULL)
      return FALSE;
    g_ptr_array_add (moves, move);
    position = nim_move_apply (move, before);
    text += strlen (word);
  }

  self->slide->played = moves->len;
  self->slide->moves = g_steal_pointer (&moves);
  return TRUE;
}

static gboolean
read_game_line (Reader *self, const char *key, const char *value, GError **error)
{
  NimSlide *slide = self->slide;
  gboolean in_game = slide != NULL && slide->moves != NULL;
  guint64 number;

  if (g_str_equal (key, "moves") && slide != NULL && slide->position != NULL && !in_game)
    return read_moves (self, value, error);
  if (in_game && g_str_equal (key, "opponent") && nim_opponent_parse (value, &slide->opponent))
    return TRUE;

  if (in_game && g_str_equal (key, "starter") &&
      g_ascii_string_to_unsigned (value, 10, 1, 2, &number, NULL)) {
    slide->starter = (NimPlayer) (number - 1);
  } else if (in_game && g_str_equal (key, "played") &&
             g_ascii_string_to_unsigned (value, 10, 0, slide->moves->len, &number, NULL)) {
    slide->played = (guint) number;
  } else {
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_SYNTAX,
                         _ ("A saved game is a position, then a line like “@moves A-2 C-1”, and "
                            "then any of “@opponent perfect”, “@starter 2” and “@played 1”."));
    return FALSE;
  }

  return TRUE;
}

static gboolean
read_reveal (Reader *self, const char *value, GError **error)
{
  static const char *const names[] = {
    [NIM_REVEAL_STEPS] = "steps", [NIM_REVEAL_ANSWER] = "answer", [NIM_REVEAL_NOTHING] = "nothing"
  };

  for (gsize i = 0; self->slide != NULL && i < G_N_ELEMENTS (names); i++) {
    if (g_ascii_strcasecmp (value, names[i]) == 0) {
      self->slide->reveal = (NimReveal) i;
      return TRUE;
    }
  }

  g_set_error_literal (
      error, NIM_ERROR, NIM_ERROR_SYNTAX,
      _ ("Under a position, write “@reveal steps”, “@reveal answer” or “@reveal nothing”."));
  return FALSE;
}

static gboolean
read_version (Reader *self, guint64 version, GError **error)
{
  if (version > NIM_DECK_VERSION) {
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_NEWER,
                         _ ("This deck comes from a newer Nimbery. It is left as it is."));
    return FALSE;
  }

  self->version_line = self->lines.number;
  self->lines.verbatim = !self->lines.dressed;
  return TRUE;
}

static gboolean
read_directive (Reader *self, GError **error)
{
  const char *text = self->lines.text;
  g_autofree char *key = g_ascii_strdown (text, (gssize) strcspn (text, " \t"));
  const char *value = text + strlen (key) + strspn (text + strlen (key), " \t");
  GError *problem = NULL;
  NimSlide *stray;

  if (g_str_equal (key, "nimbery") && g_ascii_isdigit (*value))
    return read_version (self, g_ascii_strtoull (value, NULL, 10), error);
  if (g_str_equal (key, "reveal") ? read_reveal (self, value, &problem)
                                  : read_game_line (self, key, value, &problem))
    return TRUE;

  stray = g_object_new (NIM_TYPE_SLIDE, NULL);
  stray->typed = g_strdelimit (g_strconcat ("@", text, NULL), "\n", ' ');
  stray->where.end = strlen (key) + 1;
  stray->problem = problem;
  return start_slide (self, stray, error);
}

static gboolean
starts_with_a_word_that_is_no_rule (const char *text)
{
  NimLexer lexer;

  nim_lexer_init (&lexer, text, NULL, NULL);
  return (lexer.token.kind == NIM_TOKEN_WORD || lexer.token.word[0] != '\0') &&
         nim_registry_find (lexer.token.word) == NULL &&
         !nim_token_is_word (&lexer.token, "misere");
}

static gboolean
read_position (Reader *self, gboolean first, GError **error)
{
  g_autoptr (NimSlide) slide = nim_slide_new_from_text (self->lines.text, self->max_rows);

  /* Saving writes a header straight under the version, and a slide never. */
  first = first && (self->version_line == 0 || self->lines.number == self->version_line + 1);
  if (first && slide->position == NULL && starts_with_a_word_that_is_no_rule (slide->typed)) {
    self->deck->header_line = self->lines.number;
    self->deck->header = g_strdup (slide->typed);
    return TRUE;
  }

  return start_slide (self, g_steal_pointer (&slide), error);
}

char *
nim_deck_doubt_header (const NimDeck *self)
{
  if (self->header == NULL || !g_regex_match_simple ("[\\w}]\\(\\d", self->header, 0, 0))
    return NULL;
  /* Translators: %u is a line's number. */
  return g_strdup_printf (_ ("Line %u starts with no rule, and was taken for a header."),
                          self->header_line);
}

static void
read_title (Reader *self)
{
  const char *words = g_strdelimit (self->lines.text, "\n", ' ');

  g_string_append (self->title, self->title->len > 0 && *words != '\0' ? " — " : "");
  g_string_append (self->title, words);
}

NimDeck *
nim_deck_scan (const char *text, guint max_rows, NimSlideFunc func, gpointer user_data,
               GError **error)
{
  g_auto (Reader) self = { .max_rows = max_rows,
                           .func = func,
                           .user_data = user_data,
                           .deck = nim_deck_new (),
                           .title = g_string_new (NULL),
                           .note = g_string_new (NULL) };
  gboolean first = TRUE;
  gboolean read = TRUE;

  for (nim_lines_init (&self.lines, text); read && nim_lines_next (&self.lines);) {
    if (self.lines.mark == '#')
      read_title (&self);
    else if (self.lines.mark == '>')
      g_string_append_c (g_string_append (self.note, self.lines.text), '\n');
    else if (self.lines.mark == '@')
      read = read_directive (&self, error);
    else
      read = read_position (&self, first, error);
    first = first && self.lines.mark == '@' && self.slide == NULL;
  }

  if (!read || !hand_over (&self, error))
    return NULL;

  self.deck->spare_title = take_words (self.title);
  self.deck->spare_note = take_words (self.note);
  return g_steal_pointer (&self.deck);
}

/* Turns the lines of a deck into slides. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"
#include "teach/deck/import/nim-import.h"
#include "teach/deck/nim-deck.h"

typedef struct {
  const NimLine *line;
  guint max_rows;
  GFile *folder;
  NimSlideFunc func;
  gpointer user_data;

  NimDeck *deck;
  NimSlide *slide; /* The last, which is not handed over until its note is complete. */
  GString *title;
  GString *note;
  guint n_moves;
  guint64 version; /* 0 if the deck names none. */
  guint version_line;
  guint words_line;   /* The last line of text, of a question or of a note; or 0. */
  gboolean has_begun; /* Something other than the version has been read. */
} Reader;

static void
clear_reader (Reader *self)
{
  g_clear_pointer (&self->deck, nim_deck_free);
  g_clear_object (&self->folder);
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
  slide->line = self->line->number;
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
        self->slide->position->n_rows > NIM_MAX_ROWS_ON_BOARD)
      return nim_fail (error, NIM_ERROR_LIMIT,
                       /* Translators: each placeholder is a limit, a number. */
                       _ ("The limits for saved games are %u rows, and %u moves in a deck."),
                       NIM_MAX_ROWS_ON_BOARD, NIM_MAX_SAVED_MOVES);

    move = nim_move_parse (word, before, error);
    if (move == NULL)
      return FALSE;
    g_ptr_array_add (moves, move);
    position = nim_move_dup_result (move, before);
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
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("A saved game is a position, then a line like “@moves A-2 C-1”, and "
                        "then any of “@opponent perfect”, “@starter 2” and “@played 1”."));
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

  return nim_fail (
      error, NIM_ERROR_SYNTAX,
      _ ("Under a position, write “@reveal steps”, “@reveal answer” or “@reveal nothing”."));
}

/* Reads "@text", or with @is_question "@ask". */
static gboolean
read_words (Reader *self, gboolean is_question, const char *value, GError **error)
{
  NimSlide *slide = self->slide;
  NimParagraph *paragraph;

  /* Straight after a title, the words were hardly meant for the entry above it. */
  if (slide == NULL || self->title->len > 0)
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("“@text” and “@ask” go under their entry. For a slide of words alone, "
                        "write “@slide” above them."));
  if (is_question && slide->question != NULL)
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("The entry above has a question already, and can only have one."));
  if (!is_question && !nim_slide_check_room (slide, value, error))
    return FALSE;

  self->words_line = self->line->number;
  paragraph = nim_paragraph_new (value, self->line->number);
  if (is_question)
    slide->question = paragraph;
  else if (paragraph != NULL)
    g_ptr_array_add (slide->paragraphs, paragraph);
  return TRUE;
}

/* Reads a line that says more about the last entry. */
static gboolean
read_detail (Reader *self, const char *key, const char *value, GError **error)
{
  static const char *const game_keys[] = { "moves", "opponent", "starter", "played", NULL };
  g_autofree char *excerpt = nim_excerpt (key, strlen (key));

  if (g_str_equal (key, "text") || g_str_equal (key, "ask"))
    return read_words (self, g_str_equal (key, "ask"), value, error);
  if (g_str_equal (key, "reveal"))
    return read_reveal (self, value, error);
  if (g_strv_contains (game_keys, key))
    return read_game_line (self, key, value, error);

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: %s is a word that was typed. Those after @ stay in English. */
                   _ ("A deck has no “@%s”. An entry is a position, @slide, @lesson, @result, "
                      "@values or @graph, and under it can go @text, @ask and @reveal."),
                   excerpt);
}

static gboolean
read_version (Reader *self, guint64 version, GError **error)
{
  if (version > NIM_DECK_VERSION)
    return nim_fail (error, NIM_ERROR_NEWER,
                     _ ("This deck comes from a newer Nimbery. It is left as it is."));

  self->version = version;
  self->version_line = self->line->number;
  return TRUE;
}

static gboolean
read_directive (Reader *self, GError **error)
{
  const char *text = self->line->text;
  g_autofree char *key = g_ascii_strdown (text, (gssize) nim_line_measure_word (text));
  const char *value = nim_line_skip_spaces (text + strlen (key));
  GError *problem = NULL;
  g_autofree char *typed = g_strconcat ("@", text, NULL);
  NimSlide *stray;

  if (g_str_equal (key, "nimbery") && g_ascii_isdigit (*value))
    return read_version (self, g_ascii_strtoull (value, NULL, 10), error);
  if (g_str_equal (key, "unread"))
    return start_slide (self, nim_slide_new_unread (value, NULL), error);
  for (NimSlideKind kind = 0; kind < NIM_N_SLIDE_KINDS; kind++) {
    if (g_strcmp0 (key, nim_slide_kind_get_keyword (kind)) == 0)
      return start_slide (self, nim_slide_new_of_kind (kind, value, self->folder), error);
  }
  if (read_detail (self, key, value, &problem))
    return TRUE;

  /* It is saved as it stands, so that mending the line above mends it too. */
  stray = nim_slide_new_unread (typed, problem);
  stray->is_held_back = FALSE;
  return start_slide (self, stray, error);
}

/* Words that run on to a second line would otherwise be blamed for not being a position. */
static void
explain_run_on (Reader *self, NimSlide *slide)
{
  if (slide->position != NULL || self->words_line == 0 ||
      self->line->number != self->words_line + 1 || !nim_line_is_heading (slide->typed))
    return;

  self->words_line++;
  slide->where = (NimSpan){ .end = strlen (slide->typed) };
  g_clear_error (&slide->problem);
  nim_fail (&slide->problem, NIM_ERROR_SYNTAX,
            _ ("These words seem to go on from the line above. Join the two lines, or start this "
               "one with “@text” for the room or with > for a note."));
}

static gboolean
read_position (Reader *self, GError **error)
{
  const NimLine *line = self->line;
  GPtrArray *remarks = self->deck->remarks;
  g_autofree char *text =
      self->version == 1 ? nim_notation_upgrade (line->text) : g_strdup (line->text);
  g_autoptr (NimSlide) slide = nim_slide_new_from_text (text, self->max_rows);
  /* Saving writes a heading straight under the version, and a slide never. */
  gboolean is_first =
      !self->has_begun && (self->version == 0 || line->number == self->version_line + 1);

  if (is_first && !self->deck->is_imported && slide->position == NULL &&
      nim_line_is_heading (text)) {
    g_ptr_array_add (remarks, nim_line_dup_heading_remark (line->number, text));
    self->deck->heading = g_steal_pointer (&text);
    return TRUE;
  }

  explain_run_on (self, slide);
  if (slide->remark != NULL &&
      !g_ptr_array_find_with_equal_func (remarks, slide->remark, g_str_equal, NULL))
    g_ptr_array_add (remarks, g_strdup (slide->remark));
  return start_slide (self, g_steal_pointer (&slide), error);
}

static void
read_title (Reader *self)
{
  const char *words = g_strdelimit (self->line->text, "\n", ' ');

  g_string_append (self->title, self->title->len > 0 && *words != '\0' ? " — " : "");
  g_string_append (self->title, words);
}

static void
read_note (Reader *self)
{
  self->words_line = self->line->number;
  g_string_append_printf (self->note, "%s\n", self->line->text);
}

static gboolean
read_line (const NimLine *line, gpointer data, GError **error)
{
  Reader *self = data;
  gboolean read = TRUE;

  self->line = line;
  if (line->problem != NULL)
    read =
        start_slide (self, nim_slide_new_unread (line->text, g_error_copy (line->problem)), error);
  else if (line->mark == '#')
    read_title (self);
  else if (line->mark == '>')
    read_note (self);
  else if (line->mark == '@')
    read = read_directive (self, error);
  else
    read = read_position (self, error);

  self->has_begun = self->has_begun || line->number != self->version_line;
  return read;
}

/* What Nimbery saved is never a spreadsheet, whatever its titles and notes look like. */
static gboolean
starts_with_version (const char *text)
{
  g_autofree char *start = g_strndup (text, 64);

  return g_regex_match_simple ("^@nimbery \\d+[\r\n]", start, G_REGEX_RAW, 0);
}

NimDeck *
nim_deck_scan (const char *text, GFile *file, guint max_rows, NimSlideFunc func, gpointer user_data,
               GError **error)
{
  g_auto (Reader) self = { .max_rows = max_rows,
                           .folder = file != NULL ? g_file_get_parent (file) : NULL,
                           .func = func,
                           .user_data = user_data,
                           .deck = nim_deck_new (),
                           .title = g_string_new (NULL),
                           .note = g_string_new (NULL) };
  NimImport import;
  gboolean read;

  if (!starts_with_version (text) && nim_import_init (&import, text)) {
    self.deck->is_imported = import.header_line > 0;
    read = nim_import_run (&import, text, read_line, &self, self.deck->remarks, error);
  } else {
    read = nim_line_for_each (text, read_line, &self, error);
  }

  if (!read || !hand_over (&self, error))
    return NULL;

  self.deck->spare_title = take_words (self.title);
  self.deck->spare_note = take_words (self.note);
  return g_steal_pointer (&self.deck);
}

static gboolean
collect (NimSlide *slide, gpointer slides, GError **error)
{
  if (((GPtrArray *) slides)->len == NIM_MAX_SLIDES)
    return nim_deck_fail_too_long (error);

  g_ptr_array_add (slides, g_object_ref (slide));
  return TRUE;
}

NimDeck *
nim_deck_parse_at (const char *text, GFile *file, guint max_rows, GError **error)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
  NimDeck *self = nim_deck_scan (text, file, max_rows, collect, slides, error);

  if (self != NULL)
    g_ptr_array_extend_and_steal (self->slides, g_steal_pointer (&slides));
  return self;
}

NimDeck *
nim_deck_parse (const char *text, guint max_rows, GError **error)
{
  return nim_deck_parse_at (text, NULL, max_rows, error);
}

#include "teach/talk/nim-overflow.h"

/* What fits on a projector of 4:3, which is the narrowest. */
#define LETTERS_IN_A_LINE 52U
#define LETTERS_IN_A_BOX 47U
#define LETTERS_BESIDE_A_PICTURE 22U

/* Heights are in tenths of a line. */
#define LINE 10U
#define WHOLE_SCREEN 125U
#define OVER_A_PICTURE 54U
#define PARAGRAPH_GAP 4U
#define CARD_GAP 8U

static guint
measure (const char *text, guint letters_in_a_line)
{
  guint letters = text != NULL ? (guint) g_utf8_strlen (text, -1) : 0;

  return (letters + letters_in_a_line - 1) / letters_in_a_line * LINE;
}

static guint
measure_choices (const NimScreen *screen)
{
  guint letters = nim_screen_has_picture (screen) ? LETTERS_BESIDE_A_PICTURE : LETTERS_IN_A_BOX;
  guint height = 0;

  if (screen->choices != NULL && nim_slide_layout_are_digits (screen->choices))
    return LINE + CARD_GAP;

  for (guint i = 0; screen->choices != NULL && screen->choices[i] != NULL; i++)
    height += measure (screen->choices[i], letters) + CARD_GAP;
  return height;
}

/* The height that is left for the text and the question. */
static guint
find_room (const NimScreen *screen, gboolean with_choices)
{
  guint statement =
      screen->statement != NULL ? measure (screen->statement, LETTERS_IN_A_BOX) + LINE : 0;
  guint choices = with_choices ? measure_choices (screen) : 0;
  guint room = WHOLE_SCREEN - MIN (statement + choices, WHOLE_SCREEN);

  if (nim_screen_has_picture (screen))
    room = MIN (room, OVER_A_PICTURE + LINE - MIN (MAX (statement, LINE), OVER_A_PICTURE));
  return MAX (room, 2 * LINE);
}

/* The number that starts an item of a list is no sentence. */
static gboolean
ends_sentence (const char *space, guint letters_before)
{
  return letters_before > 4 && strchr (".?!", space[-1]) != NULL;
}

/* Where the portion of @text that fits in @room ends: after a paragraph if that fills half of it,
 * or else after a sentence, a clause or a word. @height is set if all of the text fits. */
static const char *
find_end (const char *text, guint room, guint *height)
{
  const char *paragraph = NULL, *sentence = NULL, *clause = NULL, *word = NULL;
  const char *next = text;
  guint letters = 0;

  for (*height = 0; *next != '\0'; next = g_utf8_next_char (next)) {
    if (*next == '\n') {
      paragraph = *height * 2 >= room ? next : NULL;
      sentence = next;
      *height += PARAGRAPH_GAP;
      letters = 0;
      continue;
    }

    if (*next == ' ' && letters > 0) {
      sentence = ends_sentence (next, letters) ? next : sentence;
      clause = strchr (",;:", next[-1]) != NULL ? next : clause;
      word = next;
    }
    if (letters++ % LETTERS_IN_A_LINE == 0 && (*height += LINE) > room)
      return paragraph != NULL  ? paragraph
             : sentence != NULL ? sentence
             : clause != NULL   ? clause
             : word != NULL     ? word
                                : next;
  }
  return next;
}

/* Takes @text. */
static NimScreen *
add_portion (GPtrArray *portions, const NimScreen *whole, char *text)
{
  NimFrame *frame = whole->step->frame;
  NimScreen *portion = nim_screen_new_like (
      whole, nim_step_new (whole->step->id, g_strdup (whole->step->title), text,
                           frame != NULL ? nim_frame_ref (frame) : NULL));

  g_ptr_array_add (portions, portion);
  return portion;
}

GPtrArray *
nim_overflow_split (const NimScreen *screen)
{
  GPtrArray *portions = nim_screens_new ();
  const char *text = screen->step->text != NULL ? screen->step->text : "";
  guint question = measure (screen->question, LETTERS_IN_A_BOX);
  guint height = 0;

  /* Once the room has chosen, its choice stays beside all that is said of it. */
  while (*(text += strspn (text, " \n")) != '\0') {
    const char *end = find_end (text, find_room (screen, screen->picked > 0), &height);

    add_portion (portions, screen, g_strndup (text, (gsize) (end - text)));
    text = end;
  }
  if (portions->len == 0 || (question > 0 && height + question > find_room (screen, TRUE)))
    add_portion (portions, screen, NULL);

  for (guint i = 0; i + 1 < portions->len; i++) {
    NimScreen *portion = portions->pdata[i];

    g_clear_pointer (&portion->question, g_free);
    if (portion->picked == 0)
      g_clear_pointer (&portion->choices, g_strfreev);
  }
  return portions;
}

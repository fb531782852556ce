#include "ui/nim-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/compat/nim-compat.h"
#include "ui/nim-widgets.h"

/* Every section must fit in two columns: GTK 4.8 warns when it shows the buttons for more. */
#define LINES_IN_A_COLUMN 11

typedef enum {
  SECTION,
  GROUP,
  KEYS,
} Level;

typedef struct {
  Level level;
  const char *title;
  const char *keys;
} Line;

/* An outline: each line belongs to the last one of the level above. */
static const Line outline[] = {
  { SECTION, N_ ("Play") },
  { GROUP, N_ ("Moves") },
  { KEYS, N_ ("Choose a row"), "Up Down" },
  { KEYS, N_ ("Choose how many"), "Left Right" },
  { KEYS, N_ ("Choose where"), "<Shift>Right" },
  { KEYS, N_ ("Take them"), "Return" },
  { KEYS, N_ ("Undo"), "<Control>z" },
  { KEYS, N_ ("Redo"), "<Control><Shift>z" },
  { KEYS, N_ ("Move list"), "m" },
  { GROUP, N_ ("Games") },
  { KEYS, N_ ("New game"), "<Control>n" },
  { KEYS, N_ ("Type a position"), "<Control>l" },
  { KEYS, N_ ("Edit the rows"), "<Control>e" },
  { KEYS, N_ ("Save"), "<Control>s" },
  { GROUP, N_ ("General") },
  { KEYS, N_ ("Go to a page"), "<Alt>1...4" },
  { KEYS, N_ ("Help"), "F1" },
  { KEYS, N_ ("Keyboard shortcuts"), "<Control>question" },
  { KEYS, N_ ("Quit"), "<Control>q" },

  { SECTION, N_ ("Learn") },
  { GROUP, N_ ("Help") },
  { KEYS, N_ ("Hint"), "h" },
  { KEYS, N_ ("Winning moves"), "w" },
  { KEYS, N_ ("Binary table"), "t" },
  { KEYS, N_ ("Explain"), "e" },
  { KEYS, N_ ("Next step"), "Right space Page_Down" },
  { KEYS, N_ ("Previous step"), "Left Page_Up" },
  { KEYS, N_ ("Play the steps"), "a" },
  { GROUP, N_ ("Lessons and Practice") },
  { KEYS, N_ ("Hint"), "h" },
  { KEYS, N_ ("Next page"), "Page_Down" },
  { KEYS, N_ ("Back to the lessons"), "Escape" },
  { GROUP, N_ ("Explore") },
  { KEYS, N_ ("Choose a size"), "Left Right" },
  { KEYS, N_ ("Widen or zoom"), "plus minus" },
  { KEYS, N_ ("Play that size"), "<Control>Return" },
  { KEYS, N_ ("Choose a rule"), "<Control>l" },
  { KEYS, N_ ("Stop the search"), "Escape" },

  { SECTION, N_ ("Present") },
  { GROUP, N_ ("The Talk") },
  { KEYS, N_ ("Present"), "F5" },
  { KEYS, N_ ("Next step"), "Right space Page_Down" },
  { KEYS, N_ ("Next position"), "<Control>Page_Down" },
  { KEYS, N_ ("Leave"), "Escape" },
  { GROUP, N_ ("With the Room") },
  { KEYS, N_ ("Choose a move"), "1...9" },
  { KEYS, N_ ("Winning moves"), "w" },
  { KEYS, N_ ("Computer moves"), "c" },
  { KEYS, N_ ("Change a row"), "plus minus" },
  { KEYS, N_ ("Reset"), "r" },
  { GROUP, N_ ("Screens") },
  { KEYS, N_ ("Point at a column"), "bracketright" },
  { KEYS, N_ ("Blank"), "b period" },
  { KEYS, N_ ("Freeze"), "f" },
  { KEYS, N_ ("High contrast"), "k" },
  { KEYS, N_ ("Swap screens"), "s" },
  { KEYS, N_ ("In a window"), "<Control>F5" },

  { SECTION, N_ ("Decks and Paper") },
  { GROUP, N_ ("The Deck") },
  { KEYS, N_ ("Show the deck"), "<Alt>5" },
  { KEYS, N_ ("Add the position"), "<Control>d" },
  { KEYS, N_ ("Move Up"), "<Alt>Up" },
  { KEYS, N_ ("Delete"), "Delete" },
  { KEYS, N_ ("Open"), "<Control>o" },
  { KEYS, N_ ("Save"), "<Control>s" },
  { KEYS, N_ ("Present here"), "<Shift>F5" },
  { GROUP, N_ ("Paper") },
  { KEYS, N_ ("Export"), "<Control><Shift>e" },
  { KEYS, N_ ("Worksheets"), "<Control><Shift>p" },
  { KEYS, N_ ("Print"), "<Control>p" },
  { KEYS, N_ ("Copy the notation"), "<Control>c" },
  { KEYS, N_ ("Copy the picture"), "<Control><Shift>c" },
  { KEYS, N_ ("Copy the text"), "<Control><Alt>c" },
};

static GtkWidget *
create_widget (const Line *line)
{
  if (line->level == SECTION)
    return g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "title", _ (line->title), "section-name",
                         line->title, "max-height", LINES_IN_A_COLUMN, NULL);
  if (line->level == GROUP)
    return g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "title", _ (line->title), NULL);
  return g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title", _ (line->title), "accelerator",
                       line->keys, NULL);
}

/* Gives @parent the lines of @level from @line on, and returns the line after them. Each is filled
 * before it is added, since that is when GTK counts and indexes what it holds. */
static const Line *
fill (GtkWidget *parent, Level level, const Line *line)
{
  while (line < outline + G_N_ELEMENTS (outline) && line->level == level) {
    GtkWidget *child = create_widget (line);

    line = fill (child, level + 1, line + 1);
    nim_append_shortcuts (parent, child);
  }
  return line;
}

void
nim_shortcuts_show (GtkApplicationWindow *parent)
{
  /* The search field would keep Escape to itself, even while it slides away. */
  static const NimCommand escape = { "close", NULL, "Escape", NIM_COMMAND_FIRST };

  if (gtk_application_window_get_help_overlay (parent) == NULL) {
    GtkWidget *window = g_object_new (GTK_TYPE_SHORTCUTS_WINDOW, "modal", TRUE, "title",
                                      _ ("Keyboard Shortcuts"), NULL);

    fill (window, SECTION, outline);
    nim_widget_add_keys (window, "window", &escape, 1);
    gtk_application_window_set_help_overlay (parent, GTK_SHORTCUTS_WINDOW (window));
  }
  gtk_window_present (GTK_WINDOW (gtk_application_window_get_help_overlay (parent)));
}

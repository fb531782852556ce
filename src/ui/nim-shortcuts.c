#include "ui/nim-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/nim-adaptive.h"
#include "ui/nim-widgets.h"

typedef struct {
  const char *title;
  const char *keys; /* Accelerators, or ranges such as "1...9"; NULL for a heading. */
} Line;

static const Line outline[] = {
  { N_ ("Moves") },
  { N_ ("Choose a row"), "Up Down" },
  { N_ ("Choose how many"), "Left Right" },
  { N_ ("Choose where"), "<Shift>Right" },
  { N_ ("Take them"), "Return" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("List of moves"), "m" },
  { N_ ("Let the computer start"), "c" },
  { N_ ("Review the game"), "r" },

  { N_ ("Games") },
  { N_ ("Choose a game"), "<Control>n" },
  { N_ ("Type a position"), "<Control>l" },
  { N_ ("Edit the rows"), "<Control>e" },
  { N_ ("Save"), "<Control>s" },

  { N_ ("General") },
  { N_ ("Go to a page"), "<Alt>1...4" },
  { N_ ("Help"), "F1" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Help with a Game") },
  { N_ ("Hint"), "h" },
  { N_ ("Winning moves"), "w" },
  { N_ ("Table of values"), "t" },
  { N_ ("Graph of positions"), "g" },
  { N_ ("Explain"), "e" },
  { N_ ("Next step"), "Right space Page_Down" },
  { N_ ("Previous step"), "Left Page_Up" },
  { N_ ("Play the steps"), "a" },

  { N_ ("Lessons and Practice") },
  { N_ ("Hint"), "h" },
  { N_ ("Next page"), "Page_Down" },
  { N_ ("Back to the lessons"), "Escape" },

  { N_ ("Explore") },
  { N_ ("Choose a size"), "Left Right" },
  { N_ ("Widen or zoom"), "plus minus" },
  { N_ ("Play that size"), "<Control>Return" },
  { N_ ("Choose a rule"), "<Control>l" },
  { N_ ("Stop the search"), "Escape" },

  { N_ ("The Talk") },
  { N_ ("Present"), "F5" },
  { N_ ("Next step"), "Right space Page_Down" },
  { N_ ("Next slide"), "<Control>Page_Down" },
  { N_ ("Leave"), "Escape" },

  { N_ ("With the Room") },
  { N_ ("Vote"), "v" },
  { N_ ("Volunteer"), "p" },
  { N_ ("Choose a move"), "1...9" },
  { N_ ("Winning moves"), "w" },
  { N_ ("Computer moves"), "c" },
  { N_ ("Change a row"), "plus minus" },
  { N_ ("Start again"), "r" },

  { N_ ("Screens") },
  { N_ ("Point at a column"), "bracketright" },
  { N_ ("Blank"), "b period" },
  { N_ ("Freeze"), "f" },
  { N_ ("High contrast"), "k" },
  { N_ ("Swap screens"), "s" },
  { N_ ("In a window"), "<Control>F5" },

  { N_ ("The Deck") },
  { N_ ("New deck"), "<Control>n" },
  { N_ ("Show the deck"), "<Alt>5" },
  { N_ ("Add what is shown"), "<Control>d" },
  { N_ ("Add words"), "<Control>m" },
  { N_ ("Paste positions"), "<Control>v" },
  { N_ ("Move a slide"), "<Alt>Up <Alt>Down" },
  { N_ ("Delete"), "Delete" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Present here"), "<Shift>F5" },

  { N_ ("Paper") },
  { N_ ("Export"), "<Control><Shift>e" },
  { N_ ("Worksheets"), "<Control><Shift>p" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Copy the notation"), "<Control>c" },
  { N_ ("Copy the picture"), "<Control><Shift>c" },
  { N_ ("Copy the explanation"), "<Control><Alt>c" },
};

struct _NimShortcuts {
  AdwWindow parent_instance;

  GtkWidget *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (NimShortcuts, nim_shortcuts, ADW_TYPE_WINDOW)

static char *
dup_key_label (const char *accelerator)
{
  g_auto (GStrv) range = g_strsplit (accelerator, "...", 2);
  g_autofree char *first = NULL;
  GdkModifierType modifiers;
  guint key;

  gtk_accelerator_parse (range[0], &key, &modifiers);
  /* An arrow key is shown as it looks. */
  if (key >= GDK_KEY_Left && key <= GDK_KEY_Down) {
    static const guint arrows[] = { GDK_KEY_leftarrow, GDK_KEY_uparrow, GDK_KEY_rightarrow,
                                    GDK_KEY_downarrow };

    key = arrows[key - GDK_KEY_Left];
  }
  first = gtk_accelerator_get_label (key, modifiers);
  return g_strjoin ("…", first, range[1], NULL);
}

static GtkWidget *
create_row (const Line *line, const Line *heading)
{
  g_auto (GStrv) keys = g_strsplit (line->keys, " ", -1);
  g_autoptr (GString) name = g_string_new (_ (line->title));
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *title = nim_label_new (_ (line->title), "name");
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (box, title);
  for (guint i = 0; keys[i] != NULL; i++) {
    g_autofree char *label = dup_key_label (keys[i]);
    GtkWidget *cap =
        g_object_new (GTK_TYPE_LABEL, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class (cap, "key");
    gtk_box_append (box, cap);
    g_string_append_printf (name, ", %s", label);
  }

  nim_accessible_set_name (row, name->str);
  g_string_append_printf (name, " %s", _ (heading->title));
  g_object_set_data_full (G_OBJECT (row), "words", g_utf8_casefold (name->str, -1), g_free);
  g_object_set_data (G_OBJECT (row), "heading", (gpointer) heading);
  return row;
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const Line *heading = g_object_get_data (G_OBJECT (row), "heading");
  gboolean is_first = before == NULL || g_object_get_data (G_OBJECT (before), "heading") != heading;

  gtk_list_box_row_set_header (row, is_first ? nim_label_new (_ (heading->title), "section-title")
                                             : NULL);
}

static gboolean
is_sought (GtkListBoxRow *row, gpointer search)
{
  g_autofree char *sought = g_utf8_casefold (gtk_editable_get_text (search), -1);

  return strstr (g_object_get_data (G_OBJECT (row), "words"), sought) != NULL;
}

static void
nim_shortcuts_class_init (NimShortcutsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NIM_TYPE_ADAPTIVE_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/nim-shortcuts.ui");
  gtk_widget_class_bind_template_child (widget_class, NimShortcuts, search);
  gtk_widget_class_bind_template_child (widget_class, NimShortcuts, list);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
}

static void
nim_shortcuts_init (NimShortcuts *self)
{
  /* The search field would keep Escape to itself. */
  static const NimCommand escape = { "close", NULL, "Escape", NIM_COMMAND_FIRST };
  const Line *heading = outline;

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_widget_add_keys (GTK_WIDGET (self), "window", &escape, 1);
  for (const Line *line = outline; line < outline + G_N_ELEMENTS (outline); line++) {
    if (line->keys == NULL)
      heading = line;
    else
      gtk_list_box_append (self->list, create_row (line, heading));
  }
  gtk_list_box_set_header_func (self->list, update_heading, NULL, NULL);
  gtk_list_box_set_filter_func (self->list, is_sought, self->search, NULL);
  nim_list_box_page_to_ends (self->list);
}

void
nim_shortcuts_show (GtkWindow *parent)
{
  NimShortcuts *self = g_object_new (NIM_TYPE_SHORTCUTS, NULL);

  gtk_window_set_transient_for (GTK_WINDOW (self), parent);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->search);
}

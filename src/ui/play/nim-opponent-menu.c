#include "ui/play/nim-opponent-menu.h"

#include <glib/gi18n.h>

static const char *const labels[] = {
  [NIM_OPPONENT_NONE] = N_ ("A Friend"),
  [NIM_OPPONENT_EASY] = N_ ("Easy Computer"),
  [NIM_OPPONENT_MEDIUM] = N_ ("Medium Computer"),
  [NIM_OPPONENT_HARD] = N_ ("Hard Computer"),
  [NIM_OPPONENT_PERFECT] = N_ ("Perfect Computer"),
};

GMenuModel *
nim_opponent_menu_new (const char *action)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) computers = g_menu_new ();
  g_autoptr (GMenu) people = g_menu_new ();

  for (NimOpponent each = 0; each < G_N_ELEMENTS (labels); each++) {
    g_autofree char *choice = g_strconcat (action, "::", nim_opponent_to_string (each), NULL);

    g_menu_append (each == NIM_OPPONENT_NONE ? people : computers, _ (labels[each]), choice);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (computers));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (people));
  return G_MENU_MODEL (menu);
}

const char *
nim_opponent_menu_get_label (NimOpponent opponent)
{
  return _ (labels[opponent]);
}

#include "cli/nim-cli-wrap.h"

#define LINE_WIDTH 78

guint
nim_cli_measure (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (!g_unichar_iszerowidth (c))
      width += g_unichar_iswide (c) ? 2 : 1;
  }

  return width;
}

void
nim_cli_print_wrapped (const char *text, guint indent)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  guint column = 0;

  for (char **word = words; *word != NULL; word++) {
    guint width = nim_cli_measure (*word);

    if (column > 0 && column + 1 + width > LINE_WIDTH) {
      g_print ("\n");
      column = 0;
    }
    g_print ("%*s%s", column == 0 ? (int) indent : 1, "", *word);
    column += (column == 0 ? indent : 1) + width;
  }
  g_print ("\n");
}

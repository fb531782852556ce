#include "play/nim-game-file.h"

#include <glib/gi18n.h>

#include "rules/notation/nim-notation.h"

#define GROUP "Game"

static gboolean
read_number (GKeyFile *keys, const char *key, guint least, guint most, guint64 *number,
             GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, GROUP, key, error);

  return text != NULL && g_ascii_string_to_unsigned (text, 10, least, most, number, error);
}

static gboolean
read_moves (GKeyFile *keys, NimGame *game, GError **error)
{
  g_auto (GStrv) moves = g_key_file_get_string_list (keys, GROUP, "Moves", NULL, error);

  for (guint i = 0; moves != NULL && moves[i] != NULL; i++) {
    g_autoptr (NimMove) move = nim_move_parse (moves[i], nim_game_get_position (game), error);

    if (move == NULL || !nim_game_play (game, move, error))
      return FALSE;
  }

  return moves != NULL;
}

static gboolean
read_game (GKeyFile *keys, gpointer user_data, GError **error)
{
  g_autofree char *notation = g_key_file_get_string (keys, GROUP, "Start", error);
  g_autofree char *level = g_key_file_get_string (keys, GROUP, "Opponent", NULL);
  g_autoptr (NimPosition) start = NULL;
  g_autoptr (NimGame) game = NULL;
  NimOpponent opponent;
  guint64 starter, played;

  if (notation == NULL || !read_number (keys, "Starter", 1, 2, &starter, error))
    return FALSE;
  if (level == NULL || !nim_opponent_parse (level, &opponent))
    return nim_fail (error, NIM_ERROR_DAMAGED, _ ("It names no known opponent."));

  start = nim_notation_read (notation, &(NimReading){ NIM_MAX_ROWS_ON_BOARD, .is_version_1 = TRUE },
                             error);
  if (start == NULL)
    return FALSE;

  game = nim_game_new (start, opponent, (NimPlayer) (starter - 1));
  if (!read_moves (keys, game, error) ||
      !read_number (keys, "Played", 0, nim_game_get_length (game), &played, error))
    return FALSE;

  nim_game_go_to (game, (guint) played);
  *(NimGame **) user_data = g_steal_pointer (&game);
  return TRUE;
}

NimGame *
nim_game_load (NimStore *store, GError **error)
{
  NimGame *game = NULL;

  nim_store_load (store, read_game, &game, error);
  return game;
}

gboolean
nim_game_save (NimGame *game, NimStore *store, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *start = nim_position_to_string (nim_game_get_position_at (game, 0));
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < nim_game_get_length (game); i++) {
    g_autofree char *move =
        nim_move_to_string (nim_game_get_move_at (game, i), nim_game_get_position_at (game, i));

    g_string_append_printf (moves, "%s;", move);
  }

  g_key_file_set_string (keys, GROUP, "Start", start);
  g_key_file_set_string (keys, GROUP, "Opponent",
                         nim_opponent_to_string (nim_game_get_opponent (game)));
  g_key_file_set_integer (keys, GROUP, "Starter", (int) nim_game_get_player_at (game, 0) + 1);
  g_key_file_set_value (keys, GROUP, "Moves", moves->str);
  g_key_file_set_uint64 (keys, GROUP, "Played", nim_game_get_played (game));

  return nim_store_save (store, keys, error);
}

#include "play/nim-game-file.h"

#include <glib/gi18n.h>

#include "rules/notation/nim-notation.h"

#define GROUP "Game"
#define ROUND "Round"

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

/* Every key of this group may be missing. A challenge or a preset that is no longer offered leaves
 * a game of the person's own. */
static NimRound *
read_round (GKeyFile *keys, NimGame *game)
{
  NimRound *round = nim_round_new (game);
  g_autofree char *challenge = g_key_file_get_string (keys, ROUND, "Challenge", NULL);
  g_autofree char *preset = g_key_file_get_string (keys, ROUND, "Preset", NULL);
  gsize n_scores = 0;
  g_autofree int *score = g_key_file_get_integer_list (keys, ROUND, "Score", &n_scores, NULL);

  if (challenge != NULL)
    round->challenge = nim_challenges_find (challenge);
  else if (preset != NULL)
    round->preset = nim_presets_find (preset);
  round->choosing = g_key_file_get_boolean (keys, ROUND, "Choosing", NULL) &&
                    nim_game_get_length (game) == 0 && !nim_round_is_between_friends (round);
  round->helped = g_key_file_get_boolean (keys, ROUND, "Helped", NULL);
  round->counted = g_key_file_get_boolean (keys, ROUND, "Counted", NULL);
  for (gsize player = 0; score != NULL && player < MIN (n_scores, 2); player++)
    round->score[player] = (guint) MAX (score[player], 0);
  return round;
}

static void
write_round (GKeyFile *keys, const NimRound *round)
{
  int score[] = { (int) round->score[NIM_PLAYER_ONE], (int) round->score[NIM_PLAYER_TWO] };

  if (round->challenge != NULL)
    g_key_file_set_string (keys, ROUND, "Challenge", round->challenge->id);
  if (round->preset != NULL)
    g_key_file_set_string (keys, ROUND, "Preset", round->preset->id);
  g_key_file_set_boolean (keys, ROUND, "Choosing", round->choosing);
  g_key_file_set_boolean (keys, ROUND, "Helped", round->helped);
  g_key_file_set_boolean (keys, ROUND, "Counted", round->counted);
  g_key_file_set_integer_list (keys, ROUND, "Score", score, G_N_ELEMENTS (score));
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
  *(NimRound **) user_data = read_round (keys, game);
  return TRUE;
}

NimRound *
nim_game_file_load (NimStore *store, GError **error)
{
  NimRound *round = NULL;

  nim_store_load (store, read_game, &round, error);
  return round;
}

gboolean
nim_game_file_save (const NimRound *round, NimStore *store, GError **error)
{
  NimGame *game = round->game;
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
  write_round (keys, round);

  return nim_store_save (store, keys, error);
}

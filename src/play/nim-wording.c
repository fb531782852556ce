#include "play/nim-wording.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-sites.h"

#define LONGEST_ROW_TO_POINT_AT 100
#define SHORT_ROWS_TRIED 12
#define MAX_RULES_STATED 4U

typedef enum {
  YOU,
  COMPUTER,
  NUMBERED,
} Who;

/* Under a rule that leaves some row without a move, the last move need not take the last match. */
static gboolean
ends_with_last_match (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    NimRule *rule = position->parts[i].rule;

    for (guint64 size = 1; !rule->klass->rows_form_one_game && size <= SHORT_ROWS_TRIED; size++) {
      if (!nim_part_has_move (&(NimPart){ .rule = rule, .rows = &size, .n_rows = 1 }))
        return FALSE;
    }
  }

  return !nim_sites_are_in (position);
}

const char *
nim_wording_get_goal (const NimPosition *position)
{
  if (ends_with_last_match (position))
    return position->misere ? _ ("The last match loses") : _ ("The last match wins");
  return position->misere ? _ ("The last move loses") : _ ("The last move wins");
}

/* The rule of every part, or NULL if they differ. */
static const NimRule *
find_only_rule (const NimPosition *position)
{
  return nim_position_has_one_rule (position) ? position->parts[0].rule : NULL;
}

const char *
nim_wording_get_name (const NimPosition *position)
{
  const NimRule *rule = find_only_rule (position);

  return rule != NULL ? _ (rule->klass->title) : _ ("Several games at once");
}

char *
nim_wording_dup_rule (const NimPosition *position)
{
  const NimRule *rule = find_only_rule (position);
  g_autofree char *move = rule != NULL
                              ? nim_rule_dup_summary (rule)
                              : g_strdup (_ ("Move in any one of the games, by its own rule."));

  /* Translators: a sentence on what a move is, and then something like "The last match wins". */
  return g_strdup_printf (C_ ("rule and goal", "%s %s."), move, nim_wording_get_goal (position));
}

/* Such as "Rows B and C: Take any number of matches from one row." */
static char *
dup_rule_with_rows (const NimPosition *position, const NimRule *rule)
{
  g_autofree char *sentence = nim_rule_dup_summary (rule);
  g_auto (NimList) rows = { 0 };

  for (const NimPart *part = position->parts; part < position->parts + position->n_parts; part++) {
    for (guint i = 0; nim_rule_compare (part->rule, rule) == 0 && i < nim_part_count_lines (part);
         i++)
      nim_list_add (&rows, NIM_PART_ROW_NAME (part, part->first_row + i));
  }

  if (rule->klass->sites != NULL)
    /* Translators: letters such as "B and C", and a sentence that says what a move is. */
    return g_strdup_printf (ngettext ("Board %s: %s", "Boards %s: %s", rows.length),
                            nim_list_join (&rows, NIM_LIST_AND), sentence);
  /* Translators: letters such as "B and C", and a sentence that says what a move is. */
  return g_strdup_printf (ngettext ("Row %s: %s", "Rows %s: %s", rows.length),
                          nim_list_join (&rows, NIM_LIST_AND), sentence);
}

static gboolean
is_same_rule (gconstpointer a, gconstpointer b)
{
  return nim_rule_compare (a, b) == 0;
}

char *
nim_wording_dup_moves (const NimPosition *position)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < position->n_parts; i++) {
    if (!g_ptr_array_find_with_equal_func (rules, position->parts[i].rule, is_same_rule, NULL))
      g_ptr_array_add (rules, position->parts[i].rule);
  }

  if (rules->len > MAX_RULES_STATED)
    g_string_append_printf (text, "%s ", _ ("Each row has its rule beside it."));
  for (guint i = 0; rules->len <= MAX_RULES_STATED && i < rules->len; i++) {
    g_autofree char *sentence = rules->len == 1 ? nim_rule_dup_summary (rules->pdata[i])
                                                : dup_rule_with_rows (position, rules->pdata[i]);

    g_string_append_printf (text, "%s ", sentence);
  }
  if (rules->len > 1)
    g_string_append_printf (text, "%s ", _ ("A turn is one move in one of these games."));

  return g_strchomp (g_string_free (text, FALSE));
}

static Who
identify (NimGame *game, NimPlayer player)
{
  if (nim_game_get_opponent (game) == NIM_OPPONENT_NONE)
    return NUMBERED;
  return nim_game_is_computer (game, player) ? COMPUTER : YOU;
}

char *
nim_wording_dup_player (NimGame *game, NimPlayer player)
{
  Who who = identify (game, player);

  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u"), player + 1);
  return g_strdup (who == YOU ? _ ("You") : _ ("Computer"));
}

char *
nim_wording_dup_turn (NimGame *game)
{
  NimPlayer player = nim_game_get_player_at (game, nim_game_get_played (game));
  Who who = identify (game, player);

  if (nim_game_is_over (game))
    return nim_wording_dup_winner (game);
  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u’s move"), player + 1);
  return g_strdup (who == YOU ? _ ("Your move") : _ ("Computer’s move"));
}

static char *
describe_deed (NimGame *game, guint played)
{
  return nim_move_dup_words (nim_game_get_move_at (game, played),
                             nim_game_get_position_at (game, played), NIM_PHRASE_PAST);
}

char *
nim_wording_dup_move (NimGame *game, guint played)
{
  g_autofree char *deed = describe_deed (game, played);
  NimPlayer player = nim_game_get_player_at (game, played);
  Who who = identify (game, player);

  if (who == NUMBERED)
    /* Translators: %s is like "took 4 from row E". */
    return g_strdup_printf (_ ("Player %u %s"), player + 1, deed);
  if (who == YOU)
    /* Translators: %s is like "took 4 from row E". */
    return g_strdup_printf (_ ("You %s"), deed);
  /* Translators: %s is like "took 4 from row E". */
  return g_strdup_printf (_ ("The computer %s"), deed);
}

char *
nim_wording_dup_winner (NimGame *game)
{
  NimPlayer winner = nim_game_get_winner (game);
  Who who = identify (game, winner);

  if (nim_game_get_length (game) == 0)
    return g_strdup (_ ("Nobody can move"));
  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u won"), winner + 1);
  return g_strdup (who == YOU ? _ ("You won") : _ ("The computer won"));
}

static char *
dup_last_deed (NimGame *game, gboolean took_last_match)
{
  NimPlayer player = nim_game_get_player_at (game, nim_game_get_length (game) - 1);
  Who who = identify (game, player);

  if (who == YOU)
    return g_strdup (took_last_match ? _ ("You took the last match.")
                                     : _ ("You made the last move."));
  if (who == COMPUTER)
    return g_strdup (took_last_match ? _ ("The computer took the last match.")
                                     : _ ("The computer made the last move."));
  if (took_last_match)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u took the last match."), player + 1);
  /* Translators: %u is 1 or 2. */
  return g_strdup_printf (_ ("Player %u made the last move."), player + 1);
}

/* Why a game is over with something still on the board. */
static const char *
explain_standstill (const NimPosition *end)
{
  static const char *const reasons[] = {
    [NIM_SITES_STRIP] = N_ ("No coin can go any further."),
    [NIM_SITES_COINS] = N_ ("Every coin shows tails."),
    [NIM_SITES_GRAPH] = N_ ("Every token is at a dead end."),
    [NIM_SITES_BAR] = N_ ("Only the poison is left."),
  };
  g_autoptr (NimSites) sites = NULL;

  if (end->n_parts > 1 || !nim_sites_are_in (end) || !nim_sites_check_size (end->parts, NULL))
    return _ ("There’s no move left to make.");

  sites = nim_sites_new (end->parts);
  return _ (reasons[sites->kind]);
}

char *
nim_wording_dup_ending (NimGame *game)
{
  const NimPosition *end = nim_game_get_position_at (game, nim_game_get_length (game));
  gboolean cleared = !nim_sites_are_in (end) && nim_position_count_matches (end) == 0;
  GString *text;
  g_autofree char *deed = NULL;

  if (nim_game_get_length (game) == 0)
    return g_strdup (
        end->misere
            ? _ ("This game ends before it begins. Whoever starts has no move, and so wins.")
            : _ ("This game ends before it begins. Whoever starts has no move, and so loses."));

  deed = dup_last_deed (game, cleared);
  text = g_string_new (deed);
  if (end->misere)
    g_string_append_printf (text, " %s", _ ("In this game, that loses."));
  if (!cleared)
    g_string_append_printf (text, " %s", explain_standstill (end));
  return g_string_free (text, FALSE);
}

char *
nim_wording_dup_lead (NimGame *game, const NimReview *review, guint played)
{
  NimPlayer leader;
  gboolean known = nim_review_find_leader (review, game, played, &leader);
  Who who = identify (game, leader);

  if (!known)
    return g_strdup (_ ("Nimbery can’t tell who’s winning"));
  if (who == NUMBERED)
    /* Translators: %u is 1 or 2. */
    return g_strdup_printf (_ ("Player %u is winning"), leader + 1);
  return g_strdup (who == YOU ? _ ("You’re winning") : _ ("The computer is winning"));
}

const char *
nim_wording_get_verdict (const NimReview *review, guint played)
{
  if (nim_review_is_blunder (review, played))
    return _ ("That gave the win away.");
  if (nim_review_get_outcome (review, played) == NIM_OUTCOME_LOSS)
    return _ ("This was a trap: no move from here beats perfect play.");
  if (nim_review_get_outcome (review, played + 1) == NIM_OUTCOME_LOSS)
    return _ ("That was a winning move.");
  return _ ("This position is too big to work out.");
}

const char *
nim_wording_instruct (const NimPosition *position)
{
  const char *instruction =
      position->n_parts > 0 ? position->parts->rule->klass->instruction : NULL;

  for (guint i = 1; i < position->n_parts; i++) {
    if (g_strcmp0 (position->parts[i].rule->klass->instruction, instruction) != 0)
      return _ ("Pick a piece in whichever game you like.");
  }
  if (instruction != NULL)
    return _ (instruction);

  return nim_position_get_longest_row (position) > LONGEST_ROW_TO_POINT_AT
             ? _ ("Pick a match or a long row’s pack, or type how many and press Enter.")
             : _ ("Pick a match to take it and all those after it.");
}

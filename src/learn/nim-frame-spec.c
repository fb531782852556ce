#include "learn/nim-frame-spec.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain.h"
#include "explain/nim-hidden-game.h"
#include "game/nim-sites.h"
#include "learn/nim-visual-aid.h"

/* The other tasks set the sizes of rows freely, and a board's rows can't take every size. */
static gboolean
check_boards (const NimXml *element, const NimPosition *position, GError **error)
{
  static const char *const takers[] = { "judge",     "move",   "all-moves", "win",
                                        "challenge", "choose", "option",    "teaser",
                                        "step",      "graph",  "rows",      NULL };
  g_autoptr (GError) cause = NULL;

  if (!g_strv_contains (takers, element->name))
    return nim_xml_fail (element, error,
                         /* Translators: %s is an XML element's name. */
                         _ ("<%s> takes rows of matches, not coins, tokens or chocolate."),
                         element->name);
  if (position->n_parts > 1 || position->misere)
    return nim_xml_fail (
        element, error,
        _ ("In a lesson, coins, tokens or chocolate stand alone, and the last move "
           "wins."));
  return nim_sites_check_size (&position->parts[0], &cause) ||
         nim_xml_fail (element, error, "%s", cause->message);
}

static gboolean
read_position (NimXml *element, const char *name, NimPosition **position, GError **error)
{
  g_autofree char *text = nim_xml_take (element, name);

  if (text == NULL)
    return TRUE;

  *position = nim_xml_parse_position (element, text, NIM_MAX_LESSON_ROWS, error);
  if (*position == NULL)
    return FALSE;
  if (nim_sites_are_in (*position) && !check_boards (element, *position, error))
    return FALSE;
  if (nim_position_get_longest_row (*position) > NIM_MAX_LESSON_MATCHES)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("The limit in a lesson is %u matches in a row."),
                         NIM_MAX_LESSON_MATCHES);

  return TRUE;
}

static gboolean
read_beside (NimFrameSpec *self, NimXml *element, GError **error)
{
  g_autoptr (NimPosition) right = NULL;
  g_autoptr (NimPosition) left = NULL;

  if (!read_position (element, "beside", &right, error))
    return FALSE;
  if (right == NULL)
    return TRUE;
  if (self->show != NIM_SHOW_MATCHES || right->misere || nim_sites_are_in (right) ||
      nim_sites_are_in (self->position) ||
      self->position->n_rows + right->n_rows > NIM_MAX_LESSON_ROWS)
    return nim_xml_fail (element, error,
                         /* Translators: the placeholder is the limit, a number. */
                         _ ("Positions side by side show only their matches, have at most %u rows "
                            "in all, and take “misere” on the first."),
                         NIM_MAX_LESSON_ROWS);

  if (nim_position_can_split (self->position))
    return nim_xml_fail (element, error,
                         _ ("Of two positions side by side, only the second may split its rows."));

  left = g_steal_pointer (&self->position);
  self->split = left->n_rows;
  self->position = nim_position_new_spliced (left, left->n_parts, 0, right->parts, right->n_parts);
  return TRUE;
}

static gboolean
read_marks (NimFrameSpec *self, NimXml *element, GError **error)
{
  g_autofree char *winning = nim_xml_take (element, "winning-move");
  g_autofree char *move = winning != NULL ? g_strdup (winning) : nim_xml_take (element, "move");
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET / 50, NULL);
  g_autofree char *focus = nim_xml_take (element, "focus");
  g_autoptr (GError) cause = NULL;

  if (move != NULL)
    self->move = nim_move_parse (move, self->position, &cause);
  if (cause != NULL)
    return nim_xml_fail (element, error, "%s", cause->message);

  self->move_wins = winning != NULL;
  if (self->move_wins && !nim_solver_move_wins (solver, self->position, self->move))
    /* Translators: %s is a move, such as A-2. */
    return nim_xml_fail (element, error, _ ("The solver does not find that %s is a winning move."),
                         winning);

  for (const char *next = focus; next != NULL && *next != '\0'; next += strspn (next, " ,")) {
    guint row;

    if (!nim_parse_row_name (&next, &row) || row >= self->position->n_rows)
      return nim_xml_fail (element, error,
                           _ ("“focus” names rows of the position, as in focus=\"A C\"."));
    self->focus |= 1U << row;
  }

  return TRUE;
}

static gboolean
shows_graph (NimShow show)
{
  return show == NIM_SHOW_GRAPH || show == NIM_SHOW_VALUE_GRAPH;
}

static gboolean
check_show (const NimFrameSpec *self, const NimXml *element, GError **error)
{
  gboolean has_board = nim_sites_are_in (self->position);
  g_autoptr (GArray) hidden = has_board ? nim_sites_dup_hidden_rows (self->position->parts) : NULL;

  if (shows_graph (self->show))
    return nim_visual_aid_check_graph (self->position, element, error);
  if (self->show == NIM_SHOW_STRIP)
    return nim_visual_aid_check_strip (self->position, element, error);
  if (self->show == NIM_SHOW_BOXES && !nim_position_is_plain_nim (self->position))
    return nim_xml_fail (element, error, _ ("Only rows of plain Nim have their bundles boxed."));

  return hidden != NULL || self->show == NIM_SHOW_MATCHES ||
         (!has_board && self->show != NIM_SHOW_HIDDEN) ||
         nim_xml_fail (element, error, _ ("This game has no hidden rows to show."));
}

gboolean
nim_frame_spec_read (NimFrameSpec *self, NimXml *element, GError **error)
{
  guint show = NIM_SHOW_MATCHES;

  if (!read_position (element, "position", &self->position, error))
    return FALSE;
  if (self->position == NULL)
    return TRUE;
  if (!nim_xml_take_word (
          element, "show",
          "matches bundles pairs binary values digits sum figure graph value-graph strip hidden "
          "boxes",
          &show, error))
    return FALSE;

  self->show = (NimShow) show;
  if (!check_show (self, element, error))
    return FALSE;
  if (self->show != NIM_SHOW_MATCHES && self->position->misere &&
      !nim_position_is_plain_nim (self->position))
    return nim_xml_fail (element, error,
                         _ ("There is no table, since the nim-sum does not decide this game."));

  if (self->show == NIM_SHOW_ILLUSTRATION && nim_position_find_theory (self->position) == NULL)
    return nim_xml_fail (element, error,
                         _ ("Only a game with a theory of its own, standing alone, has a figure."));

  return read_beside (self, element, error) && read_marks (self, element, error);
}

void
nim_frame_spec_clear (NimFrameSpec *self)
{
  g_clear_pointer (&self->position, nim_position_unref);
  g_clear_pointer (&self->move, nim_move_free);
}

static void
show_table (NimFrame *frame, NimShow show, NimSolver *solver)
{
  static const NimTableStage stages[] = {
    [NIM_SHOW_BUNDLES] = NIM_TABLE_POWERS, [NIM_SHOW_PAIRS] = NIM_TABLE_POWERS,
    [NIM_SHOW_BINARY] = NIM_TABLE_DIGITS,  [NIM_SHOW_VALUES] = NIM_TABLE_VALUES,
    [NIM_SHOW_DIGITS] = NIM_TABLE_DIGITS,  [NIM_SHOW_SUM] = NIM_TABLE_DIGITS,
  };
  g_autoptr (GArray) values = nim_solver_dup_values (solver, frame->position);

  if (values == NULL)
    return;

  nim_frame_set_table (frame, stages[show], values);
  /* This adds the warning that the nim-sum no longer decides a misère endgame. */
  if (show == NIM_SHOW_SUM && frame->position->misere && frame->caption == NULL)
    nim_explain_add_table (solver, frame, NULL);
  frame->split = 0;
  frame->trays_only = show == NIM_SHOW_BUNDLES || show == NIM_SHOW_PAIRS;
  frame->bundled = frame->trays_only || show == NIM_SHOW_BINARY;
  frame->summed = show == NIM_SHOW_PAIRS || show == NIM_SHOW_SUM ? G_MAXUINT64 : 0;
  if (nim_position_is_plain_nim (frame->position))
    frame->n_columns = MAX (frame->n_columns, nim_count_digits (frame->room));
}

/* The rows go under their board, and it is they that have the table. */
static void
show_hidden_rows (NimFrame *frame, NimShow show, NimSolver *solver)
{
  g_autoptr (NimHiddenGame) game = nim_hidden_game_new (frame->position, NULL);
  g_autoptr (NimFrame) rows = game != NULL ? nim_frame_new (game->position) : NULL;

  if (rows == NULL)
    return;
  if (show != NIM_SHOW_HIDDEN)
    show_table (rows, show, solver);
  nim_hidden_game_show (game, frame, rows);
}

void
nim_frame_spec_show (NimFrame *frame, NimShow show)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);

  if (shows_graph (show)) {
    nim_visual_aid_add_graph (frame);
    for (guint node = 0; node < frame->diagram->graph->nodes->len; node++)
      nim_visual_aid_label_node (frame->diagram, node, show == NIM_SHOW_VALUE_GRAPH);
  } else if (show == NIM_SHOW_STRIP) {
    nim_visual_aid_add_strip (frame, solver);
  } else if (show == NIM_SHOW_BOXES) {
    for (guint row = 0; row < frame->position->n_rows; row++)
      nim_frame_box_bundles (frame, row, 0, NULL);
  } else if (show == NIM_SHOW_ILLUSTRATION) {
    if (nim_position_find_theory (frame->position) != NULL) {
      g_clear_pointer (&frame->grid, nim_grid_free);
      nim_explain_illustrate (solver, frame, NULL);
    }
  } else if (show != NIM_SHOW_MATCHES && nim_sites_are_in (frame->position)) {
    show_hidden_rows (frame, show, solver);
  } else if (show != NIM_SHOW_MATCHES) {
    show_table (frame, show, solver);
  }
}

NimFrame *
nim_frame_spec_to_frame (const NimFrameSpec *self)
{
  NimFrame *frame;

  if (self->position == NULL)
    return NULL;

  frame = nim_frame_new (self->position);
  frame->split = self->split;
  nim_frame_spec_show (frame, self->show);
  for (guint row = 0; row < self->position->n_rows; row++) {
    if ((self->focus >> row & 1) != 0)
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
  }
  if (self->move != NULL)
    nim_frame_mark_cuts (frame, self->move_wins ? NIM_MARK_WINNING : NIM_MARK_CHOSEN, self->move,
                         NIM_PHRASE_ORDER);
  if (self->move != NULL && frame->diagram != NULL) {
    g_autoptr (NimPosition) result = nim_move_dup_result (self->move, self->position);

    frame->diagram->from = frame->diagram->here;
    frame->diagram->to = nim_graph_find (frame->diagram->graph, result);
  }

  return frame;
}

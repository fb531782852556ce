/* The reveal: what each board's sites are worth, the rows that it turns into, why that is fair, and
 * why a move that lengthens a row changes nothing. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-disguise-private.h"
#include "explain/nim-explain-private.h"

#define MAX_BOARDS_EXPLAINED 4U
#define MAX_LAYER_STEPS 3U
/* How far to look for an example of a move that lengthens a row. */
#define MAX_ROWS_TRIED 12U
#define MAX_GROWTH_TRIED 16U

static const NimPart *
get_part (const NimUnmasker *self, guint index)
{
  return &self->real->position->parts[index];
}

static const NimTie *
get_tie (const NimUnmasker *self, guint row)
{
  return &g_array_index (self->game->ties, NimTie, row);
}

static void
add_step (NimUnmasker *self, guint index, NimStepKind kind, const char *id, char *title, char *text,
          NimFrame *frame)
{
  nim_step_set_row (nim_steps_add (self->real->steps, kind, id, title, text, frame),
                    get_part (self, index)->first_row);
}

/* The values of the first @n_sites of board @index, with @focus standing out. The boards before it
 * keep theirs. */
static NimFrame *
new_values_frame (NimUnmasker *self, guint index, guint n_sites, guint focus)
{
  NimFrame *frame = nim_frame_new (self->real->position);
  NimXray *xray = nim_xray_attach (frame, NULL, NULL);

  for (guint i = 0; i <= index; i++)
    nim_hidden_game_value_sites (xray, frame->position, i, i < index ? G_MAXUINT : n_sites);
  for (guint i = 0; i < xray->values->len; i++) {
    NimSiteValue *value = &g_array_index (xray->values, NimSiteValue, i);

    value->in_focus = value->part == index && value->site == focus;
  }

  return frame;
}

/* The sites of a graph come in an order in which every arrow leads back. So the layer that starts
 * at @first runs up to the first site with an arrow into it. */
static guint
find_end_of_layer (const NimSites *board, guint first)
{
  guint end = board->sites->len - 1;

  for (guint i = 0; i < board->links->len; i++) {
    const NimLink *link = &g_array_index (board->links, NimLink, i);

    if (link->to >= first)
      end = MIN (end, link->from);
  }

  return end;
}

/* Works out @site, and labels all the sites before @end. */
static void
explain_layer (NimUnmasker *self, guint index, const NimSites *board, guint site, guint end)
{
  const NimPart *part = get_part (self, index);
  const NimDisguise *disguise = nim_sites_get_disguise (part);
  const char *name = g_array_index (board->sites, NimSite, site).label;
  const char *value = NIM_NUMBER (disguise->value_site (part, site));
  g_autofree char *id = g_strdup_printf ("vertex-%u", site);
  g_autofree char *working = NULL;
  g_auto (NimList) reached = { 0 };

  for (guint i = 0; i < board->links->len; i++) {
    const NimLink *link = &g_array_index (board->links, NimLink, i);

    if (link->from == site)
      nim_list_add (&reached, NIM_NUMBER (disguise->value_site (part, link->to)));
  }

  /* Translators: a vertex's name, a list of values such as "0 and 2", and one more value. */
  working = g_strdup_printf (_ ("Follow each arrow from %s, and you find %s. Count up from 0, and "
                                "the first number that’s missing is %s."),
                             name, nim_list_join (&reached, NIM_LIST_AND), value);
  add_step (self, index, NIM_STEP_REVEAL, id,
            /* Translators: a vertex's name, and a number. */
            g_strdup_printf (_ ("Vertex %s has the value %s"), name, value),
            g_strjoin (" ", working,
                       end > site + 1 ? _ ("The other new values come the same way.") : NULL, NULL),
            new_values_frame (self, index, end, site));
}

static void
explain_vertices (NimUnmasker *self, guint index, const NimSites *board)
{
  guint n_sites = board->sites->len - 1;
  guint site = find_end_of_layer (board, 0);

  for (guint layer = 1; site < n_sites; layer++) {
    guint end = layer < MAX_LAYER_STEPS ? find_end_of_layer (board, site) : n_sites;

    explain_layer (self, index, board, site, end);
    site = end;
  }
}

static void
explain_site_values (NimUnmasker *self, guint index)
{
  const NimPart *part = get_part (self, index);
  const NimDisguise *disguise = nim_sites_get_disguise (part);
  g_autoptr (NimSites) board = nim_sites_check_size (part, NULL) ? nim_sites_new (part) : NULL;
  gboolean has_links = board != NULL && board->links->len > 0;
  guint n_first = has_links ? find_end_of_layer (board, 0) : NIM_SITES_WORKED_OUT;

  add_step (self, index, NIM_STEP_REVEAL, "site-values",
            g_strdup (_ ("First, what is each place worth?")), g_strdup (_ (disguise->valuing)),
            new_values_frame (self, index, n_first, NIM_NO_SITE));
  if (has_links)
    explain_vertices (self, index, board);
  if (disguise->pattern != NULL)
    add_step (self, index, NIM_STEP_REVEAL, "site-pattern",
              g_strdup (_ ("The values follow a pattern")), g_strdup (_ (disguise->pattern)),
              new_values_frame (self, index, G_MAXUINT, NIM_NO_SITE));
}

/* The position over its hidden rows. In a sum, those of board @index stand out. */
static NimFrame *
new_rows_frame (NimUnmasker *self, guint index)
{
  NimFrame *frame = nim_frame_new (self->real->position);
  g_autoptr (NimFrame) rows = nim_frame_new (self->game->position);

  for (guint row = 0; row < MIN (rows->position->n_rows, NIM_MAX_ROWS_ON_BOARD); row++) {
    if (frame->position->n_parts > 1 && get_tie (self, row)->part == index)
      nim_frame_mark_row (rows, NIM_MARK_FOCUS, row, NULL);
  }

  nim_hidden_game_show (self->game, frame, rows);
  return frame;
}

static char *
describe_rows (NimUnmasker *self, guint index, const char *mapping)
{
  g_autofree char *here = NULL;
  g_auto (NimList) sizes = { 0 };

  for (guint row = 0; row < self->game->position->n_rows; row++) {
    if (get_tie (self, row)->part == index)
      nim_list_add (&sizes, NIM_NUMBER (self->game->position->rows[row]));
  }

  /* Translators: %s is a number of matches. */
  here = g_strdup_printf (sizes.length == 1 ? _ ("Here you get one row of %s.")
                                            /* Translators: %s is like "2, 5 and 6". */
                                            : _ ("Here you get rows of %s."),
                          nim_list_join (&sizes, NIM_LIST_AND));
  return g_strjoin (" ", mapping, here, NULL);
}

/* That of board @index: the nim-sum of its hidden rows. */
static guint64
get_value (const NimUnmasker *self, guint index)
{
  guint64 value = 0;

  for (guint row = 0; row < self->game->position->n_rows; row++)
    value ^= get_tie (self, row)->part == index ? self->game->position->rows[row] : 0;

  return value;
}

/* Whether @move leaves alone the hidden rows that it does not start from. Turning a second head to
 * tails cancels one, and then there may be no move back. */
static gboolean
spares_others (const NimPart *part, const NimMove *move)
{
  g_autoptr (GArray) hidden = nim_sites_dup_hidden_rows (part);

  for (guint i = 0; i + 1 < move->n_cuts; i++) {
    for (guint j = 0; j < hidden->len; j++) {
      if (g_array_index (hidden, NimHiddenRow, j).row == move->cuts[i].row)
        return FALSE;
    }
  }

  return TRUE;
}

/* Finds a move on board @index that adds @growth to hidden @row. Moves come row by row. */
static gboolean
find_raising_in (NimUnmasker *self, guint index, guint row, guint growth, NimMove *move)
{
  const NimPart *part = get_part (self, index);
  guint64 size = self->game->position->rows[row];
  guint64 target = get_value (self, index) ^ size ^ (size + growth);

  move->n_cuts = 0;
  while (part->rule->klass->next_move_to (part, target, nim_solver_get_budget (self->real->solver),
                                          move)) {
    guint moved = nim_hidden_game_find_row (self->game, self->real->position, move);

    if (moved > row)
      return FALSE;
    if (moved == row && spares_others (part, move))
      return TRUE;
  }

  return FALSE;
}

static NimMove *
find_raising (NimUnmasker *self, guint index)
{
  g_autoptr (NimMove) move = nim_move_new (self->real->position, index);
  guint tried = 0;

  for (guint row = 0; row < self->game->position->n_rows && tried < MAX_ROWS_TRIED; row++) {
    if (get_tie (self, row)->part != index)
      continue;
    for (guint growth = 1; growth <= MAX_GROWTH_TRIED; growth++) {
      if (find_raising_in (self, index, row, growth, move))
        return g_steal_pointer (&move);
    }
    tried++;
  }

  return NULL;
}

/* Whether @row of @part, which is what @raising left, is the one that grew or one that it made. The
 * pieces of a pile are all alike. */
static gboolean
comes_from (const NimPart *part, guint row, const NimMove *raising, const NimHiddenRow *raised)
{
  for (guint i = 0; i + 1 < raising->n_cuts; i++) {
    if (raising->cuts[i].row == row)
      return TRUE;
  }

  return part->rows[row - part->first_row] == part->rows[raised->row - part->first_row];
}

/* The move that undoes @raising. Other rows may restore the value too, but that is luck. */
static NimMove *
find_answer (NimUnmasker *self, const NimMove *raising, const NimPosition *after)
{
  const NimPart *part = &after->parts[raising->part];
  NimMove *move = nim_move_new (after, raising->part);
  NimHiddenRow raised;

  nim_sites_find_hidden_row (get_part (self, raising->part), raising, &raised);
  while (part->rule->klass->next_move_to (part, get_value (self, raising->part),
                                          nim_solver_get_budget (self->real->solver), move)) {
    if (comes_from (part, move->cuts[move->n_cuts - 1].row, raising, &raised))
      break;
  }

  return move;
}

/* Only this board changes, so the values of the others still serve for the picture. */
static void
explain_raising (NimUnmasker *self, guint index, const NimMove *raising)
{
  NimPosition *position = self->real->position;
  NimFrame *frame = nim_frame_new_after (position, raising);
  g_autoptr (NimMove) answer = find_answer (self, raising, frame->position);
  g_autoptr (NimHiddenGame) game =
      nim_hidden_game_new (frame->position, self->real->analysis->values);
  g_autoptr (NimFrame) rows = nim_frame_new (game->position);
  g_autofree char *made = nim_move_dup_words (raising, position, NIM_PHRASE_PRESENT);
  g_autofree char *reply = nim_move_dup_words (answer, frame->position, NIM_PHRASE_LISTED);
  /* Translators: like "moves a coin from 5 to 3", and like "move a coin from 7 to 5". */
  g_autofree char *example = g_strdup_printf (_ ("If your opponent %s, you %s."), made, reply);

  nim_frame_mark_cuts (frame, NIM_MARK_CHOSEN, answer, NIM_PHRASE_LISTED);
  nim_frame_mark_row (rows, NIM_MARK_FOCUS,
                      nim_hidden_game_find_row (game, frame->position, answer), NULL);
  nim_hidden_game_show (game, frame, rows);
  add_step (
      self, index, NIM_STEP_FAIRNESS, "reversible",
      g_strdup (_ ("A row can grow, but that can be undone")),
      g_strjoin (" ", _ (nim_sites_get_disguise (get_part (self, index))->raising), example, NULL),
      frame);
}

static void
explain_disguise (NimUnmasker *self, guint index, gboolean is_new)
{
  const NimDisguise *disguise = nim_sites_get_disguise (get_part (self, index));
  g_autoptr (NimMove) raising =
      is_new && disguise->raising != NULL ? find_raising (self, index) : NULL;

  add_step (self, index, NIM_STEP_REVEAL, "hidden-rows", g_strdup (_ (disguise->title)),
            describe_rows (self, index, _ (disguise->mapping)), new_rows_frame (self, index));
  if (is_new)
    add_step (self, index, NIM_STEP_FAIRNESS, "fair", g_strdup (_ ("Why that’s the same game")),
              g_strdup (_ (disguise->fair)), new_rows_frame (self, index));
  if (raising != NULL)
    explain_raising (self, index, raising);
}

static void
explain_searched_board (NimUnmasker *self, guint index)
{
  g_autofree char *name = nim_part_dup_name (get_part (self, index));
  const char *value = NIM_NUMBER (get_value (self, index));
  g_autofree char *found =
      get_value (self, index) == 0
          ? g_strdup (_ ("Every move from it can be beaten, so it counts as an empty row."))
          /* Translators: both are the same number. */
          : g_strdup_printf (_ ("Its moves reach every value below %1$s, and never %1$s itself, "
                                "just like those of a Nim row."),
                             value);

  add_step (self, index, NIM_STEP_REVEAL, "hidden-rows",
            /* Translators: something like "board A", and a number. */
            g_strdup_printf (_ ("The value of %s is %s"), name, value),
            g_strjoin (" ", _ ("No formula is known for this game, so Nimbery searched it."), found,
                       NULL),
            new_rows_frame (self, index));
}

/* Whether no earlier board that has a move is played like board @index. */
static gboolean
is_first_of_kind (const NimUnmasker *self, guint index)
{
  for (guint i = 0; i < index; i++) {
    if (get_part (self, i)->rule->klass == get_part (self, index)->rule->klass &&
        nim_part_has_move (get_part (self, i)))
      return FALSE;
  }

  return TRUE;
}

void
nim_explain_reveal (NimUnmasker *self)
{
  guint boards[MAX_BOARDS_EXPLAINED];
  guint count = 0;

  for (guint i = 0; i < self->real->position->n_parts && count < MAX_BOARDS_EXPLAINED; i++) {
    if (nim_part_has_sites (get_part (self, i)) && nim_part_has_move (get_part (self, i)))
      boards[count++] = i;
  }

  for (guint i = 0; i < count; i++) {
    const NimDisguise *disguise = nim_sites_get_disguise (get_part (self, boards[i]));

    if (disguise != NULL && disguise->value_site != NULL &&
        (disguise->pattern == NULL || is_first_of_kind (self, boards[i])))
      explain_site_values (self, boards[i]);
  }
  for (guint i = 0; i < count; i++) {
    if (nim_sites_get_disguise (get_part (self, boards[i])) != NULL)
      explain_disguise (self, boards[i], is_first_of_kind (self, boards[i]));
    else
      explain_searched_board (self, boards[i]);
  }
}

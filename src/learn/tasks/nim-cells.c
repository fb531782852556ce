#include "learn/tasks/nim-cells.h"
#include "rules/nim-registry.h"

static gboolean
parse_range (const char *text, guint length, guint64 *first, guint64 *last)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);

  *first = 0;
  *last = length - 1;
  if (g_str_equal (text, "*"))
    return TRUE;

  return ends[0] != NULL && g_ascii_string_to_unsigned (ends[0], 10, 0, length - 1, first, NULL) &&
         g_ascii_string_to_unsigned (ends[1] != NULL ? ends[1] : ends[0], 10, *first, length - 1,
                                     last, NULL);
}

gboolean
nim_cells_read_set (NimXml *element, const char *name, guint n_lines, guint n_columns,
                    guint64 *cells, GError **error)
{
  g_autofree char *text = nim_xml_take (element, name);
  g_auto (GStrv) items = text != NULL ? g_strsplit (text, " ", -1) : NULL;

  if (text == NULL)
    return TRUE;

  *cells = 0;
  for (char **item = items; *item != NULL; item++) {
    char *comma = strchr (*item, ',');
    guint64 top, bottom, left, right;

    if (**item == '\0')
      continue;
    if (comma != NULL)
      *comma = '\0';
    if (!parse_range (comma != NULL ? *item : "*", n_lines, &top, &bottom) ||
        !parse_range (comma != NULL ? comma + 1 : *item, n_columns, &left, &right))
      return nim_xml_fail (element, error,
                           /* Translators: %s is an XML attribute's name. */
                           _ ("“%s” lists cells within the grid, counted from 0, such as \"3 "
                              "5..7\" or \"2,5 3,*\"."),
                           name);

    for (guint64 row = top; row <= bottom; row++) {
      for (guint64 column = left; column <= right; column++)
        *cells |= nim_bit ((guint) (row * n_columns + column));
    }
  }

  return TRUE;
}

gboolean
nim_cells_read (NimCellsTask *self, NimXml *element, GError **error)
{
  guint lines = self->n_lines;
  guint columns = self->n_columns;

  if (!nim_cells_read_set (element, "given", lines, columns, &self->given, error))
    return FALSE;

  self->asked = G_MAXUINT64 >> (NIM_MAX_CELLS - lines * columns) & ~self->given;
  return nim_cells_read_set (element, "ask", lines, columns, &self->asked, error) &&
         nim_cells_read_set (element, "mark", lines, columns, &self->marked, error);
}

NimPosition *
nim_cells_dup_position (const NimTask *task, guint cell)
{
  const NimCellsTask *self = (const NimCellsTask *) task;
  const NimPosition *position = task->spec.position;
  guint64 rows[] = { cell / self->n_columns, cell % self->n_columns };
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  g_autoptr (NimPosition) half = NULL;

  if (position == NULL)
    return nim_position_new_rows (nim, rows, 2, FALSE);
  if (self->n_lines == 1)
    return nim_position_new_with_row (position, position->n_rows - 1, cell);

  half = nim_position_new_with_row (position, 0, rows[0]);
  return nim_position_new_with_row (half, 1, rows[1]);
}

gboolean
nim_cells_lead_to (NimAttempt *self, guint cell, guint other)
{
  g_autoptr (NimPosition) position = nim_cells_dup_position (self->task, cell);
  g_autoptr (NimPosition) reached = nim_cells_dup_position (self->task, other);
  g_auto (NimMoveIter) iter = { .position = position };

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, position);

    if (nim_position_equal (result, reached))
      return TRUE;
  }

  return FALSE;
}

static void
ask_outcome (NimAttempt *self, guint cell)
{
  g_autofree char *rows = NULL;

  nim_attempt_take_position (self, nim_cells_dup_position (self->task, cell));
  rows = nim_prose_dup_rows (self->position, 0);
  /* Translators: %s is like "4" or "(1, 2)". */
  nim_attempt_ask (self, _ ("It’s your move from %s. Can you win, or is it a trap?"), rows);
}

static NimAnswer
solve_outcome (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) position = nim_cells_dup_position (self->task, cell);

  return nim_attempt_solve_outcome (self, position);
}

static char *
explain_outcome (NimAttempt *self, NimAnswer given, gboolean right)
{
  /* After a right answer the board moves on, so the words must say which position they mean. */
  return right ? nim_attempt_tell_outcome (self) : nim_attempt_explain_outcome (self);
}

static void
fill_outcome (NimAttempt *self, guint cell, NimAnswer answer)
{
  nim_cell_fill_outcome (&self->grid->cells[cell], answer.count == NIM_CHOICE_LOSE);
}

const NimCellsKind nim_cells_outcomes = {
  ask_outcome,
  solve_outcome,
  explain_outcome,
  fill_outcome,
  nim_cells_lead_to,
  N_ ("You can move to any of the outlined cells. If one of them is gold, that’s a trap you can "
      "leave for your opponent. If none is, you’re in a trap yourself."),
  { N_ ("Win"), N_ ("Trap") },
  NIM_INPUT_TRIALS,
};

void
nim_cells_fill_number (NimAttempt *self, guint cell, NimAnswer answer)
{
  nim_cell_fill_value (&self->grid->cells[cell], answer.count);
}

static guint
count_cells (const NimAttempt *self)
{
  return self->grid->n_lines * self->grid->n_columns;
}

static void
select_cell (NimAttempt *self, guint cell)
{
  const NimCellsKind *kind = &nim_cells_get_task (self)->kind;

  self->grid->selected = cell;
  for (guint other = 0; other < count_cells (self); other++)
    self->grid->cells[other].related =
        (nim_cells_get_task (self)->marked & nim_bit (other)) != 0 ||
        (cell != NIM_NO_CELL && kind->bears_on != NULL && kind->bears_on (self, cell, other));
  if (cell != NIM_NO_CELL)
    kind->ask (self, cell);
}

static guint
find_open_cell (const NimAttempt *self)
{
  for (guint cell = 0; cell < count_cells (self); cell++) {
    if (self->grid->cells[cell].state == NIM_CELL_OPEN)
      return cell;
  }

  return NIM_NO_CELL;
}

static const char *
describe_inputs (NimInputs inputs)
{
  if (inputs == NIM_INPUT_MOVES)
    return _ ("Play your move on the matches. It goes in the cell with the question mark.");
  if (inputs == NIM_INPUT_TRIALS)
    return _ ("Not sure? Try a move on the board first, and the computer will reply.");
  return _ ("Your answer goes in the cell with the question mark.");
}

void
nim_cells_start (NimAttempt *self)
{
  const NimCellsTask *task = nim_cells_get_task (self);

  for (guint i = 0; i < G_N_ELEMENTS (task->kind.choices) && task->kind.choices[i] != NULL; i++)
    nim_attempt_offer (self, _ (task->kind.choices[i]));
  nim_attempt_accept (self, task->kind.inputs);
  for (guint cell = 0; cell < count_cells (self); cell++) {
    if ((task->asked & nim_bit (cell)) != 0)
      self->grid->cells[cell].state = NIM_CELL_OPEN;
    else if ((task->given & nim_bit (cell)) != 0)
      task->kind.fill (self, cell, task->kind.solve (self, cell));
  }

  select_cell (self, find_open_cell (self));
  nim_attempt_set_done (self, self->grid->selected == NIM_NO_CELL);
  nim_attempt_invite (self, describe_inputs (task->kind.inputs));
}

NimAnswer
nim_cells_solve (NimAttempt *self)
{
  return nim_cells_get_task (self)->kind.solve (self, self->grid->selected);
}

static char *
describe_wrong_answer (NimAttempt *self, NimAnswer given)
{
  const char *choice = given.kind == NIM_ANSWER_CHOICE
                           ? nim_attempt_get_prompt (self)->choices->pdata[given.count]
                           : NULL;

  if (choice == NULL)
    return g_strdup (_ ("Not that move"));
  if (nim_cells_get_task (self)->kind.solve == solve_outcome)
    return g_strdup (given.count == NIM_CHOICE_WIN ? _ ("No, this one’s a trap")
                                                   : _ ("No, you can win this one"));
  /* Translators: the title for a wrong answer, which is %s. */
  return g_ascii_isdigit (*choice) ? g_strdup_printf (_ ("Not %s"), choice)
                                   : g_strdup (_ ("Not quite"));
}

void
nim_cells_answer (NimAttempt *self, NimAnswer given)
{
  const NimCellsKind *kind = &nim_cells_get_task (self)->kind;
  NimGrid *grid = self->grid;
  guint cell = grid->selected;
  guint mirror = cell % grid->n_columns * grid->n_columns + cell / grid->n_columns;
  gboolean right = nim_attempt_is_right (self, given);
  char *reason = kind->explain (self, given, right);

  if (!right) {
    nim_attempt_say (self, NIM_TONE_WRONG, describe_wrong_answer (self, given), reason);
    return;
  }

  kind->fill (self, cell, given);
  if (nim_cells_get_task (self)->symmetric && grid->cells[mirror].state == NIM_CELL_OPEN)
    kind->fill (self, mirror, given);

  select_cell (self, find_open_cell (self));
  if (grid->selected == NIM_NO_CELL)
    nim_attempt_finish (self, g_strdup (_ ("All filled in")), reason);
  else
    nim_attempt_say (self, NIM_TONE_RIGHT, g_strdup (given.shown ? _ ("Here’s how") : _ ("Right")),
                     reason);
}

void
nim_cells_hint (NimAttempt *self)
{
  select_cell (self, self->grid->selected);
  nim_attempt_give_hint (self, "%s", _ (nim_cells_get_task (self)->kind.hint));
}

void
nim_cells_consider (NimAttempt *self, guint cell)
{
  if (cell < count_cells (self) && self->grid->cells[cell].state == NIM_CELL_OPEN)
    select_cell (self, cell);
}

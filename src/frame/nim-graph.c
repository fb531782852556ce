#include "frame/nim-graph.h"

#include <stdlib.h>

/* Any more arrows make a tangle, and a longer game leaves no room for its nodes. */
#define MOST_ARROWS_DRAWN 40U
#define LONGEST_GAME_DRAWN 12U

static int
compare_parts (const void *a, const void *b)
{
  return nim_part_compare (a, b);
}

static gboolean
is_empty (const NimPart *part)
{
  return part->rule->klass->sites == NULL && nim_part_count_matches (part) == 0;
}

static NimPosition *
dup_plainest (const NimPosition *position)
{
  g_autofree NimPart *parts = g_malloc_n (position->n_parts + 1, sizeof (NimPart));
  g_autofree guint64 *rows = g_malloc_n (position->n_rows + 1, sizeof (guint64));
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_rule_unref);
  guint n_parts = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    NimPart part = position->parts[i];

    if (is_empty (&part))
      continue;
    if (part.rule->klass->dup_plainest != NULL) {
      part.rule = part.rule->klass->dup_plainest (&part);
      g_ptr_array_add (rules, part.rule);
    }
    if (part.rule->klass->rows_are_unordered) {
      nim_part_sort_rows (&part, rows + part.first_row);
      part.rows = rows + part.first_row;
    }
    parts[n_parts++] = part;
  }
  qsort (parts, n_parts, sizeof *parts, compare_parts);

  return nim_position_new (parts, n_parts, position->misere);
}

static void
clear_node (gpointer data)
{
  NimNode *node = data;

  nim_position_unref (node->position);
  nim_position_unref (node->plainest);
  g_clear_pointer (&node->move, nim_move_free);
  g_array_unref (node->options);
}

static guint
look_up (const NimGraph *self, const NimPosition *plainest)
{
  gpointer index;

  return g_hash_table_lookup_extended (self->indexes, plainest, NULL, &index)
             ? GPOINTER_TO_UINT (index)
             : NIM_NO_NODE;
}

static guint
ensure_node (NimGraph *self, NimPosition *position, const NimMove *move)
{
  g_autoptr (NimPosition) plainest = dup_plainest (position);
  guint index = look_up (self, plainest);
  NimNode node;

  if (index != NIM_NO_NODE)
    return index;

  node = (NimNode){ nim_position_ref (position), nim_position_ref (plainest),
                    move != NULL ? nim_move_copy (move) : NULL,
                    g_array_new (FALSE, FALSE, sizeof (guint)) };
  g_hash_table_insert (self->indexes, plainest, GUINT_TO_POINTER (self->nodes->len));
  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

NimGraph *
nim_graph_new (NimPosition *start)
{
  NimGraph *self = g_atomic_rc_box_new0 (NimGraph);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (NimNode));
  g_array_set_clear_func (self->nodes, clear_node);
  self->indexes = g_hash_table_new ((GHashFunc) nim_position_hash, (GEqualFunc) nim_position_equal);
  ensure_node (self, start, NULL);
  return self;
}

NimGraph *
nim_graph_ref (NimGraph *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_graph (gpointer data)
{
  NimGraph *self = data;

  g_hash_table_unref (self->indexes);
  g_array_unref (self->nodes);
}

void
nim_graph_unref (NimGraph *self)
{
  g_atomic_rc_box_release_full (self, clear_graph);
}

guint
nim_graph_add_move (NimGraph *self, guint from, const NimMove *move)
{
  g_autoptr (NimPosition) result =
      nim_move_dup_result (move, nim_graph_get_node (self, from)->position);
  guint to = ensure_node (self, result, move);

  if (!nim_graph_has_arrow (self, from, to)) {
    g_array_append_val (nim_graph_get_node (self, from)->options, to);
    self->n_arrows++;
  }
  return to;
}

guint
nim_graph_find (const NimGraph *self, const NimPosition *position)
{
  g_autoptr (NimPosition) plainest = dup_plainest (position);

  return look_up (self, plainest);
}

gboolean
nim_graph_has_arrow (const NimGraph *self, guint from, guint to)
{
  const NimNode *node = nim_graph_get_node (self, from);

  for (guint i = 0; i < node->options->len; i++) {
    if (nim_node_get_option (node, i) == to)
      return TRUE;
  }

  return FALSE;
}

NimMove *
nim_graph_dup_move (const NimGraph *self, const NimPosition *position, guint to)
{
  g_auto (NimMoveIter) iter = { .position = position };

  /* The start of a fan may have too many moves to try. */
  if (self->is_fan)
    return to > 0 && nim_position_equal (position, nim_graph_get_node (self, 0)->position)
               ? nim_move_copy (nim_graph_get_node (self, to)->move)
               : NULL;

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, position);

    if (nim_graph_find (self, result) == to)
      return nim_move_copy (iter.move);
  }

  return NULL;
}

/* The nodes in an order in which every arrow leads forwards. */
static guint *
dup_forwards (const NimGraph *self)
{
  g_autofree guint *arrows_in = g_malloc0_n (self->nodes->len, sizeof (guint));
  guint *order = g_new0 (guint, self->nodes->len);
  guint n_placed = 1;

  for (guint from = 0; from < self->nodes->len; from++) {
    const NimNode *node = nim_graph_get_node (self, from);

    for (guint i = 0; i < node->options->len; i++)
      arrows_in[nim_node_get_option (node, i)]++;
  }

  for (guint place = 0; place < n_placed; place++) {
    const NimNode *node = nim_graph_get_node (self, order[place]);

    for (guint i = 0; i < node->options->len; i++) {
      if (--arrows_in[nim_node_get_option (node, i)] == 0)
        order[n_placed++] = nim_node_get_option (node, i);
    }
  }

  return order;
}

guint *
nim_graph_dup_heights (const NimGraph *self)
{
  g_autofree guint *order = dup_forwards (self);
  guint *heights = g_new0 (guint, self->nodes->len);

  for (guint place = self->nodes->len; place-- > 0;) {
    const NimNode *node = nim_graph_get_node (self, order[place]);

    for (guint i = 0; i < node->options->len; i++)
      heights[order[place]] =
          MAX (heights[order[place]], heights[nim_node_get_option (node, i)] + 1);
  }

  return heights;
}

gboolean
nim_graph_is_crowded (const NimGraph *self)
{
  g_autofree guint *heights = nim_graph_dup_heights (self);

  return !self->is_fan && (self->n_arrows > MOST_ARROWS_DRAWN || heights[0] > LONGEST_GAME_DRAWN);
}

static int
compare_heights (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint *heights = data;

  return (int) heights[*(const guint *) a] - (int) heights[*(const guint *) b];
}

GArray *
nim_graph_dup_backwards (const NimGraph *self, guint start)
{
  g_autofree guint *heights = nim_graph_dup_heights (self);
  g_autofree gboolean *seen = g_malloc0_n (self->nodes->len, sizeof (gboolean));
  GArray *reached = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (reached, start);
  for (guint place = 0; place < reached->len; place++) {
    const NimNode *node = nim_graph_get_node (self, g_array_index (reached, guint, place));

    for (guint i = 0; i < node->options->len; i++) {
      guint to = nim_node_get_option (node, i);

      if (!seen[to])
        g_array_append_val (reached, to);
      seen[to] = TRUE;
    }
  }

  g_array_sort_with_data (reached, compare_heights, heights);
  return reached;
}

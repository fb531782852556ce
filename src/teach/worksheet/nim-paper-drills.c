#include "teach/worksheet/nim-paper-drills.h"

#include "base/nim-random.h"
#include "game/nim-sites.h"
#include "teach/worksheet/nim-question.h"

/* Of a game with more moves than this, only so many are looked at. */
#define MOVES_TRIED 500U

/* A third of these have one long row, which is where misère play differs. Of the others half are
 * lost, which few random positions are. */
static char *
invent_misere (guint level, GRand *random)
{
  GString *text = g_string_new ("misere");
  int longest = 6 + 3 * (int) level;
  int count = nim_random_between (random, 3, level < 2 ? 4 : 5);
  int n_single = nim_random_between (random, 0, 2) == 0 ? count - 1
                                                        : nim_random_between (random, 0, count - 2);
  int sum = 0;

  for (int i = 0; i < count; i++) {
    int size = i < n_single ? 1 : nim_random_between (random, 2, longest);

    if (i == count - 1 && sum > 1 && g_rand_boolean (random))
      size = sum;
    g_string_append_printf (text, " %d", size);
    sum ^= size;
  }

  return g_string_free (text, FALSE);
}

static char *
invent_subtraction (guint level, GRand *random)
{
  int most = 5 + (int) level;
  int first = nim_random_between (random, 1, most / 2);
  int last = nim_random_between (random, first + 1, most);
  int size = nim_random_between (random, last + 2, 9 + 2 * (int) level);

  if (last - first < 2 || g_rand_boolean (random))
    return g_strdup_printf ("sub{%d,%d}(%d)", first, last, size);
  return g_strdup_printf ("sub{%d,%d,%d}(%d)", first,
                          nim_random_between (random, first + 1, last - 1), last, size);
}

static char *
invent_kayles (guint level, GRand *random)
{
  return g_strdup_printf ("kayles(%d,%d)", nim_random_between (random, 4, 7 + (int) level),
                          nim_random_between (random, 1, 6 + (int) level));
}

static char *
invent_fibonacci (guint level, GRand *random)
{
  return g_strdup_printf ("fibonacci(%d)",
                          nim_random_between (random, 6 + 3 * (int) level, 24 + 7 * (int) level));
}

/* Practice has only a handful of positions for these drills, and a class needs one each. */
static const struct {
  const char *topic;
  const char *drill; /* NULL for all of them. */
  char *(*invent) (guint level, GRand *random);
} inventors[] = {
  { "misere", NULL, invent_misere },
  { "mex", NULL, invent_subtraction },
  { "splitting", "value", invent_kayles },
  { "fibonacci", "move", invent_fibonacci },
};

static NimDrill
adapt_drill (const NimTopic *topic, NimDrill drill)
{
  for (gsize i = 0; i < G_N_ELEMENTS (inventors); i++) {
    if (g_str_equal (topic->id, inventors[i].topic) &&
        (inventors[i].drill == NULL || g_str_equal (drill.id, inventors[i].drill)))
      drill.invent = inventors[i].invent;
  }

  return drill;
}

static gboolean
is_in_topic (const NimTopic *topic, const char *id)
{
  static const char *const mixture[] = { "who-wins", "nim-sums", "winning-moves", NULL };

  return g_str_equal (id, topic->id) || g_str_equal (id, NIM_TOPIC_ALL) ||
         (g_str_equal (id, NIM_TOPIC_MIXTURE) && g_strv_contains (mixture, topic->id));
}

GArray *
nim_paper_drills_list (const char *topic, guint level)
{
  GArray *drills = g_array_new (FALSE, FALSE, sizeof (NimDrill));
  guint n_topics;
  const NimTopic *topics = nim_topics_list (&n_topics);

  for (gsize place = 0; place < G_N_ELEMENTS (topics->drills); place++) {
    for (guint i = 0; i < n_topics; i++) {
      NimDrill drill = topics[i].drills[place];

      if (is_in_topic (&topics[i], topic) && drill.id != NULL && drill.least_level <= level &&
          nim_question_can_ask (&drill)) {
        drill = adapt_drill (&topics[i], drill);
        g_array_append_val (drills, drill);
      }
    }
  }

  return drills;
}

static gboolean
has_trivial_rows (const NimPosition *position)
{
  for (guint row = 0; row < position->n_rows; row++) {
    if (position->rows[row] == 0 &&
        !nim_position_get_rule (position, row)->klass->rows_form_one_game)
      return TRUE;
  }

  return nim_position_get_longest_row (position) <= 1 && !nim_sites_are_in (position);
}

static gboolean
has_trivial_moves (const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };
  guint count = 0;

  for (; count < MOVES_TRIED && nim_move_iter_next (&iter); count++) {
    g_autoptr (NimPosition) after = nim_move_dup_result (iter.move, position);

    if (nim_position_is_over (after))
      return TRUE;
  }

  return count < 2;
}

gboolean
nim_paper_drills_is_trivial (const NimPosition *position)
{
  return has_trivial_rows (position) || nim_position_is_over (position) ||
         (nim_position_find_lone_part (position) != NULL && has_trivial_moves (position));
}

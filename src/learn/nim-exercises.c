#include "learn/nim-exercises.h"

#include "base/nim-random.h"
#include "learn/nim-attempt-private.h"
#include "learn/nim-task-reader.h"

#define CANDIDATES 6
#define CANDIDATES_WITH_A_FOCUS 60

/* Half of these are lost, which few random positions are. */
static char *
invent_rows (int count, int longest, GRand *random)
{
  GString *text = g_string_new (NULL);
  int sum = 0;

  for (int i = 0; i < count; i++) {
    int size = i == count - 1 && sum > 0 && g_rand_boolean (random)
                   ? sum
                   : nim_random_between (random, 1, longest);

    g_string_append_printf (text, "%d ", size);
    sum ^= size;
  }

  return g_string_free (text, FALSE);
}

static char *
invent_nim (guint level, GRand *random)
{
  static const int longest[NIM_LEVELS] = { 5, 7, 15, 23 };

  return invent_rows (level == 0 ? nim_random_between (random, 2, 3)
                                 : nim_random_between (random, 3, 2 + (int) level),
                      longest[level], random);
}

static char *
invent_misere (guint level, GRand *random)
{
  GString *text = g_string_new ("misere ");
  int long_rows =
      nim_random_between (random, level == NIM_LEVELS - 1 ? 1 : 0, level < 2 ? 1 : (int) level);

  for (int i = nim_random_between (random, 2, 4 - long_rows / 2); i > 0; i--)
    g_string_append (text,
                     level > 0 && i > 1 && nim_random_between (random, 0, 2) == 0 ? "0 " : "1 ");
  for (int i = 0; i < long_rows; i++)
    g_string_append_printf (text, "%d ", nim_random_between (random, 2, 4 + 2 * (int) level));

  return g_string_free (text, FALSE);
}

static const char *
pick_set (guint level, GRand *random)
{
  static const char *const sets[] = {
    "1,2", "1,2,3", "1,3", "2,3", "1,4", "1,2,4", "1,3,4", "2,5"
  };

  return sets[nim_random_between (random, level < 2 ? 0 : 2, 2 * (int) level + 1)];
}

static char *
invent_row (guint level, GRand *random)
{
  const char *set = pick_set (level, random);

  return g_strdup_printf ("sub{%s}(%d)", set,
                          nim_random_between (random, 3 + (int) level, 6 + 2 * (int) level));
}

static char *
invent_sum (guint level, GRand *random)
{
  g_autofree char *first = invent_row (level, random);
  g_autofree char *second = level == NIM_LEVELS - 1 ? invent_row (0, random) : g_strdup ("");
  g_autofree char *rows = invent_rows (level == 0 ? 1 : 2, level < 2 ? 3 : 7, random);

  return g_strdup_printf ("%s + %s + nim(%s)", first, second, rows);
}

static char *
invent_term (const char *rule, int count, int least, int longest, GRand *random)
{
  GString *text = g_string_new (rule);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%c%d", i == 0 ? '(' : ',',
                            nim_random_between (random, least, longest));
  g_string_append_c (text, ')');

  return g_string_free (text, FALSE);
}

static char *
invent_kayles (guint level, GRand *random)
{
  return invent_term ("kayles", level < 2 ? 2 : 3, 1, 6 + (int) level, random);
}

static char *
invent_kayles_row (guint level, GRand *random)
{
  return invent_term ("kayles", 1, 3 + (int) level, 6 + (int) level, random);
}

static char *
invent_staircase (guint level, GRand *random)
{
  return invent_term ("staircase", MIN (3 + (int) level, 5), 1, level < 3 ? 5 : 7, random);
}

static char *
invent_wythoff (guint level, GRand *random)
{
  return invent_term ("wythoff", 2, 1 + (int) level, 7 + 4 * (int) level, random);
}

static char *
invent_moore (guint level, GRand *random)
{
  int count = level == 0 ? nim_random_between (random, 3, 4) : MAX (2 + (int) level, 4);

  return invent_term ("moore{2}", count, 1, level < 2 ? 3 + (int) level : 7, random);
}

static char *
invent_fibonacci (guint level, GRand *random)
{
  return invent_term ("fibonacci", 1, 6 + 4 * (int) level, 15 + 6 * (int) level, random);
}

/* Fibonacci Nim in the middle of a game, when the last move limits the next. */
static char *
invent_limited (guint level, GRand *random)
{
  g_autofree char *rule = g_strdup_printf ("fibonacci{%d}", 2 * nim_random_between (random, 1, 2));

  return invent_term (rule, 1, 5 + 4 * (int) level, 13 + 6 * (int) level, random);
}

static const NimTopic topics[] = {
  { "who-wins", N_ ("Who Wins"), "pairing-off", { { "judge", "judge", NULL, 0, invent_nim } } },
  { "nim-sums", N_ ("Nim-Sums"), "nim-sum", { { "sum", "number", "value", 0, invent_nim } } },
  { "winning-moves",
    N_ ("Winning Moves"),
    "winning-move",
    { { "move", "move", NULL, 0, invent_nim },
      { "all-moves", "all-moves", NULL, 2, invent_nim } } },
  { "misere",
    N_ ("Misère"),
    "misere",
    { { "judge", "judge", NULL, 0, invent_misere }, { "move", "move", NULL, 0, invent_misere } } },
  { "mex",
    N_ ("Mex"),
    "mex",
    { { "value", "number", "value", 0, invent_row },
      { "period", "number", "period", 1, invent_row } } },
  { "mixed-sums",
    N_ ("Mixed Sums"),
    "adding-games",
    { { "judge", "judge", NULL, 0, invent_sum },
      { "move", "move", NULL, 0, invent_sum },
      { "all-moves", "all-moves", NULL, 1, invent_sum } } },
  { "splitting",
    N_ ("Splitting Rows"),
    "splitting-rows",
    { { "judge", "judge", NULL, 0, invent_kayles, TRUE },
      { "move", "move", NULL, 0, invent_kayles },
      { "value", "number", "value", 1, invent_kayles_row } } },
  { "staircase",
    N_ ("Staircase"),
    "staircase",
    { { "judge", "judge", NULL, 0, invent_staircase, TRUE },
      { "move", "move", NULL, 0, invent_staircase },
      { "all-moves", "all-moves", NULL, 2, invent_staircase } } },
  { "wythoff",
    N_ ("Wythoff’s game"),
    "wythoff",
    { { "judge", "judge", NULL, 0, invent_wythoff, TRUE },
      { "move", "move", NULL, 0, invent_wythoff },
      { "all-moves", "all-moves", NULL, 2, invent_wythoff } } },
  { "moore",
    N_ ("Moore’s Nim"),
    "moore",
    { { "judge", "judge", NULL, 0, invent_moore, TRUE },
      { "move", "move", NULL, 0, invent_moore } } },
  { "fibonacci",
    N_ ("Fibonacci Nim"),
    "fibonacci",
    { { "move", "move", NULL, 0, invent_fibonacci },
      { "judge", "judge", NULL, 2, invent_limited, TRUE } } },
};

const NimTopic *
nim_topics_list (guint *n_topics)
{
  *n_topics = G_N_ELEMENTS (topics);
  return topics;
}

/* NULL for a position that does not suit the drill, such as a lost one for a move. */
static NimTask *
read_task (const NimDrill *drill, const char *position)
{
  g_autoptr (NimXml) element = nim_xml_new (
      drill->element, (const char *[]){ "position", position, drill->ask != NULL ? "ask" : NULL,
                                        drill->ask, NULL });

  return nim_task_read (element, NIM_LESSON_LEVEL_NIM_SUM, NULL);
}

typedef struct {
  char *position;
  NimOutcome outcome; /* Unknown if it does not suit the drill. */
  gboolean is_rated;
  guint rating;
} Candidate;

static void
free_candidate (gpointer candidate)
{
  g_free (((Candidate *) candidate)->position);
  g_free (candidate);
}

GHashTable *
nim_drill_memo_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_candidate);
}

static Candidate *
examine (const NimDrill *drill, const char *position, GHashTable *memo)
{
  g_autofree char *key = g_strjoin (" ", drill->element, position, drill->ask, NULL);
  Candidate *candidate = g_hash_table_lookup (memo, key);

  if (candidate == NULL) {
    g_autoptr (NimTask) task = read_task (drill, position);

    candidate = g_new0 (Candidate, 1);
    candidate->position = g_strdup (position);
    candidate->outcome = task != NULL ? nim_task_judge_start (task) : NIM_OUTCOME_UNKNOWN;
    g_hash_table_insert (memo, g_steal_pointer (&key), candidate);
  }

  return candidate;
}

static Candidate *
invent_candidate (const NimDrill *drill, guint level, GRand *random, GHashTable *memo)
{
  NimOutcome wanted =
      drill->balanced && g_rand_boolean (random) ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;

  while (TRUE) {
    g_autofree char *position = drill->invent (level, random);
    Candidate *candidate = examine (drill, position, memo);

    if (drill->balanced ? candidate->outcome == wanted : candidate->outcome != NIM_OUTCOME_UNKNOWN)
      return candidate;
  }
}

/* One point for each mistake that the task shows up, and more than all the others for @focus. */
static guint
rate (Candidate *candidate, const NimDrill *drill, const NimMistake *focus)
{
  if (!candidate->is_rated) {
    g_autoptr (NimTask) task = read_task (drill, candidate->position);
    g_autoptr (NimAttempt) attempt = nim_attempt_new (task);
    NimMistakes exposed = nim_attempt_find_exposed_mistakes (attempt);

    candidate->rating = (guint) __builtin_popcount (exposed) +
                        (focus != NULL && (exposed & focus->flag) != 0 ? G_MAXUINT8 : 0);
    candidate->is_rated = TRUE;
  }

  return candidate->rating;
}

NimTask *
nim_drill_new_task (const NimDrill *self, guint level, const NimMistake *focus, GRand *random,
                    GHashTable *shared_memo)
{
  g_autoptr (GHashTable) memo =
      shared_memo != NULL ? g_hash_table_ref (shared_memo) : nim_drill_memo_new ();
  Candidate *best = invent_candidate (self, level, random, memo);

  for (int i = 1; i < (focus != NULL ? CANDIDATES_WITH_A_FOCUS : CANDIDATES); i++) {
    Candidate *other = invent_candidate (self, level, random, memo);
    /* Won positions show up the most mistakes, so going by rating alone would make "win" always
     * the answer. The first candidate therefore settles who wins. */
    gboolean same_answer = focus != NULL || other->outcome == best->outcome;

    if (same_answer && rate (other, self, focus) > rate (best, self, focus))
      best = other;
  }

  return read_task (self, best->position);
}

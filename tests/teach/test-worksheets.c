/* Makes many sets of worksheets, and marks their answer grids by brute force. */

#include "game/nim-sites.h"
#include "support/sample.h"
#include "teach/deck/nim-deck.h"
#include "teach/worksheet/nim-worksheets.h"

#define CLASS 30U
#define SEEDS 3U

static NimQuestion *
get_question (const NimWorksheets *set, guint sheet, guint place)
{
  return ((NimSheet *) set->sheets->pdata[sheet])->questions->pdata[place];
}

static NimWorksheets *
make (NimPlan plan)
{
  g_autoptr (GError) error = NULL;
  NimWorksheets *set = nim_worksheets_new (&plan, NULL, &error);

  g_assert_no_error (error);
  return set;
}

/* Sheets with one question, on @position. @text and @question may be NULL. */
static NimWorksheets *
make_from_slide (const char *position, const char *text, const char *question, guint copies)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (NimSlide) bare = nim_slide_new_from_text (position, NIM_MAX_ROWS_ON_BOARD);

  g_ptr_array_add (slides, nim_slide_with_text (bare, text != NULL ? text : "",
                                                question != NULL ? question : ""));
  return make ((NimPlan){ slides, .copies = copies, .seed = 7 });
}

/* Reads a move as a marker would, and plays it. */
static void
play_shorthand (BruteGame *game, const NimPosition *position, const char *shorthand)
{
  g_autoptr (GString) move = g_string_new (shorthand);

  if (shorthand[1] == ':') {
    guint64 left = g_ascii_strtoull (shorthand + 2, NULL, 10);
    guint64 right = g_ascii_strtoull (strchr (shorthand, '+') + 1, NULL, 10);

    g_string_printf (move, "%c-%u@%u", shorthand[0],
                     (guint) (position->rows[shorthand[0] - 'A'] - left - right), (guint) left);
  }
  g_string_replace (move, "−", "-", 0);
  g_string_replace (move, "&", ",", 0);
  assert_in (position, brute_play (game, move->str));
}

static void
check_moves (const NimQuestion *question, const BruteGame *game)
{
  const NimPosition *position = question->frame->position;
  const char *list =
      question->short_answer + (g_str_has_prefix (question->short_answer, "win: ") ? 5 : 0);
  g_auto (GStrv) moves = g_regex_split_simple (", | or ", list, 0, 0);

  assert_in (position, g_strv_length (moves) == brute_count_winning (game));
  assert_in (position, g_strv_length (moves) <= NIM_MAX_MOVES_ASKED_FOR ||
                           strstr (question->text, "Find a winning move") != NULL);
  for (char **move = moves; *move != NULL && !nim_sites_are_in (position); move++) {
    BruteGame after = *game;

    play_shorthand (&after, position, *move);
    assert_in (position, !brute_wins (&after));
  }
}

/* Returns whether the player to move wins. */
static gboolean
check_answer (const NimQuestion *question)
{
  const NimPosition *position = question->frame->position;
  BruteGame game = sample_to_brute (position);
  gboolean wins = brute_wins (&game);

  if (question->kind == NIM_QUESTION_VALUE)
    assert_in (position, g_str_equal (question->short_answer, NIM_NUMBER (brute_value (&game))));
  else if (question->kind == NIM_QUESTION_WHO_WINS ||
           (!wins && question->kind != NIM_QUESTION_PERIOD))
    assert_in (position, g_str_equal (question->short_answer, wins ? "win" : "trap"));
  else if (question->kind != NIM_QUESTION_PERIOD && (question->signs & NIM_SIGN_ROWS) == 0)
    check_moves (question, &game);
  return wins;
}

static void
check_not_trivial (const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };
  guint n_moves = 0;

  for (guint row = 0; row < position->n_rows && !nim_sites_are_in (position); row++)
    assert_in (position, position->rows[row] > 0 && nim_position_get_longest_row (position) > 1);
  for (; nim_move_iter_next (&iter); n_moves++) {
    g_autoptr (NimPosition) after = nim_move_dup_result (iter.move, position);

    assert_in (position, !nim_position_is_over (after));
  }
  assert_in (position, n_moves > 1);
}

/* How many sheets have the commonest question in @place. */
static guint
count_commonest (const NimWorksheets *set, guint place)
{
  guint most = 0;

  for (guint i = 0; i < set->sheets->len; i++) {
    guint count = 0;

    for (guint j = i; j < set->sheets->len; j++)
      count += g_str_equal (get_question (set, i, place)->identity,
                            get_question (set, j, place)->identity)
                   ? 1
                   : 0;
    most = MAX (most, count);
  }

  return most;
}

static void
test_topic (gconstpointer topic)
{
  for (guint seed = 0; seed < SEEDS * NIM_LEVELS; seed++) {
    guint level = seed % NIM_LEVELS;
    g_autoptr (NimWorksheets) set =
        make ((NimPlan){ NULL, topic, level, .copies = 2, .seed = seed });

    for (guint i = 0; i < 2 * NIM_DEFAULT_QUESTIONS; i++) {
      const NimQuestion *question = get_question (set, i % 2, i / 2);

      check_not_trivial (question->frame->position);
      for (guint place = 0; place < i / 2; place++)
        g_assert_cmpstr (get_question (set, i % 2, place)->identity, !=, question->identity);
      if (level < 2)
        check_answer (question);
    }
  }
}

static void
test_a_class_shares_no_question (void)
{
  g_autoptr (NimWorksheets) set =
      make ((NimPlan){ NULL, "all", NIM_DEFAULT_LEVEL, .copies = CLASS, .seed = 7 });

  for (guint place = 0; place < NIM_DEFAULT_QUESTIONS; place++) {
    g_assert_cmpuint (count_commonest (set, place), ==, 1);
    for (guint sheet = 0; sheet < CLASS; sheet++)
      check_not_trivial (get_question (set, sheet, place)->frame->position);
  }
}

static void
test_variants_have_both_winners (void)
{
  static const char *const positions[] = { "3 4 5",           "1 2 3",          "6 6",
                                           "misere 1 3 5",    "kayles(4,7)",    "wythoff(3,5)",
                                           "nimble(1,4,4,5)", "turtles(THHTH)", "chomp(4,4,2)" };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimWorksheets) set = make_from_slide (positions[i], NULL, NULL, 12);
    guint n_won = 0;

    for (guint sheet = 0; sheet < set->sheets->len; sheet++)
      n_won += check_answer (get_question (set, sheet, 0)) ? 1 : 0;
    assert_in (get_question (set, 0, 0)->frame->position,
               n_won > 1 && n_won < set->sheets->len - 1);
  }
}

static void
test_own_words_stay_true (void)
{
  static const char *const bound[][2] = {
    { "Every row is short.", NULL },
    { NULL, "Why does taking 2 win?" },
    { NULL, "Why is row B no use?" },
    { NULL, "There are twelve moves. Which one wins?" },
    { NULL, "Why does taking two from the top row win?" },
    { NULL, "Why play A?" },
    { NULL, "Which row is a trap?" },
    { NULL, "Why is every move winning?" },
    { "There is nothing to copy.", "Who wins?" },
    { NULL, "Warum gewinnt der erste Spieler?" },
  };
  g_autoptr (NimWorksheets) varied =
      make_from_slide ("3 5 7", NULL, "Find all three winning moves.", CLASS);

  g_assert_cmpuint (count_commonest (varied, 0), <, 4);
  for (guint sheet = 0; sheet < CLASS; sheet++) {
    BruteGame game = sample_to_brute (get_question (varied, sheet, 0)->frame->position);

    g_assert_cmpstr (get_question (varied, sheet, 0)->text, ==, "Find all three winning moves.");
    g_assert_cmpuint (brute_count_winning (&game), ==, 3);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (bound); i++) {
    g_autoptr (NimWorksheets) set = make_from_slide ("3 4 5", bound[i][0], bound[i][1], 2);
    g_autofree char *remark = nim_worksheets_dup_remark (set);

    assert_position (get_question (set, 1, 0)->frame->position, "nim(3,4,5)");
    g_assert_cmpstr (get_question (set, 1, 0)->preface, ==, bound[i][0]);
    g_assert_nonnull (remark);
  }
}

static guint
count_wins (const NimWorksheets *set)
{
  guint n_won = 0;

  for (guint sheet = 0; sheet < set->sheets->len; sheet++) {
    BruteGame game = sample_to_brute (get_question (set, sheet, 0)->frame->position);

    n_won += brute_count_winning (&game) > 0 ? 1 : 0;
  }

  return n_won;
}

static void
test_only_open_questions_change_winner (void)
{
  static const struct {
    const char *text;
    const char *question;
    gboolean is_open;
  } cases[] = {
    { NULL, "Who wins, and why?", TRUE },
    { NULL, "Can the first player force a win? Justify your answer.", TRUE },
    { "It’s your turn.", "Can you leave a trap?", TRUE },
    { NULL, "Play this with a friend. Would you rather go first or second?", TRUE },
    { NULL, "Is there a winning move?", TRUE },
    { NULL, "Find the nim-sum.", TRUE },
    { NULL, "Juega con un compañero. ¿Es una trampa?", TRUE },
    { NULL, "Это P-позиция или N-позиция?", TRUE },
    { NULL, "Which row would you play in?", FALSE },
    { NULL, "You go first. What would you take?", FALSE },
    { NULL, "Why can you win?", FALSE },
    { "You can win.", NULL, FALSE },
    { "The first player wins.", "Can you win?", FALSE },
    { NULL, "Вы ходите первым. Что возьмёте?", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimWorksheets) set =
        make_from_slide ("3 4 5", cases[i].text, cases[i].question, CLASS);
    guint n_won = count_wins (set);

    if (count_commonest (set, 0) > 2 ||
        (cases[i].is_open ? n_won < CLASS / 4 || n_won > CLASS * 3 / 4 : n_won < CLASS))
      g_test_fail_printf ("Case %zu has %u wins, or repeats itself", i, n_won);
  }
}

static void
test_small_games_are_spread (void)
{
  static const char *const positions[] = { "1 1", "1 2 3", "misere 1 1 1", "kayles(3)" };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autofree char *deck = g_strdup_printf ("%s\n7 10 12\n", positions[i]);
    g_autoptr (NimDeck) parsed = nim_deck_parse (deck, NIM_MAX_ROWS_ON_BOARD, NULL);
    g_autoptr (NimWorksheets) set = make ((NimPlan){ parsed->slides, .copies = CLASS, .seed = 7 });

    assert_in (get_question (set, 0, 0)->frame->position, count_commonest (set, 0) <= 2);
  }
}

static void
test_shorthand (void)
{
  static const char *const cases[][2] = {
    { "1 1 1 1 1 1 1 4 4 2 2", "win: A…G−1" },
    { "wythoff(4,6)", "win: A−1&B−1" },
    { "kayles(3)", "win: A:1+1" },
    { "nimble(2,5)", "win: 5–2" },
    { "silver-dollar(2,6)", "win: 6–3" },
    { "graph{a>b,a>c,c>d}(a,c)", "win: a–c" },
    { "ruler(THHH)", "win: (2\u00a03\u00a04)" },
    { "chomp(3,3)", "win: [2,3]" },
    { "nim(1) + nimble(3)", "win: B:3–1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimWorksheets) set = make_from_slide (cases[i][0], NULL, NULL, 1);
    g_autoptr (GString) answer = g_string_new (get_question (set, 0, 0)->short_answer);

    g_string_replace (answer, "\u2060", "", 0);
    g_assert_cmpstr (answer->str, ==, cases[i][1]);
  }
}

static void
test_many_moves_ask_for_one (void)
{
  g_autoptr (NimWorksheets) set = make_from_slide ("moore{2}(7,7,7,7)", NULL, NULL, 1);
  g_autoptr (NimWorksheets) rows =
      make_from_slide ("1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 2 1", NULL, NULL, 1);

  check_answer (get_question (set, 0, 0));
  g_assert_cmpint (get_question (rows, 0, 0)->kind, ==, NIM_QUESTION_WHO_AND_ONE_MOVE);
  g_assert_cmpstr (get_question (rows, 0, 0)->short_answer, ==, "win: A…\u2060Z−1 or AB−1");
}

/* Two moves from 3 3 1 lead to one node. */
static void
test_a_graph_is_answered_by_its_nodes (void)
{
  static const char *const cases[][3] = {
    { "3 4 5", "Move to (1, 4, 5)", "win: →\u00a0(1, 4, 5)" },
    { "3 3 1", "Move to (1, 2, 3)\nMove to (3, 3)", "win: →\u00a0(1, 2, 3), (3, 3)" },
    { "1 2 3", "There is no winning move.", "trap" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
    g_autoptr (NimWorksheets) set = NULL;

    g_ptr_array_add (slides, nim_slide_new_of_kind (NIM_SLIDE_GRAPH, cases[i][0], NULL));
    set = make ((NimPlan){ slides, .copies = 1, .seed = 7 });
    g_assert_cmpstr (get_question (set, 0, 0)->moves, ==, cases[i][1]);
    g_assert_cmpstr (get_question (set, 0, 0)->short_answer, ==, cases[i][2]);
    g_assert_false (g_regex_match_simple ("[Rr]ow [A-C]", get_question (set, 0, 0)->working, 0, 0));
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) topics = nim_worksheet_topics_list ();

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < topics->len; i++) {
    const char *id = g_array_index (topics, NimWorksheetTopic, i).id;
    g_autofree char *path = g_strconcat ("/worksheets/topic/", id, NULL);

    g_test_add_data_func (path, id, test_topic);
  }
  g_test_add_func ("/worksheets/a-class-shares-no-question", test_a_class_shares_no_question);
  g_test_add_func ("/worksheets/variants-have-both-winners", test_variants_have_both_winners);
  g_test_add_func ("/worksheets/own-words-stay-true", test_own_words_stay_true);
  g_test_add_func ("/worksheets/only-open-questions-change-winner",
                   test_only_open_questions_change_winner);
  g_test_add_func ("/worksheets/small-games-are-spread", test_small_games_are_spread);
  g_test_add_func ("/worksheets/shorthand", test_shorthand);
  g_test_add_func ("/worksheets/many-moves-ask-for-one", test_many_moves_ask_for_one);
  g_test_add_func ("/worksheets/graph", test_a_graph_is_answered_by_its_nodes);
  return g_test_run ();
}

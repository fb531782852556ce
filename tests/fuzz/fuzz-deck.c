/* Saving loses no slide and no word, and saving again changes nothing. */

#include "base/nim-file.h"
#include "base/nim-scripts.h"
#include "fuzz/fuzz.h"
#include "teach/deck/nim-deck.h"

static void
assert_same (const NimSlide *a, const NimSlide *b)
{
  g_autofree char *text = nim_slide_dup_typed_text (a);
  g_autofree char *text_again = nim_slide_dup_typed_text (b);

  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpstr (text, ==, text_again);
  g_assert_cmpstr (nim_slide_get_question (a), ==, nim_slide_get_question (b));
  g_assert_cmpstr (a->title, ==, b->title);
  g_assert_cmpstr (a->note, ==, b->note);
  g_assert_cmpint (a->position != NULL, ==, b->position != NULL);
  g_assert_true (a->position == NULL || nim_position_equal (a->position, b->position));
  g_assert_cmpuint (a->played, ==, b->played);
  g_assert_cmpint (a->reveal, ==, b->reveal);
}

/* Whatever is typed, the only tags are those of scripts, and they nest. */
static void
assert_only_text (const NimSlide *slide)
{
  static const GMarkupParser parser = { 0 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autoptr (GPtrArray) faults = nim_slide_list_faults (slide);
  g_autofree char *text = nim_slide_dup_text (slide);
  g_autofree char *markup = nim_scripts_dup_markup (text != NULL ? text : "");
  g_autofree char *whole = g_strconcat ("<p>", markup, "</p>", NULL);

  g_assert_false (g_regex_match_simple ("<(?!/?su[bp]>)", markup, 0, 0));
  g_assert_true (g_markup_parse_context_parse (context, whole, -1, NULL));
  for (guint i = 0; i < faults->len; i++)
    assert_refusal (((NimParagraph *) faults->pdata[i])->problem);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = nim_stream_read_text (stream, &error);
  g_autoptr (NimDeck) deck = text != NULL ? nim_deck_parse (text, 40, &error) : NULL;
  g_autoptr (NimDeck) again = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *saved_again = NULL;

  if (deck == NULL) {
    assert_refusal (error);
    return 0;
  }

  saved = nim_deck_to_string (deck);
  again = nim_deck_parse (saved, 40, &error);
  g_assert_no_error (error);
  saved_again = nim_deck_to_string (again);
  g_assert_cmpstr (saved_again, ==, saved);

  g_assert_cmpuint (again->slides->len, ==, deck->slides->len);
  for (guint i = 0; i < deck->slides->len; i++) {
    const NimSlide *slide = deck->slides->pdata[i];

    assert_same (slide, again->slides->pdata[i]);
    assert_only_text (slide);
    if (slide->problem != NULL) {
      assert_refusal (slide->problem);
      assert_within (slide->where, slide->typed);
    }
  }

  return 0;
}

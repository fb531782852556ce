#include "base/nim-math.h"
#include "base/nim-scripts.h"

/* The markup of @typed, with ordinary spaces. */
static char *
dup_markup (const char *typed)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *plain = nim_math_dup_plain (typed, NULL, &error);
  GString *markup = g_string_new (NULL);
  g_autofree char *marked = NULL;

  g_assert_no_error (error);
  marked = nim_scripts_dup_markup (plain);
  g_string_replace (g_string_append (markup, marked), "\u00a0", " ", 0);
  return g_string_free (markup, FALSE);
}

static void
test_formulas (void)
{
  static const char *const cases[][2] = {
    { "$a_1 \\oplus \\dots \\oplus a_n = 0$", "a<sub>1</sub> ⊕ … ⊕ a<sub>n</sub> = 0" },
    { "$a\\oplus b\\le a+b<2^{m+1}$", "a ⊕ b ≤ a + b &lt; 2<sup>m+1</sup>" },
    { "$2^{k_1} + 2^{2^n}$", "2<sup>k<sub>1</sub></sup> + 2<sup>2<sup>n</sup></sup>" },
    { "$x_{b,C}^2$ $2^10$", "x<sub>b,C</sub><sup>2</sup> 2<sup>1</sup>0" },
    { "$\\bigoplus_{i<n} a_i'$", "⨁<sub>i&lt;n</sub> a<sub>i</sub>′" },
    { "$g(n)=\\operatorname{mex}\\{g(n-1),-2\\}$", "g(n) = mex{g(n − 1), −2}" },
    { "$x = -1$, $n\\equiv 0\\pmod{k+1}$", "x = −1, n ≡ 0 (mod k + 1)" },
    { "$$\\frac{1+\\sqrt5}{2} \\notin \\mathbb N$$", "(1 + √5)/2 ∉ ℕ" },
    { "$a \\not= b \\text{ if } *2$", "a ≠ b if *2" },
    { "$\\left\\lfloor n\\phi \\right\\rfloor$", "⌊nφ⌋" },
    { "$ a $ and $x_\\mathrm{old}$", "a and x<sub>old</sub>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *markup = dup_markup (cases[i][0]);

    g_assert_cmpstr (markup, ==, cases[i][1]);
  }
}

static void
test_text_stays_text (void)
{
  static const char *const cases[][2] = {
    { "Win $5", "Win $5" },
    { "$5 or $6", "$5 or $6" },
    { "5$ or 6$", "5$ or 6$" },
    { "$5 if $n$ is odd", "$5 if n is odd" },
    { "US$ 5", "US$ 5" },
    { "$a_1$ costs 5 $", "a<sub>1</sub> costs 5 $" },
    { "\\$a\\$ \\oplus a_1 x^(2)", "$a$ \\oplus a_1 x^(2)" },
    { "<b>&amp; $\\text{<i>}$", "&lt;b&gt;&amp;amp; &lt;i&gt;" },
    { "^\u2060(never closed", "<sup>never closed</sup>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *markup = dup_markup (cases[i][0]);

    g_assert_cmpstr (markup, ==, cases[i][1]);
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "$\\input{secrets}$", "know \\input" },
    { "$\\mathbb{x}$", "know \\mathbb{x}" },
    { "$a^$", "missing after ^" },
    { "$\\frac{1}$", "missing after \\frac" },
    { "$a_{1$", "never closed" },
    { "Let $n be odd", "at each end" },
    { "Let n$ be odd", "at each end" },
    { "$3 \\oplus 5 is 6", "at each end" },
    { "$a$ is 2^3$", "at each end" },
    { "$$a \\le b$", "at each end" },
    { "$a}$", "no { before" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (nim_math_dup_plain (cases[i][0], NULL, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static void
test_each_kind_of_part_may_go_16_deep (void)
{
  static const char *const parts[][2] = {
    { "{", "}" },      { "x^{", "}" },        { "x_{", "}" },       { "\\sqrt{", "}" },
    { "\\sqrt ", "" }, { "\\frac{1}{", "}" }, { "\\mathrm{", "}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++) {
    g_autoptr (GString) formula = g_string_new ("a");

    for (guint depth = 1; depth <= 17; depth++) {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;
      g_autofree char *plain = NULL;

      g_string_append (g_string_prepend (formula, parts[i][0]), parts[i][1]);
      text = g_strconcat ("$", formula->str, "$", NULL);
      plain = nim_math_dup_plain (text, NULL, &error);
      g_assert_cmpint (plain != NULL, ==, depth <= 16);
      g_assert_true (plain != NULL || strstr (error->message, "16 deep") != NULL);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/math/formulas", test_formulas);
  g_test_add_func ("/math/text-stays-text", test_text_stays_text);
  g_test_add_func ("/math/refusals", test_refusals);
  g_test_add_func ("/math/depth", test_each_kind_of_part_may_go_16_deep);
  return g_test_run ();
}

model_sources += files(
  'nim-analysis.c',
  'nim-explain-columns.c',
  'nim-explain-hints.c',
  'nim-explain-misere.c',
  'nim-explain-options.c',
  'nim-explain-targets.c',
  'nim-explain-theory.c',
  'nim-explain-values.c',
  'nim-explain.c',
  'nim-misere.c',
  'nim-search.c',
  'nim-solver.c',
)

model_sources += files(
  'nim-explain-columns.c',
  'nim-explain-hints.c',
  'nim-explain-misere.c',
  'nim-explain-moves.c',
  'nim-explain-options.c',
  'nim-explain-search.c',
  'nim-explain-strip.c',
  'nim-explain-targets.c',
  'nim-explain-theory.c',
  'nim-explain-values.c',
  'nim-explain.c',
)

model_sources += files(
  'nim-analysis.c',
  'nim-misere.c',
  'nim-search.c',
  'nim-solver-async.c',
  'nim-solver.c',
)

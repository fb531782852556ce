model_sources += files(
  'nim-analysis.c',
  'nim-graph-search.c',
  'nim-misere.c',
  'nim-options.c',
  'nim-search.c',
  'nim-solver-async.c',
  'nim-solver.c',
)

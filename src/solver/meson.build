model_sources += files(
  'nim-analysis.c',
  'nim-job.c',
  'nim-misere.c',
  'nim-search.c',
  'nim-solver.c',
)

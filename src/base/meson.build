model_sources += files(
  'nim-budget.c',
  'nim-error.c',
  'nim-file-batch.c',
  'nim-file.c',
  'nim-math.c',
  'nim-save.c',
  'nim-scripts.c',
  'nim-setup.c',
  'nim-store.c',
  'nim-text.c',
)

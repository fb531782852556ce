model_sources += files(
  'nim-subtraction-table.c',
)

model_sources += files(
  'nim-budget.c',
  'nim-error.c',
  'nim-file.c',
  'nim-frame.c',
  'nim-move.c',
  'nim-position.c',
  'nim-rule.c',
  'nim-setup.c',
  'nim-step.c',
  'nim-text.c',
)

model_sources += files('nim-premise.c')

drawing_sources += files(
  'nim-answer-csv.c',
  'nim-answer-grid.c',
  'nim-destinations.c',
  'nim-key-pages.c',
  'nim-paper-drills.c',
  'nim-question-picker.c',
  'nim-question.c',
  'nim-sheet-pages.c',
  'nim-sheet-text.c',
  'nim-shorthand.c',
  'nim-variation.c',
  'nim-working.c',
  'nim-worksheets.c',
)

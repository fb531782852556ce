drawing_sources += files(
  'nim-question-picker.c',
  'nim-question.c',
  'nim-sheet-pages.c',
  'nim-worksheets.c',
)

drawing_sources += files(
  'nim-booklet.c',
  'nim-captions.c',
  'nim-export.c',
  'nim-fitted-frame.c',
  'nim-latex-text.c',
  'nim-latex.c',
  'nim-page-source.c',
  'nim-passage.c',
  'nim-strokes-paint.c',
  'nim-strokes-trace.c',
)

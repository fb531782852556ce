drawing_sources += files(
  'nim-booklet.c',
  'nim-captions.c',
  'nim-export.c',
  'nim-latex-text.c',
  'nim-latex.c',
  'nim-page-source.c',
)

drawing_sources += files(
  'nim-booklet.c',
  'nim-captions.c',
  'nim-decimal.c',
  'nim-export.c',
  'nim-format.c',
  'nim-latex-text.c',
  'nim-latex.c',
  'nim-notebook-pages.c',
  'nim-page-source.c',
  'nim-tikz.c',
)

subdir('handout')

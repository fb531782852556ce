model_sources += files(
  'nim-cut.c',
  'nim-move-words.c',
  'nim-move.c',
  'nim-part.c',
  'nim-position.c',
  'nim-rule.c',
  'nim-sites.c',
)

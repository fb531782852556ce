model_sources += files(
  'nim-move-words.c',
  'nim-move.c',
  'nim-position.c',
  'nim-rule.c',
)

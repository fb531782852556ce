model_sources += files(
  'nim-lexer.c',
  'nim-notation.c',
  'nim-number-set.c',
  'nim-registry.c',
  'nim-rule-nim.c',
  'nim-rule-subtraction.c',
)

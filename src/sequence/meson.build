model_sources += files(
  'nim-octal.c',
  'nim-proof.c',
  'nim-recurrence.c',
  'nim-sequence.c',
  'nim-subtraction.c',
)

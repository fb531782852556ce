model_sources += files(
  'nim-proof.c',
  'nim-recurrence.c',
  'nim-sequence.c',
  'nim-subtraction.c',
)

model_sources += files(
  'nim-diagram.c',
  'nim-frame-marks.c',
  'nim-frame.c',
  'nim-step.c',
)

model_sources += files(
  'nim-cell.c',
  'nim-frame-marks.c',
  'nim-frame.c',
  'nim-grid.c',
  'nim-option.c',
  'nim-step.c',
  'nim-xray.c',
)

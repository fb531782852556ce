model_sources += files(
  'nim-cell.c',
  'nim-diagram.c',
  'nim-frame-marks.c',
  'nim-frame-speech.c',
  'nim-frame.c',
  'nim-graph-words.c',
  'nim-graph.c',
  'nim-grid.c',
  'nim-handwork.c',
  'nim-option.c',
  'nim-step.c',
  'nim-xray.c',
)

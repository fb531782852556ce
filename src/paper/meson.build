render_sources += files(
  'nim-canvas.c',
  'nim-outbox.c',
)

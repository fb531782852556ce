render_sources += files(
  'nim-layout.c',
  'nim-match-art.c',
  'nim-paint-row.c',
  'nim-paint-strip.c',
  'nim-paint-table.c',
  'nim-paint.c',
  'nim-palette.c',
  'nim-pen.c',
  'nim-row-shape.c',
)

render_sources += files(
  'nim-cue.c',
  'nim-document.c',
  'nim-paint-grid.c',
  'nim-ready-decks.c',
  'nim-screen.c',
  'nim-talk-screens.c',
  'nim-talk.c',
)

render_sources += files(
  'nim-cue.c',
  'nim-document.c',
  'nim-grid-picture.c',
  'nim-ready-decks.c',
  'nim-screen.c',
  'nim-talk-screens.c',
  'nim-talk.c',
)

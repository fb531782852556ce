drawing_sources += files(
  'nim-cue.c',
  'nim-lesson-run.c',
  'nim-screen.c',
  'nim-talk-screens.c',
  'nim-talk.c',
)

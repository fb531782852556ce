drawing_sources += files(
  'nim-cue.c',
  'nim-debrief.c',
  'nim-lesson-run.c',
  'nim-overflow.c',
  'nim-screen.c',
  'nim-script.c',
  'nim-stills.c',
  'nim-talk-room.c',
  'nim-talk-screens.c',
  'nim-talk.c',
  'nim-vote.c',
)

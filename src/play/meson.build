model_sources += files(
  'nim-computer.c',
  'nim-game-file.c',
  'nim-game.c',
  'nim-job.c',
  'nim-opponent.c',
  'nim-presets.c',
  'nim-review.c',
  'nim-session-scene.c',
  'nim-session.c',
  'nim-store.c',
  'nim-wording.c',
)

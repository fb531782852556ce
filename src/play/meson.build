model_sources += files(
  'nim-game-file.c',
  'nim-game.c',
  'nim-opponent.c',
  'nim-presets.c',
  'nim-review.c',
  'nim-store.c',
)

model_sources += files(
  'nim-computer.c',
  'nim-edit.c',
  'nim-game-file.c',
  'nim-game.c',
  'nim-hand.c',
  'nim-move-log.c',
  'nim-opponent.c',
  'nim-play-state-view.c',
  'nim-play-state.c',
  'nim-presets.c',
  'nim-review.c',
  'nim-wording.c',
)

model_sources += files(
  'nim-board-state-computer.c',
  'nim-board-state.c',
  'nim-edit.c',
  'nim-ending.c',
  'nim-game-file.c',
  'nim-game.c',
  'nim-graph-walk.c',
  'nim-hand.c',
  'nim-insight.c',
  'nim-move-log.c',
  'nim-opponent.c',
  'nim-play-state-drafts.c',
  'nim-play-state-help.c',
  'nim-play-state-table.c',
  'nim-play-state-view.c',
  'nim-play-state.c',
  'nim-review.c',
  'nim-round.c',
  'nim-site-hand.c',
  'nim-wording.c',
)

subdir('games')

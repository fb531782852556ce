model_sources += files(
  'nim-explore-options.c',
  'nim-explore-state-words.c',
  'nim-explore-state.c',
  'nim-value-buffer.c',
)

model_sources += files(
  'nim-explore-state.c',
  'nim-options.c',
)

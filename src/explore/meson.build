model_sources += files(
  'nim-explore-options.c',
  'nim-explore-state.c',
)

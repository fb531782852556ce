model_sources += files(
  'nim-challenges.c',
  'nim-flame.c',
  'nim-presets.c',
  'nim-recipe.c',
  'nim-record.c',
)

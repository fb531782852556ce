model_sources += files('nim-challenges.c', 'nim-presets.c', 'nim-recipe.c', 'nim-record.c')

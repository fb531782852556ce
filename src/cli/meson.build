cli_sources = files(
  'main.c',
  'nim-cli-figure.c',
  'nim-cli-input.c',
  'nim-cli-json.c',
  'nim-cli-lessons.c',
  'nim-cli-solve.c',
  'nim-cli-text.c',
  'nim-cli-values.c',
  'nim-cli.c',
)

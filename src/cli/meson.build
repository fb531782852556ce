cli_sources = files(
  'main.c',
  'nim-cli-export.c',
  'nim-cli-frame.c',
  'nim-cli-input.c',
  'nim-cli-json.c',
  'nim-cli-lessons.c',
  'nim-cli-output.c',
  'nim-cli-solve.c',
  'nim-cli-text.c',
  'nim-cli-values.c',
  'nim-cli-worksheet.c',
  'nim-cli.c',
)

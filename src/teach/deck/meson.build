model_sources += files(
  'import/nim-columns-row.c',
  'import/nim-columns.c',
  'import/nim-csv.c',
  'import/nim-import.c',
  'nim-deck-reader.c',
  'nim-deck.c',
  'nim-document-file.c',
  'nim-document.c',
  'nim-line.c',
  'nim-ready-decks.c',
  'nim-slide.c',
)

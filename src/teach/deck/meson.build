model_sources += files(
  'nim-deck-reader.c',
  'nim-deck.c',
  'nim-document.c',
  'nim-lines.c',
  'nim-ready-decks.c',
  'nim-slide.c',
)

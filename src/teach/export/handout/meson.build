drawing_sources += files(
  'nim-handout-html.c',
  'nim-handout-pages.c',
  'nim-handout.c',
  'nim-notebook-html.c',
  'nim-plate.c',
  'nim-svg.c',
  'nim-web-page.c',
)

drawing_sources += gnome.compile_resources(
  'nim-handout-resources',
  'handout.gresource.xml',
  c_name: 'nim_handout',
)

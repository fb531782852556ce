config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('HELPDIR', get_option('prefix') / help_folder)
configure_file(output: 'config.h', configuration: config)

source_root = include_directories('.')

# The model needs neither a display nor cairo. What draws needs cairo and Pango, and still no display.
model_sources = []
drawing_sources = []
foreach folder : ['base', 'game', 'frame', 'sequence', 'rules', 'solver', 'explain']
  subdir(folder)
endforeach
foreach folder : ['draw', 'play', 'learn', 'explore', 'teach']
  subdir(folder)
endforeach

model_sources += gnome.compile_resources(
  'nim-lesson-resources',
  '..' / 'data' / 'lessons' / 'lessons.gresource.xml',
  source_dir: '..' / 'data' / 'lessons',
  c_name: 'nim_lessons',
)

model_sources += gnome.compile_resources(
  'nim-deck-resources',
  '..' / 'data' / 'decks' / 'decks.gresource.xml',
  source_dir: '..' / 'data' / 'decks',
  c_name: 'nim_decks',
)

model_sources += gnome.compile_resources(
  'nim-challenge-resources',
  '..' / 'data' / 'challenges' / 'challenges.gresource.xml',
  source_dir: '..' / 'data' / 'challenges',
  c_name: 'nim_ladder',
)

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, c_pch: 'base/nim-model-pch.h', dependencies: gio_dep),
  include_directories: source_root,
  dependencies: gio_dep,
)

drawing_dep = declare_dependency(
  link_with: static_library(
    'drawing',
    drawing_sources,
    c_pch: 'draw/nim-draw-pch.h',
    dependencies: [model_dep, pangocairo_dep],
  ),
  dependencies: [model_dep, pangocairo_dep, math_dep],
)

subdir('cli')
cli = executable('nimbery-cli', cli_sources, dependencies: [drawing_dep, gio_unix_dep, json_dep], install: true)

subdir('ui')
ui_resources = gnome.compile_resources(
  'nim-resources',
  'ui' / 'nimbery.gresource.xml',
  source_dir: ['ui', '..' / 'data'],
  c_name: 'nim',
)
ui_dep = declare_dependency(
  # Whole, because nothing refers to the resources but their own constructor.
  link_whole: static_library(
    'ui',
    ui_sources,
    ui_resources,
    c_pch: 'ui/nim-ui-pch.h',
    dependencies: [drawing_dep, adwaita_dep, gtk_dep],
  ),
  dependencies: [drawing_dep, adwaita_dep, gtk_dep],
)
app = executable('nimbery', 'ui' / 'main.c', dependencies: ui_dep, install: true)

schema = application_id + '.gschema.xml'
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
# An uninstalled program finds this copy beside itself.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data(
  'icons' / application_id + '.svg',
  install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'scalable' / 'apps',
)

install_data(
  'icons' / application_id + '-symbolic.svg',
  install_dir: get_option('datadir') / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)
install_data(
  'completions' / 'nimbery-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
install_man('man' / 'nimbery.6', 'man' / 'nimbery-cli.1')
install_data(
  'decks' / 'maths-circle.nimbery',
  'decks' / 'nim-lecture.nimbery',
  'decks' / 'sums-of-games.nimbery',
  install_dir: get_option('datadir') / meson.project_name() / 'decks',
)

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_file = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: meson.project_source_root() / 'po',
  data_dirs: '.',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

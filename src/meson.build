config = configuration_data()
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

source_root = include_directories('.')

# Everything that needs neither a display nor cairo.
model_sources = []
foreach folder : ['core', 'sequence', 'rules', 'solver', 'play']
  subdir(folder)
endforeach

model_dep = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: gio_dep),
  include_directories: source_root,
  dependencies: gio_dep,
)

subdir('cli')
cli = executable('nimbery-cli', cli_sources, dependencies: [model_dep, json_dep], install: true)

project(
  'nimbery',
  'c',
  version: '0.2.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'org.nimbery.Nimbery'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# The oldest supported versions are those of Debian 12.
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DG_LOG_DOMAIN="Nimbery"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wno-cast-function-type',
    '-Wconversion',
    '-Wdeclaration-after-statement',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wredundant-decls',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

subdir('data')
subdir('help')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

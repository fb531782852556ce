i18n.gettext(meson.project_name(), preset: 'glib', data_dirs: meson.project_source_root() / 'data')

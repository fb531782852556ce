help_folder = get_option('datadir') / 'help' / 'C' / meson.project_name()
install_subdir('C', install_dir: help_folder, strip_directory: true)

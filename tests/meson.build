test_env = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'NIMBERY_CLI': cli.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
}

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    files(
      'support/brute.c',
      'support/euclid.c',
      'support/figures.c',
      'support/plain-mex.c',
      'support/sample.c',
      'support/scratch.c',
      'support/watcher.c',
    ),
    dependencies: model_dep,
  ),
  include_directories: include_directories('.'),
  dependencies: model_dep,
)

# Whole, because it takes the place of GLib's timers.
rest_dep = declare_dependency(
  link_whole: static_library(
    'rest',
    files('support/clock.c', 'support/load-time.c', 'support/rest.c', 'support/threads.c'),
    dependencies: gio_dep,
  ),
  link_args: '-Wl,--wrap=g_task_run_in_thread',
  include_directories: include_directories('.'),
)

# FOLDER/test-NAME.c for each name, linked with the folder's dependencies. A folder is a suite.
c_tests = {
  'base': {'names': ['math', 'save', 'text']},
  'game': {'names': ['move', 'position']},
  'sequence': {'names': ['octal', 'sequence', 'subtraction']},
  'rules': {'names': ['boards', 'notation', 'one-row', 'parameters', 'published', 'row-rule', 'rule-pool', 'subtraction', 'theories', 'treblecross']},
  'solver': {'names': ['misere', 'solver', 'solver-async']},
  'explain': {'names': ['explain', 'words']},
  'conformance': {'names': ['explanations', 'graph', 'moves', 'options', 'sites', 'values']},
  'draw': {'names': ['chart', 'dag', 'diagram', 'fitted-frame', 'grid', 'labels', 'layout', 'match-art', 'palette', 'sites', 'tween', 'untying'], 'dependencies': [drawing_dep]},
  'play': {'names': ['flows', 'game', 'game-file', 'graph', 'hand', 'move-log', 'opponent', 'play-state', 'round', 'site-hand']},
  'games': {'names': ['deals', 'record']},
  'learn': {'names': ['course', 'discovery', 'handwork', 'lesson', 'notebook', 'practice', 'progress', 'proof', 'study', 'theory']},
  'explore': {'names': ['explore-state']},
  'teach': {'names': ['deck', 'document', 'page-source', 'slide', 'talk', 'tikz', 'worksheets'], 'dependencies': [drawing_dep]},
}

# FOLDER/test_NAME.py for each name.
python_tests = {
  'cli': ['boards', 'browser', 'cli', 'conditions', 'graph', 'handout', 'lessons', 'limits', 'paper', 'values'],
  'project': ['circles', 'docs', 'layers', 'potfiles', 'run', 'translations'],
}

foreach folder, suite : c_tests
  foreach name : suite['names']
    program = executable(
      f'test-@folder@-@name@',
      folder / f'test-@name@.c',
      dependencies: [support_dep, rest_dep, suite.get('dependencies', [])],
    )
    test(name, program, suite: folder, env: test_env, protocol: 'tap', timeout: 120)
  endforeach
endforeach

lookups = executable(
  'list-lookups',
  'project' / 'list-lookups.c',
  link_args: ['-Wl,--wrap=gettext', '-Wl,--wrap=dcgettext'],
  dependencies: drawing_dep,
)
test_env += {'NIMBERY_LOOKUPS': lookups.full_path()}

# Optional, so that the app builds without it.
python = find_program('python3', required: false, disabler: true)

foreach folder, names : python_tests
  foreach name : names
    script = files(folder / f'test_@name@.py')
    test(name, python, args: script, suite: folder, env: test_env, depends: [app, cli, lookups, catalogues], timeout: 120)
  endforeach
endforeach

desktop_file_validate = find_program('desktop-file-validate', required: false, disabler: true)
test('desktop-file', desktop_file_validate, args: desktop_file, suite: 'project')

appstreamcli = find_program('appstreamcli', required: false, disabler: true)
# The project has no home page, which later versions ask for.
waiver = appstreamcli.version().version_compare('>= 0.16.2') ? ['--override=url-homepage-missing=info'] : []
test('metainfo', appstreamcli, args: ['validate', '--no-net', waiver, metainfo_file], suite: 'project')
test(
  'schema',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  suite: 'project',
)

# Built here, one folder down like the app, so that it finds the schema and the translations.
x11_dep = dependency('x11', required: false, disabler: true, include_type: 'system')
probed_app = executable(
  'nimbery-probed',
  files('ui/probe/display.c', 'ui/probe/main.c'),
  dependencies: [rest_dep, ui_dep, x11_dep],
)

subdir('fuzz')
subdir('ui')
subdir('benchmarks')

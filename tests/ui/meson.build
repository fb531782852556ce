headless = find_program('headless')
# The system's Python is the one that has the accessibility bindings.
system_python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

# The app itself runs with fatal warnings; the programs around it are not held to that.
ui_env = test_env + {'G_DEBUG': '', 'NIMBERY': app.full_path()}

# The tests that send real clicks and keys.
foreach name : ['access', 'choosing', 'deck', 'explain', 'explore', 'games', 'graph', 'learn', 'monkey', 'paper', 'play', 'present', 'sizes', 'sites', 'storage']
  test(
    name,
    headless,
    args: [system_python.full_path(), files(f'test_@name@.py')],
    suite: ['ui', 'input'],
    env: ui_env + {'HEADLESS_MONITORS': name == 'present' ? '2' : '1'},
    depends: [app, probed_app, cli, compiled_schemas],
    timeout: 400,
    priority: name in ['learn', 'play', 'present'] ? 2 : 1, # The longest start first.
  )
endforeach

test(
  'widgets',
  headless,
  args: executable('test-ui-widgets', 'test-widgets.c', dependencies: [rest_dep, ui_dep]),
  suite: 'ui',
  env: ui_env,
  depends: compiled_schemas,
  timeout: 120,
)

test(
  'print',
  headless,
  args: executable('test-ui-print', 'test-print.c', dependencies: [ui_dep, support_dep, dependency('gtk4-unix-print')]),
  suite: 'ui',
  env: ui_env + {'ASAN_OPTIONS': 'detect_leaks=0'}, # GTK's dialog leaks.
  timeout: 120,
)

stage_test = executable('test-ui-stage', 'test-stage.c', '../support/load-time.c', dependencies: ui_dep)
foreach language : ['en', 'es', 'ru']
  test(
    '-'.join('stage', language),
    headless,
    args: stage_test,
    suite: 'ui',
    env: ui_env + {'LANGUAGE': language},
    depends: catalogues,
    timeout: 120,
  )
endforeach

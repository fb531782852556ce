# bench-NAME.c for each name. They print figures, and fail only on a wrong answer.
foreach name : ['cancel', 'engine', 'solver']
  program = executable(f'bench-@name@', f'bench-@name@.c', dependencies: [support_dep, math_dep])
  benchmark(name, program, env: test_env, timeout: 0, verbose: true)
endforeach

benchmark('paper', python, args: [files('bench_paper.py'), cli], timeout: 0, verbose: true)

probed = []
foreach name : ['probed-app', 'plain-window']
  probed += executable(
    name,
    f'@name@.c',
    'probe.c',
    # The baseline takes only the painters from the app, and none of its resources.
    name == 'plain-window' ? files('../../src/ui/nim-theme.c') : [],
    include_directories: '..',
    dependencies: name == 'plain-window' ? [drawing_dep, adwaita_dep] : ui_dep,
  )
endforeach

benchmark(
  'window',
  headless,
  args: [system_python.full_path(), files('bench_window.py'), probed],
  env: {
    'HEADLESS_SCREEN': '3840x2160',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  },
  depends: compiled_schemas,
  timeout: 0,
  verbose: true,
)

# bench-NAME.c for each name. They print figures, and fail only on a wrong answer.
foreach name : ['engine', 'solver']
  program = executable(f'bench-@name@', f'bench-@name@.c', dependencies: [support_dep, math_dep])
  benchmark(name, program, env: test_env, timeout: 0, verbose: true)
endforeach

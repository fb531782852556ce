# Without the option, each harness only replays its seeds, as a test.
driver = get_option('fuzz') ? [] : files('replay.c')

foreach name : ['condition', 'deck', 'lesson', 'notation']
  harness = executable(
    f'fuzz-@name@',
    f'fuzz-@name@.c',
    driver,
    link_args: get_option('fuzz') ? ['-fsanitize=fuzzer'] : [],
    dependencies: support_dep,
  )
  if not get_option('fuzz')
    test(name, harness, args: meson.current_source_dir() / 'seeds' / name, suite: 'fuzz', env: test_env)
  endif
endforeach

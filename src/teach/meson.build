drawing_sources += files('nim-printout.c')

foreach folder : ['deck', 'export', 'talk', 'worksheet']
  subdir(folder)
endforeach

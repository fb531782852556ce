render_sources += files(
)

"""Makes this folder an nbgrader course, with one assignment for each unit."""

from craps_course.authoring import configure_nbgrader

c = get_config()  # noqa: F821

# The hidden tests read the reference answers from the source directory.
c.CourseDirectory.source_directory = "solutions"
c.CourseDirectory.release_directory = "lessons"
configure_nbgrader(c)

"""The course: the home page, lessons, drills and the final check."""

"""The questions that the picture can't answer, in panels below the map whose lines select on it."""

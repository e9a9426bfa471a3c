"""Drawing a map, on screen and into a picture."""

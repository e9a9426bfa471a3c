"""From a plot to a picture: on the clipboard, in a file, or as a frame of an animation."""

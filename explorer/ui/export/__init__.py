"""Takes results out of the window: to the clipboard, or to a table, a picture or an animation."""

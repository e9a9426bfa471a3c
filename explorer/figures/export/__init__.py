"""Writing a figure as a picture, a PDF or an animation."""

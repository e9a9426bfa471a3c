"""The window. This is the only place with Qt."""

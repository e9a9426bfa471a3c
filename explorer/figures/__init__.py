"""Charts, maps and diagrams, and their export. It uses Qt, but opens no window."""

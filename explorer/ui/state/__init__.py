"""What the window knows, apart from how it shows it. Panels read this and listen to its signals."""

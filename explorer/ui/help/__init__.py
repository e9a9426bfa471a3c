"""How the window explains itself: the terms on screen, and the manual."""

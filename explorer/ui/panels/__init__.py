"""The parts of the window. Each talks to the shared state, and never to another panel."""

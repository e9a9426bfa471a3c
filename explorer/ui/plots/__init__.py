"""The widgets that hold figures in the window. They follow the theme and the mouse, and `figures/` paints them."""

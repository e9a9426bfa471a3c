"""The Axes tab: words along directions of the user's own."""

"""A map as one web page, for readers without the app. Writing it needs no Qt."""

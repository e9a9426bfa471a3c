"""What is drawn, worked out without Qt: scenes, colours, the placing of labels, pixels and the web page."""

"""The parts of `import explorer` that need several layers at once. The commands use them too."""

"""The texts that come with the app, and those that it can download."""

"""Training with each value of a setting, and scoring the runs."""

"""Questions that counting answers, with no model: where a word occurs, how often, and what marks a group."""

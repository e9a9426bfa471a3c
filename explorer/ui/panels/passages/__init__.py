"""The Passages tab: a concordance, and the contexts that two words share."""

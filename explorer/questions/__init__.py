"""What can be asked of a text, a space or a run. Each question gives a finding."""

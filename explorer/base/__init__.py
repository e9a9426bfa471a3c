"""What every layer needs: messages, errors, settings, reporting and compiled kernels."""

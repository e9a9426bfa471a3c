"""Words along a direction of the user's own, such as from war to peace."""

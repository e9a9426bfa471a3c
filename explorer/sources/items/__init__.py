"""Baskets and event logs as lines of item ids, and the items' titles."""

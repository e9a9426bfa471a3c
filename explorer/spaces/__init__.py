"""Words, their vectors and the queries on them, whatever trained them."""

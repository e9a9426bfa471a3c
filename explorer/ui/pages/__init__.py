"""The parts from which the pages that make and show findings are put together."""

"""What the pages that make and show findings share."""

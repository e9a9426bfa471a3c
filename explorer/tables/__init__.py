"""The one typed table: columns of numbers, dates, categories or text, and conditions on them."""

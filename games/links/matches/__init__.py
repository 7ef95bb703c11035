"""Team matches against a linked club. Each is a tournament, whose groups are its boards."""

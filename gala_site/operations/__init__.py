"""What an operator uses to look after a site."""

"""The pages on which operators run the club."""

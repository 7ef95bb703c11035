"""Around rulings: who may make them, who follows them, the ratings after them, and their wording."""

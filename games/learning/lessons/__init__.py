"""The lessons: their texts and positions, how a try is judged, and who has finished which."""

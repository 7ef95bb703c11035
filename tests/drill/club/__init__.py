"""The second half of the drill: ladders, stages, rulings, reviews and pushes, while processes are killed at random."""

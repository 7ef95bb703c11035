"""Game clocks: time left, deadlines, increments and the allowance of vacation days."""

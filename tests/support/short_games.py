"""Games that end on the board, for tests with and without Django."""

# White's kings walk to the centre while a black pawn wanders.
GALA_WIN = (
    "b3-d5 a7-b6 b2-b4 b6-a6 c2-e4 a6-a5 a1-b2 a5-b6 b2-c3 b6-c6 c3-d4 c6-c7 d4-e5 c7-d6 "
    "i3-g5 d6-c6 i2-f6 c6-b6 f6-f9 b6-a6 j1-i2 a6-a5 i2-h3 a5-b6 h3-g4 b6-c6 g4-f5"
).split()
MURUS_WIN = "d1-d3 a7-a5 b1-d3 h7-h5 f1-f3 b7-b5 d3-d5 g7-g5 h1-f3 f7-f5 f3-d5 e7-e5 d5-b7".split()

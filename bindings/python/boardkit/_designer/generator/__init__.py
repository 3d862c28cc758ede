"""Makes campaigns of symmetric levels that follow a curve of win rates."""

"""The games service: its Django apps, and the pure rules, engine and diagrams beneath them."""

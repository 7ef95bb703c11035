"""Mail that comes back. Every way in hands it to `receiving.receive`."""

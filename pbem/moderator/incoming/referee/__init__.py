"""The referee's plain words, read as answers to what waits for them."""

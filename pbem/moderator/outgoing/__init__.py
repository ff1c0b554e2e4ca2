"""From what the game has to say to the mail that says it."""

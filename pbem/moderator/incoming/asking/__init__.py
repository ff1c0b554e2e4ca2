"""What we ask a sender, and what their reply comes to."""

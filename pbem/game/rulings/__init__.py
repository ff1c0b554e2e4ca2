"""What waits for the referee: asking them, and settling it by their answer."""

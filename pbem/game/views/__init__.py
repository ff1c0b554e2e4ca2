"""What templates are given. Each view is rendered by the template of its name in snake case."""

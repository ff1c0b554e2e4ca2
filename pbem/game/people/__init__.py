"""People and their characters: the roster, sheets, joining and leaving."""

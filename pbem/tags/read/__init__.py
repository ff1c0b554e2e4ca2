"""The readers that the table of verbs names: from what a tag or an answer says to its command."""

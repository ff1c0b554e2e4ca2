"""Which game a mail is for, and whether a person wrote it."""

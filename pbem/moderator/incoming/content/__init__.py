"""What is new in a mail: its words, tags and files, apart from what it quotes or repeats."""

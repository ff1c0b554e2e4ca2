"""Playing through a list or forum: where a post can go, and whether it got there."""

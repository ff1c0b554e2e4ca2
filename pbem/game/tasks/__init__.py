"""Actions, from the tag that declares one to its result, and amending it afterwards."""

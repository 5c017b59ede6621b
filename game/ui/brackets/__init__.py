"""A bracket as it is shown: a tree and tables, in the terminal or in a file to share."""

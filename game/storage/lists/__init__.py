"""Lists of people as they are typed, pasted and exported: finds the rows, and the names in them."""

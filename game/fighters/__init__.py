"""Character sheets, and the figures that follow from them."""

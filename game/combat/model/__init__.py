"""What a bout is made of: plain data, with no rule that changes it."""

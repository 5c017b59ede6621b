"""The fight screen under the saga rules: what is coming, and a short list of answers."""

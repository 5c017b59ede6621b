"""What `fit_evaluation.py` is made of."""

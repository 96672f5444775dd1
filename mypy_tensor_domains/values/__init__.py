"""The abstract values that the evaluator computes with, and the heap that holds them."""

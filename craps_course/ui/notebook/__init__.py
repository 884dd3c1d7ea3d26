"""What a lesson shows and remembers: results, predictions, the tracer and the cells run so far."""

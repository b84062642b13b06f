"""Training data: finding the image files, caching them as frames, and making batches."""

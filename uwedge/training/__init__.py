"""Training: the papers' networks from data, and small students from any network."""

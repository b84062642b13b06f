"""Verifying the written models, and assembling the bundle around them."""

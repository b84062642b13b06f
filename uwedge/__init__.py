"""Underwater image enhancement on the vehicle's own computer."""

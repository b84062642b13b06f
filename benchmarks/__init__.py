"""Measurements of uwedge beside the stock toolchains. docs/benchmarks.md describes the method."""

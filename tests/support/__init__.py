"""Data, scenes and measures that the tests share with the benchmarks."""

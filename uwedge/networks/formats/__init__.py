"""File formats. Nothing here imports or calls what a file names."""

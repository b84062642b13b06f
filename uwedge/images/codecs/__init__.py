"""Each format's reader and writer, between a file and a `Still`."""

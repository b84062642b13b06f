"""The vendors' own toolchains, with their default settings."""

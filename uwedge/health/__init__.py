"""Board health: `doctor` checks an installation, and `soak` measures it under sustained load."""

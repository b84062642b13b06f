"""Whether a board is fit to dive: `doctor` checks it, and `soak` keeps it under load."""

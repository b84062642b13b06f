"""Each paper's training algorithm: its networks, losses and optimizers."""

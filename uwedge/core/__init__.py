"""What every package shares: frames, sizes, errors, progress, atomic writes, PSNR and timing."""

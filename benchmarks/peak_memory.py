"""Runs a command and prints its peak resident memory in bytes; its output goes to standard error.

A process inherits its parent's peak, so the command has to be started from a small one like this.
"""

import resource
import subprocess
import sys

if __name__ == "__main__":
    status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
    unit = 1 if sys.platform == "darwin" else 1024
    print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)
    sys.exit(status)

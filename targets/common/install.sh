#!/bin/sh
# Installs this bundle on the vehicle: sudo sh install.sh. For the options, add --help.
set -eu
# The real interpreter, not the link to it in an active virtual environment.
python=$("${PYTHON:-python3}" -c '
import os, sys
if sys.version_info < (3, 8):
    sys.exit("error: This is Python %d.%d, and uwedge needs 3.8 or later. Name another with "
             "PYTHON=/path/to/python. JetPack 4 is not supported." % sys.version_info[:2])
print(os.path.realpath(sys.executable))')
# -B leaves the bundle as it is, and -I ignores the packages in the caller's home.
exec "$python" -B -I "$(dirname -- "$0")/installer" "$@"

#!/bin/sh
# Installs this bundle on the vehicle: sudo sh install.sh. For the options, add --help.
set -eu
python=${PYTHON:-python3}
"$python" -c '
import sys
if sys.version_info < (3, 8):
    sys.exit("error: This is Python %d.%d, and uwedge needs 3.8 or later. Name another with "
             "PYTHON=/path/to/python. JetPack 4 is not supported." % sys.version_info[:2])'
# -B leaves the bundle as it is, and -I ignores the packages in the caller's home.
exec "$python" -B -I "$(dirname -- "$0")/installer" "$@"

"""`python -m uwedge`."""

from uwedge.cli import main

main()

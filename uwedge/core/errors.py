"""The errors that uwedge raises on purpose."""


class UwedgeError(Exception):
    """A problem that the user can fix.

    The message says what arrived, what is accepted and what to do. The command line prints it
    without a traceback.
    """

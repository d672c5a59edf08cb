"""The ways in which a database fails."""


class CannotOpen(Exception):
    """The database cannot be used. The message is one line for the operator."""


class NewerSchema(CannotOpen):
    """The database is from a newer release, so trying again cannot help."""


class WrongDatabase(CannotOpen):
    """The database is another program's, or its matches have been transferred."""


class DatabaseAway(Exception):
    """The database is full, locked or unreachable. The work may be tried again."""


class DatabaseDamaged(Exception):
    """The work needs a part that cannot be read. Trying again cannot help, but other work can go on."""

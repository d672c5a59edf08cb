"""The ways in which a database fails."""


class CannotOpen(Exception):
    """The message is one line for the operator."""


class NewerSchema(CannotOpen):
    """Trying again cannot help."""


class WrongDatabase(CannotOpen):
    """It is another program's, or its matches have been transferred."""


class DatabaseAway(Exception):
    """Full, locked or unreachable. The work may be tried again."""


class DatabaseDamaged(Exception):
    """The work needs a part that cannot be read. Trying again cannot help, but other work can go on."""

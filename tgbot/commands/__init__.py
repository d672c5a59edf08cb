"""The commands of the `carteado` program, one a module."""

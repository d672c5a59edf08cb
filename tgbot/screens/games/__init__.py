"""A module or package for each game, named after its id, with a class `Screens`."""

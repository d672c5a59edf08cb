"""What each command does, a subject to a module. `routes.py` says which function takes which."""

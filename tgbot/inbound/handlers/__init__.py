"""The handlers of commands, one module for each subject. `routes.py` says which function takes which command."""

"""Small tools that import nothing of ours."""

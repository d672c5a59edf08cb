"""Cards and hands as pictures. Importing `spec` alone does not load Pillow."""

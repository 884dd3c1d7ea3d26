"""What the pages of a site ask of Python, outside any notebook."""

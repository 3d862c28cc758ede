"""A module for each command. Its ``add`` gives the command line a sub-parser."""

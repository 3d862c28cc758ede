"""The designer's commands. To add one, write a module like ``check.py``, and list it here.

The module's name is the command's, and its docstring is the help. It has two functions:
``add_options(parser)``, and ``run(arguments)``, which returns the exit status.
"""

from . import balance, calibrate, check, explain, generate, rate, review, tune, verify

COMMANDS = (check, rate, explain, tune, calibrate, generate, verify, balance, review)

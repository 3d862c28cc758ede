"""The level designer's commands."""

"""Everything that is not the window: rules, files, exports and commands."""

__version__ = "1.0.0"

"""The panels, menus and previews that a bout is shown with, played or replayed."""

"""The console's HTML pages, with one module for each menu item."""

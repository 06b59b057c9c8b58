"""The window. The only importer of Qt; one folder a screen."""

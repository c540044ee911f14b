"""Text and screenshots in, grids and boards out."""

"""What the book and the table settle before play: figures, the board's geometry, tables, rulings and options."""

"""One-line puzzles, Fill and Zip: /solve, /hint, and putting a reading right."""

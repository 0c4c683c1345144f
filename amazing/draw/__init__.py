"""From a grid and its highlights to text, pictures and pages."""

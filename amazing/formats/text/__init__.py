"""What text formats share: encodings, lines, margins, and finding a drawing among notes."""

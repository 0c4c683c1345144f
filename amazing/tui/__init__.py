"""Full-screen programs: the game and the editor."""

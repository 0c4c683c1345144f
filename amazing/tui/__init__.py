"""Full-screen views: the animation, the game and the editor."""

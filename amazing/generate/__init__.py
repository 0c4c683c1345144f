"""From options and a seed to a grid."""

"""The rules of all three games, written once and compiled by Numba."""

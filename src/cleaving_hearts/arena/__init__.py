"""Duplicate matches and their statistics, on this machine's cores or on a Dask cluster."""

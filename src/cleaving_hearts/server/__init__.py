"""Tables, seats, storage, HTTP and WebSocket. Importing this package does not import Numba."""

"""The routes under `/api`. Each is `async`, because the hall belongs to the event loop."""

from cleaving_hearts.server.routes import games, invitations, lessons, socket, status

ROUTERS = [
    status.router,
    games.router,
    invitations.router,
    lessons.router,
    socket.router,
]

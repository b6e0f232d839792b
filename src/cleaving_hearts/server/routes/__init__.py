"""The routes under `/api`. Each is `async`, because the hall belongs to the event loop."""

from cleaving_hearts.server.routes import (
    assistance,
    deals,
    games,
    history,
    invitations,
    lessons,
    reviews,
    signin,
    socket,
    status,
)

ROUTERS = [
    status.router,
    games.router,
    invitations.router,
    lessons.router,
    assistance.router,
    reviews.router,
    deals.router,
    history.router,
    signin.router,
    socket.router,
]

"""The routes under `/api`. Any that uses the hall is `async`: it belongs to the event loop."""

from cleaving_hearts.server.routes import (
    assistance,
    deals,
    games,
    history,
    invitations,
    lessons,
    puzzles,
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
    puzzles.router,
    socket.router,
]

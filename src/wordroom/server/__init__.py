"""The web server: routes, the socket, the client's files and the limits on them all."""

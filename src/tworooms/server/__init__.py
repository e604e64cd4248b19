"""The web server: routes, connections and the parties in play."""

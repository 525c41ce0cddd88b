"""How well the bots play, in seeded games. Each game's module has `rows(games)`: what, goal and measured."""

-- Rocks lie about the board. Hitting one is a crash.
kind {
  name = "rock",
  colour = "#8b949e",
  shape = "rock",
  solid = true,
  count = setting("count", 5, 0, 400),
  keep_away = 3, -- none appears this close to a head, so that there is time to turn
}

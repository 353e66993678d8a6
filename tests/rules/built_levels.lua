for _, level in ipairs { "maze", "rooms", "pillars" } do
  test(level .. " is in one piece, and differs from game to game", function()
    local layouts = {}
    for seed = 1, 10 do
      start { level = level, seed = seed, extra = "function on_level() print(is_connected()) end" }
      expect(game.printed, { "true" })
      local sum = 0
      for _, wall in ipairs(game.walls) do sum = sum + wall.x * wall.x * wall.y end
      layouts[sum] = true
    end
    expect(next(layouts, (next(layouts))) ~= nil)
  end)
end

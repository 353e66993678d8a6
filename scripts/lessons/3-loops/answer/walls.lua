function on_level()
  for x = 0, 14 do
    set_wall(at(x, 0), true)
    set_wall(at(x, 10), true)
  end
  for y = 0, 10 do
    set_wall(at(0, y), true)
  end
  for x = 2, 12, 2 do
    set_wall(at(x, 2), true)
  end
  for x = 10, 12 do
    for y = 7, 8 do
      set_wall(at(x, y), true)
    end
  end
end

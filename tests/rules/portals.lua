local LINK = [[function on_level() things("portal")[1].to = at(1, 1) end]]

test("a snake comes out where the portal leads, going the same way", function()
  start { rules = { "portals" }, extra = LINK, board = [[
    oo>P.
    .....
  ]] }
  wait(2)
  expect_board [[
    ..oP.
    .o>..
  ]]
end)

test("a portal with no `to` leads to a free cell", function()
  start { rules = { "portals" }, board = "oo>PF." }
  wait(1)
  expect_board ".ooPF>"
end)

test("a portal whose way out is walled up leads to a free cell", function()
  start { rules = { "portals" }, extra = LINK, board = [[
    oo>PF
    ####.
  ]] }
  wait(1)
  expect(game.snakes[1].head, at(4, 1))
end)

test("portals come in pairs of one colour that lead to each other", function()
  start { rules = { "portals" }, settings = { ["portals.pairs"] = 3 } }
  expect(#things("portal"), 6)
  for _, portal in ipairs(things("portal")) do
    local twin = thing_at(portal.to, "portal")
    expect(twin.cell ~= portal.cell)
    expect({ twin.to, twin.colour }, { portal.cell, portal.colour })
  end
end)

test("a level with its own portals gets no more", function()
  start { rules = { "portals" }, stock = true, board = [[
    oo>...........
    ..............
    ..............
    P.............
  ]] }
  expect(#things("portal"), 1)
end)

test("a board with no room for a pair gets none", function()
  start { rules = { "portals" }, stock = true, board = [[
    oo>..#.#
    #####...
    ######.#
  ]] }
  expect(#things("portal"), 0)
end)

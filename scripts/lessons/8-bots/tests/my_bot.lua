forbid("careful", "greedy")

-- The first snake on each board is the player's, which stands still. The second is the bot.
local STILL = [[
  function on_move(snake)
    if snake.keys then
      return false
    end
  end
]]

test("the bot finds food", function()
  start { extra = STILL, board = [[
    >#......
    ##....F.
    .oo>....
  ]] }
  wait(4)
  expect(game.snakes[2].score, 1, "the bot's score")
end)

test("the bot goes round a wall", function()
  hint "Choose only among safe_directions(me)."
  start { extra = STILL, board = [[
    >#......
    ##......
    .oo>#.F.
    ........
  ]] }
  wait(5)
  expect(game.snakes[2].alive, true, "`alive`")
end)

test("the bot leaves food that is in a dead end", function()
  hint "Add 1000 to the cost if room(cell) < me.length."
  start { extra = STILL, board = [[
    >#######
    ########
    oooo>..F
    .....###
    ........
  ]] }
  wait(6)
  expect(game.snakes[2].alive, true, "`alive`")
end)

test("the bot scores 20 on an open board", function()
  hint "Pass the other tests first. Then watch this one, to see how the bot dies."
  start { extra = STILL }
  wait_until(function()
    local my_bot = game.snakes[2]
    return my_bot.score >= 20 or not my_bot.alive
  end)
  expect(game.snakes[2].score, 20, "the bot's score")
end)

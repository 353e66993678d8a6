-- The player's snake comes back after a crash, so that there is time to watch the bot.
function on_die(snake)
  if snake.keys then
    respawn(snake)
  end
end

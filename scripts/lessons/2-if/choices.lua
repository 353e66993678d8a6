-- Lesson 2: `if` lets a rule choose.

-- The game runs these lines whenever a snake eats something.
function on_eat(snake, thing)
  if thing.kind == "star" then
    say("A star!")
  end
end

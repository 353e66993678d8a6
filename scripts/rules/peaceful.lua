-- Snakes slide over each other, and wait at anything else.
clashes_with("cycles", "nobody crashes, so no round would end")

function on_crash(_, crash)
  if crash.segment then -- only a crash into a snake has a segment
    return "pass"
  end
  return "stop"
end

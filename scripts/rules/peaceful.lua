-- Nobody crashes: snakes slide over each other, and wait at anything else.
function on_crash(_, crash)
  if crash.segment then -- only a crash into a snake has a segment
    return "pass"
  end
  return "stop"
end

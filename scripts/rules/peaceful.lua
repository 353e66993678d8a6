-- Nobody crashes: snakes slide over each other, and wait at anything else.
function on_crash(_, crash)
  return crash.segment and "pass" or "stop" -- only a crash into a snake has a segment
end

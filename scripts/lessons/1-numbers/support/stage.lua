-- The snake comes back on the other side, so that a beginner has no edge to crash into.
use "wrap"

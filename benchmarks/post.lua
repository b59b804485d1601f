-- Sends each request of a file in turn, and prints the totals as JSON. A NUL ends each request.
-- After the last it starts again, unless its second argument is "once".
local requests, sent, is_once = {}, 0, false

function init(arguments)
  is_once = arguments[2] == "once"
  for request in io.open(arguments[1], "rb"):read("*a"):gmatch("%Z+") do
    requests[#requests + 1] = request
  end
end

function request()
  sent = sent + 1
  if is_once and sent >= #requests then wrk.thread:stop() end
  return requests[sent % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"requests": %d, "seconds": %f, "p99_ms": %f, "errors": %d}\n',
    summary.requests, summary.duration / 1e6, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end

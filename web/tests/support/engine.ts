// Asks the page's own engine directly, for what no button gives: a trace.

/** Gives `ask(request, files)`, which is answered by the game's worker between two frames. */
export async function engineOf(visitor) {
  const worker = await visitor.worker();
  await worker.evaluate(() => {
    const toPage = postMessage;
    self.answers = new Map();
    self.postMessage = (message) =>
      message.id < 0 ? self.answers.get(message.id)(message) : toPage(message);
  });
  let id = 0;
  return (request, files = []) =>
    worker.evaluate(
      (data) =>
        new Promise((answered) => {
          self.answers.set(data.id, answered);
          self.onmessage({ data });
        }),
      { kind: "ask", id: --id, request, files, writes: false },
    );
}

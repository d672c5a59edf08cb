const RETRY_MILLISECONDS = 1000;

export async function post(action, form, signal) {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(`/${action}`, { method: "POST", headers, body: JSON.stringify(form), signal });
  if (!reply.ok) throw new Error(`${action}: ${reply.status}`);
  return reply.json();
}

// Reports what `person` sees, now and after every change, until the returned function is called.
export function watch(person, { onState, onConnection }) {
  const stop = new AbortController();
  (async () => {
    let known = {};
    while (true) {
      const state = await post("state", { person, ...known }, stop.signal).catch(() => null);
      if (stop.signal.aborted) return;
      // A browser ends a long wait by itself, so only a second failure in a row means that the server has gone.
      onConnection(Boolean(state || known.run));
      known = state ? { run: state.run, version: state.version } : {};
      if (state) onState(state);
      else await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  })();
  return () => stop.abort();
}

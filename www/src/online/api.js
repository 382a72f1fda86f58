// Calls the server that this page came from. docs/protocol.md has the routes.

/** Its message is a sentence for the person. */
export class Refusal extends Error {
  /** @type {(message: string, status: number) => Refusal} */
  static of = (message, status) => Object.assign(new Refusal(message), { status });
  /** 0 if no answer came. */
  status = 0;
}

/**
 * @param {string} route A method and a path, as in "GET realms".
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function call(route, body, token) {
  const [method, path] = route.split(" ");
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  const response = await fetch(`api/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(Refusal.of("The server cannot be reached.", 0)));
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw Refusal.of(answer?.error ?? `The server answered ${response.status}.`, response.status);
}

/**
 * Does some work again and again, with a rest between, until the signal fires.
 * @param {number} ms
 * @param {() => Promise<unknown>} work A failure is let pass, since the next try may succeed.
 * @param {AbortSignal} signal
 */
export async function poll(ms, work, signal) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (signal.aborted) return;
    if (!document.hidden) await work().catch(() => {});
  }
}

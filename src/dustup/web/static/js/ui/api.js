// Asking the server. Each reply has the type that its route declares.
import { byId, useEffect, useRef, useState } from "./html.js";
import { isSeated, key, keyHasEnded } from "./key.js";

/** The server said no, or could not be reached. The message is for the player. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status @param {Api["WayOut"] | null} [wayOut] */
  constructor(message, status, wayOut) {
    super(message);
    this.status = status;
    this.wayOut = wayOut;
    /** That way out as a button, once somebody knows how to take it. */
    this.offer = /** @type {import("./notices.js").Offer | undefined} */ (undefined);
  }

  /** From the network, a proxy or a busy server, and so no verdict on what was asked. */
  get isPassing() {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

/** `values` fill the path's {names}, and the rest are its query. */
export const url = (/** @type {string} */ path, /** @type {Values} */ values = {}) => {
  const query = new URLSearchParams();
  let filled = path;
  for (const [name, value] of Object.entries(values)) {
    if (path.includes(`{${name}}`))
      filled = filled.replace(`{${name}}`, encodeURIComponent(String(value)));
    else if (value != null) query.set(name, String(value));
  }
  return `/api${filled}${query.size ? `?${query}` : ""}`;
};

const CREDENTIALS = new Headers(isSeated ? { Authorization: `Bearer ${key}` } : {});

const banner = byId("offline");
const CANNOT_REACH = banner.textContent;

/** @param {unknown} [cause] */
function showTrouble(cause) {
  const isBusy = cause instanceof Refusal && [429, 503].includes(cause.status);
  banner.textContent = isBusy ? `${cause.message} This page keeps trying.` : CANNOT_REACH;
  banner.hidden = false;
}

/** @returns {never} */
function unreachable() {
  showTrouble();
  throw new Refusal("Cannot reach Dustup. Is it still running?", 0);
}

/** @type {(method: Method, path: string, values?: Values, body?: unknown, signal?: AbortSignal) => Promise<Response>} */
async function send(method, path, values, body, signal) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = new Headers(CREDENTIALS);
  if (json) headers.set("Content-Type", "application/json");
  const response = await fetch(url(path, values), {
    method: method.toUpperCase(),
    body: json ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    headers,
    signal,
  }).catch(unreachable);
  banner.hidden = true;
  if (!response.ok) await refuse(response);
  return response;
}

/** @param {Response} response */
async function refuse(response) {
  if (isSeated && response.status === 401) keyHasEnded.set(true);
  /** @type {Api["Error"]} */
  const answer = await response
    .json()
    .catch(() => ({ error: "Dustup ran into a fault. Its terminal has the details." }));
  throw new Refusal(answer.on_a_page ?? answer.error, response.status, answer.way_out);
}

/**
 * @template {Method} M
 * @template {PathFor<M> & string} P
 * @param {M} method
 * @param {P} path
 * @param {Values} [values]
 * @param {Sent<M, P>} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply<M, P>>}
 */
export const api = async (method, path, values, body, signal) =>
  (await send(method, path, values, body, signal)).json().catch(unreachable);

/**
 * Ask until Dustup answers, even if with a refusal. Only for what is safe to ask twice.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} ask
 */
export async function persistently(ask) {
  for (;;) {
    try {
      return await ask(AbortSignal.timeout(LONGEST_SILENCE));
    } catch (error) {
      if (!(error instanceof Refusal && error.isPassing)) throw error;
      showTrouble(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

/** Save an answer as a file, and give its headers. @type {(method: Method, path: string, values?: Values) => Promise<Headers>} */
export async function download(method, path, values) {
  const response = await send(method, path, values);
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  saveAs(decodeURIComponent(name), await response.blob().catch(unreachable));
  return response.headers;
}

/** @type {(name: string, content: Blob) => void} */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The answer to a question that changes as the player points or types. One request runs at a time,
 * and only the newest waits behind it. An answer is never shown under another question, though
 * `last` keeps the one before, for what would otherwise flicker. A null question asks nothing.
 * @template Q, A
 * @param {Q | null} question compared as JSON
 * @param {(question: Q) => Promise<A>} ask
 * @returns {{ answer?: A, refusal?: Refusal, last?: A }}
 */
export function useAnswer(question, ask) {
  const key = JSON.stringify(question);
  const [known, setKnown] = useState(
    /** @type {{ key?: string, answer?: A, refusal?: Refusal }} */ ({}),
  );
  const running = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    if (question === null) return;
    running.current = running.current.then(async () => {
      try {
        if (wanted) setKnown({ key, answer: await ask(question) });
      } catch (error) {
        if (error instanceof Refusal) setKnown({ key, refusal: error });
        else reportError(error);
      }
    });
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...(known.key === key && known), last: question === null ? undefined : known.answer };
}

/**
 * Call `changed` at once, and whenever the server says that something has. A browser allows a site
 * only six connections, so a hidden tab lets go of its own.
 * @param {string} path
 * @param {Values} values
 * @param {(news: any) => void} changed
 */
export function listen(path, values, changed) {
  let current = new AbortController();
  const connect = async () => {
    current.abort();
    if (document.hidden || keyHasEnded.get()) return;
    current = new AbortController();
    const { signal } = current;
    const fault = await follow(url(path, values), signal, changed).catch((error) => error);
    // The wait is also for a page that is only being left, which is no fault.
    setTimeout(() => {
      if (signal.aborted || keyHasEnded.get()) return;
      if (fault) showTrouble(fault);
      connect();
    }, RETRY_AFTER);
  };
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}

/**
 * Read server-sent events until they end, as `EventSource` would if it could send a key.
 * @type {(address: string, stop: AbortSignal, changed: (news: any) => void) => Promise<void>}
 */
async function follow(address, stop, changed) {
  const response = await fetch(address, { headers: CREDENTIALS, signal: stop });
  if (!response.ok || !response.body) return refuse(response);
  banner.hidden = true;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; ; ) {
    const silence = setTimeout(() => reader.cancel(), LONGEST_SILENCE);
    const { done, value } = await reader.read().finally(() => clearTimeout(silence));
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) changed(JSON.parse(line.slice(5)));
  }
}

const RETRY_AFTER = 2000;
const LONGEST_SILENCE = 40_000; // the server pings a stream every 15 seconds

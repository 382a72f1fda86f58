// Gets a replay's bytes. Like the engine's, these errors read on from the name of the file.

import { fromBase64, joined } from "./bytes.js";
import { home, runScript } from "./script.js";

/** The engine's limit, applied here as well so that an endless download is cut short. */
const MAX_FILE_MIB = 256;

/**
 * What to call a replay in a message; empty if its address does not say.
 * @param {string} src
 */
export function nameOf(src) {
  const file = /^(data|blob):/i.test(src) ? "" : src.split(/[?#]/)[0].replace(/.*\//, "");
  try {
    return decodeURIComponent(file);
  } catch {
    return file;
  }
}

/**
 * @param {string} src
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(src, signal) {
  // An inline replay is decoded here, so that an exported page makes no request of any kind.
  const inline = /^data:[^,]*;base64,/i.exec(src);
  if (inline) return decode(src.slice(inline[0].length));

  const url = locate(src);
  const wrapper = wrapperOf(url);
  const beside = wrapper && (await runScript(wrapper)).dataset.replay;
  if (beside) return decode(beside);
  if (!/\.js$/i.test(url.pathname)) return fetchBytes(url, signal);

  if (mayRun(url)) {
    const { replay } = (await runScript(url)).dataset;
    if (replay === undefined) throw new Error("is missing, or is not a replay's .js wrapper");
    return decode(replay);
  }
  const text = new TextDecoder().decode(await fetchBytes(url, signal));
  const wrapped = /\.dataset\.replay\s*=\s*["'`]/.exec(text);
  if (!wrapped) throw new Error("is not a replay's .js wrapper: make one with tickreel export");
  const rest = text.slice(wrapped.index + wrapped[0].length);
  return decode(rest.slice(0, rest.search(/["'`]/)));
}

/** @param {string} src */
export function locate(src) {
  if (!src) throw new Error("has no address: give the player a src attribute");
  if (!URL.canParse(src, document.baseURI)) throw new Error("has an address that is not valid");
  return new URL(src, document.baseURI);
}

/**
 * Where the wrapper of a replay on the disk would be; null for any other address.
 * @param {URL} url
 */
function wrapperOf(url) {
  const [, stem] = /^(file:[^?#]*)\.replay($|[?#])/i.exec(url.href) ?? [];
  return stem && mayRun(url) ? new URL(`${stem}.js`) : null;
}

/**
 * A wrapper is run only where it cannot be read as text, and never from a third host: on a page
 * that takes the src from its address, a link could otherwise run anyone's code.
 * @param {URL} url
 */
function mayRun({ protocol, host }) {
  const isBeside = (/** @type {string} */ address) => address.startsWith(`${protocol}//${host}/`);
  const hasNoOrigin = location.protocol === "file:" || origin === "null";
  return hasNoOrigin && [document.baseURI, home].some(isBeside);
}

/** @param {string} base64 */
function decode(base64) {
  try {
    return fromBase64(base64);
  } catch (cause) {
    throw new Error("is in base64, and that is damaged", { cause });
  }
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function fetchBytes(url, signal) {
  const parts = [];
  let size = 0;
  for await (const part of partsOf(await request(url, { signal }))) {
    checkSize((size += part.length));
    parts.push(part);
  }
  return joined(parts);
}

/**
 * A good response, or an error that says why there is none.
 * @param {URL} url
 * @param {RequestInit & {signal: AbortSignal}} options
 */
export async function request(url, options) {
  const response = await fetch(url, options).catch(async () => {
    throw failure(await diagnose(url, options.signal));
  });
  if (!response.ok) {
    const hint = response.status === 404 ? `, so check that it is at ${url.href}` : "";
    throw failure(`the host said ${response.status}${hint}`);
  }
  checkSize(Number(response.headers.get("content-length")));
  return response;
}

/**
 * A body, as it arrives.
 * @param {Response} response
 */
export async function* partsOf(response) {
  for (const reader = response.body?.getReader(); reader;) {
    const { value } = await reader.read().catch(() => {
      throw failure("the connection broke");
    });
    if (!value) return;
    yield value;
  }
}

/** @param {string} why */
function failure(why) {
  return new Error(`could not be downloaded: ${why}`);
}

/**
 * Browsers tell a script nothing of why a request failed, so this finds out.
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function diagnose(url, signal) {
  const remedy = "the .js wrapper that tickreel site or export makes";
  if (url.protocol === "file:") {
    const name = nameOf(wrapperOf(url)?.href ?? "");
    const advice = name
      ? `make ${name} beside it: tickreel export "${nameOf(url.href)}" --out "${name}"`
      : `use ${remedy}`;
    return `a page cannot read files from file://, so ${advice}`;
  }
  if (location.protocol === "https:" && url.protocol === "http:") {
    return "this page is on https, so the replay must be too";
  }

  let isForbidden = false;
  /** @param {SecurityPolicyViolationEvent} event */
  const note = ({ effectiveDirective, disposition }) => {
    isForbidden ||= effectiveDirective === "connect-src" && disposition === "enforce";
  };
  document.addEventListener("securitypolicyviolation", note);
  const answer = await fetch(url, {
    method: "HEAD",
    mode: "no-cors",
    cache: "no-store",
    signal,
  }).catch(() => null);
  // The report of a violation comes a task after the failure.
  await new Promise((resolve) => setTimeout(resolve, 20));
  document.removeEventListener("securitypolicyviolation", note);

  if (isForbidden) return `this page's Content-Security-Policy needs ${url.origin} in connect-src`;
  if (!answer)
    return `${url.host || "its host"} did not answer, so check the address and the connection`;
  const sandboxed = origin === "null" ? `, or use ${remedy}` : "";
  return `${url.host} does not let this page read it (CORS): have it send "Access-Control-Allow-Origin: *"${sandboxed}`;
}

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`is over the size limit of ${MAX_FILE_MIB} MiB`);
  }
}

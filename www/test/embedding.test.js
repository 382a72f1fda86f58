// The player as a guest: in pages that are hostile, crowded, or set up wrongly.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { setting, tickreel } from "../harness/cli.js";
import { edited } from "../harness/replay.js";
import { serve } from "../harness/site.js";
import {
  MATCH,
  focus,
  inScratch,
  isShown,
  match,
  open,
  page,
  part,
  paused,
  playFrames,
  post,
  press,
  seek,
  set,
  settle,
  site,
  texts,
  tick,
  usePages,
  withNotes,
} from "./driver.js";

// Some of these count what a process holds, or use it all up.
usePages({ isWarm: false });

const PLAYER = '<tickreel-player src="match.replay"></tickreel-player>';
tickreel("export", MATCH, "--out", "match.js");
const wrapper = readFileSync(inScratch("match.js"));

/** How the first player in a page or frame fares: "verified", or the error that it shows. */
async function outcome(frame = page) {
  return (await frame.waitForSelector("tickreel-player")).evaluate((player) =>
    player.verified.then(
      ({ state }) => state,
      ({ message }) => player.shadowRoot.querySelector(".message").innerText === message && message,
    ),
  );
}

/** Records what the page asks of WebAssembly, and counts its frames and its messages. */
function spy() {
  Object.assign(window, { compiled: 0, memories: [], work: 0 });
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = (bytes) => ((window.compiled += bytes.byteLength > 8), compile(bytes));
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memories.push(new WeakRef(instance.exports.memory));
    return instance;
  };
  for (const [owner, name] of [
    [window, "requestAnimationFrame"],
    [window, "setTimeout"],
    [window, "setInterval"],
    [MessagePort.prototype, "postMessage"],
    [CanvasRenderingContext2D.prototype, "clearRect"],
  ]) {
    const real = owner[name];
    owner[name] = function (...args) {
      window.work++;
      return real.apply(this, args);
    };
  }
}

/** How much the page's scripts do in a while. */
async function workDone() {
  await settle();
  const before = await page.evaluate(() => window.work);
  await new Promise((resolve) => setTimeout(resolve, 250));
  return (await page.evaluate(() => window.work)) - before;
}

test("the page's CSS changes nothing inside the player", async () => {
  const hostile = `html { direction: rtl; font-size: 62.5%; color-scheme: dark }
    body * { display: inline; color: red !important; font: italic 40px/3 serif !important; letter-spacing: 9px;
      text-transform: uppercase; text-align: right; white-space: pre; text-shadow: 2px 2px red; cursor: wait;
      --text: red; --tone: red; --eyes: 900px; --aspect: 9; --swatch-red: lime; --played: 3% }
    button, canvas, table, svg, p, div { all: unset !important; border: 9px solid red !important }`;
  const shots = [];
  for (const css of ["", hostile]) {
    const place = "position: absolute; left: 0; top: 0; width: 900px";
    await post(
      `<style>${css}</style><tickreel-player src="match.replay" start="1300" theme="light" style="${place}; --tickreel-radius: 0">`,
    );
    assert.equal(await outcome(), "verified");
    await settle();
    shots.push(await (await part(".frame")).screenshot({ encoding: "base64" }));
  }
  assert.ok(shots[0] === shots[1], "the two screenshots differ");
});

test("it has a size where the page would shrink it to fit, or gives fill no height", async () => {
  for (const layout of [
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; place-items: center",
  ]) {
    await post(`<div style="width: 600px; ${layout}">${PLAYER}</div>`);
    assert.equal((await (await part(".frame")).boundingBox()).width, 600, layout);
  }
  await post(`<div style="display: flex"><p>${"word ".repeat(2000)}</p>${PLAYER}</div>`);
  assert.equal((await (await part(".frame")).boundingBox()).width, 280);

  for (const [outer, own, height] of [
    ["", "", 760],
    ["", "max-height: 500px", 500],
    ["display: flex; flex-direction: column; height: 500px", "flex: 1", 500],
  ]) {
    await post(
      `<div style="${outer}"><tickreel-player fill style="${own}"></tickreel-player></div>`,
    );
    assert.equal((await (await part(".frame")).boundingBox()).height, height, own);
  }
});

test("the player changes nothing of the page's", async () => {
  await post("<p>Before</p>");
  const snapshot = () =>
    page.evaluate(() => ({
      html: document.documentElement.outerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      globals: Object.keys(window).join(),
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
      address: location.href + history.length,
      focus: document.activeElement.localName,
    }));
  const before = await snapshot();
  await page.evaluate(async (markup) => {
    document.body.insertAdjacentHTML("beforeend", markup);
    await document.body.lastChild.verified;
    await document.body.lastChild.seek(2592);
  }, PLAYER);
  assert.deepEqual(await snapshot(), {
    ...before,
    html: before.html.replace("</body>", `${PLAYER}</body>`),
  });
});

test("the page does not jump when a player loads", async () => {
  for (const width of [360, 720, 1280]) {
    await page.setViewport({ width, height: 900 });
    await post(`<p style="height: 3000px"></p>${PLAYER}`);
    const height = () => page.evaluate(() => window.player.offsetHeight);
    const before = await height();
    assert.equal(await outcome(), "verified");
    assert.equal(await height(), before);
  }
});

test("keys act only on the focused player, and then neither scroll nor reach the page", async () => {
  await page.setViewport({ width: 1280, height: 1000 });
  await post(
    `<div style="display: grid; grid: auto / 1fr 1fr">${PLAYER}${PLAYER}</div><p style="height: 4000px">`,
  );
  await page.evaluate(() => {
    window.heard = [];
    document.onkeydown = ({ key }) => window.heard.push(key);
    return Promise.all(
      [...document.querySelectorAll("tickreel-player")].map((one) => one.verified),
    );
  });
  const ticks = () => page.$$eval("tickreel-player", (all) => all.map(({ tick }) => tick));
  await press("5", ".");
  assert.deepEqual(await ticks(), [0, 0]);
  await focus();
  await press("Space", "Space", "ArrowDown", "End", "5", "ArrowRight", "x");
  await settle();
  assert.deepEqual(await ticks(), [1416, 0]);
  assert.deepEqual(await page.evaluate(() => [scrollY, window.heard]), [0, ["5", ".", "x"]]);
  await page.mouse.move(200, 200);
  await page.mouse.wheel({ deltaY: 300 });
  await page.waitForFunction(() => scrollY > 0);
});

test("forty players load as they come near, share one module, and rest unless seen playing", async () => {
  await page.evaluateOnNewDocument(spy);
  await post(PLAYER.replace(">", " autoplay loop>").repeat(40));
  const loaded = () =>
    page.$$eval("tickreel-player", (all) => all.filter(({ ticks }) => ticks).length);
  await page.waitForFunction(() => window.player.tick > 0);
  assert.equal(await loaded(), 2);
  assert.ok((await workDone()) > 0);

  await page.$$eval("tickreel-player", async (all) => {
    for (const player of all) {
      player.scrollIntoView();
      while (!player.ticks) await new Promise(requestAnimationFrame);
    }
    await Promise.all(all.map((player) => player.verified));
    document.body.style.paddingBottom = "3000px";
    scrollBy(0, 9000);
  });
  assert.deepEqual([await loaded(), await page.evaluate(() => window.compiled)], [40, 1]);
  assert.deepEqual([await workDone(), await paused()], [0, false]);
  // As when a slow step of play ends only after the scrolling.
  await page.evaluate(() => window.player.seek(window.player.tick + 1));
  const widths = await page.$$eval("tickreel-player >>> canvas", (all) =>
    all.map(({ width }) => width),
  );
  assert.deepEqual(new Set(widths), new Set([0]));

  const resting = await tick();
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction((resting) => window.player.tick !== resting, {}, resting);
  await page.$$eval("tickreel-player", (all) => all.forEach((player) => player.pause()));
  assert.equal(await workDone(), 0);
});

test("more players than a browser has wasm instances for all open", async () => {
  await post(PLAYER.replace(">", " hidden>").repeat(160));
  const { refusals, hashes } = await page.$$eval("tickreel-player", async (all) => {
    const [{ instantiate }, hashes] = [WebAssembly, new Set()];
    let refusals = 0;
    WebAssembly.instantiate = (...args) =>
      instantiate(...args).catch((error) => (refusals++, Promise.reject(error)));
    // The browser collects its garbage several times before each refusal, so a few must do.
    for (const player of all) {
      if (refusals < 3) hashes.add(await player.seek(5).then(() => player.hash));
    }
    return { refusals, hashes: [...hashes] };
  });
  assert.deepEqual([refusals, hashes.length], [3, 1]);
});

test("removing a player frees its memory, even if a script still holds it", async () => {
  await page.evaluateOnNewDocument(spy);
  // They are far apart, so that they load in the order in which they are awaited.
  await post(`${PLAYER.replace(">", " autoplay>")}<p style="height: 2000px"></p>`.repeat(3));
  await page.waitForFunction(() => window.player.tick > 0);
  const session = await page.createCDPSession();
  await page.evaluate(async () => {
    const all = [...document.querySelectorAll("tickreel-player")];
    for (const player of all) await player.verified;
    window.player.focus();
    window.gone = new WeakRef(all[1]);
    all[0].remove();
    all[1].remove();
  });
  const alive = async () => {
    await settle();
    await session.send("HeapProfiler.collectGarbage");
    return page.evaluate(() =>
      [window.gone, ...window.memories].map((ref) => Boolean(ref.deref())),
    );
  };
  await alive();
  assert.deepEqual(await alive(), [false, false, false, true]);
  await page.evaluate(() => document.body.prepend(window.player));
  assert.equal(await outcome(), "verified");
});

test("a player that is moved keeps its place, and goes on playing", async () => {
  await open('start="900" autoplay');
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("div")).append(window.player),
  );
  const moved = await tick();
  await page.waitForFunction((moved) => window.player.tick > moved + 2, {}, moved);
  assert.ok(moved >= 900);
});

test("any MIME type and any Content-Encoding will do, under a sub-path", async () => {
  const send = (body, headers) => (_, response) => response.writeHead(200, headers).end(body);
  for (const name of ["tickreel.js", "tickreel-deathmatch.js"]) {
    const script = gzipSync(site.files.get(`lib/${name}`));
    site.files.set(
      `a/b/${name}`,
      send(script, { "content-type": "application/octet-stream", "content-encoding": "gzip" }),
    );
  }
  site.files.set(
    "a/",
    send('<script src="b/tickreel.js"></script><tickreel-player src="c.replay">', {
      "content-type": "text/html; charset=shift_jis",
    }),
  );
  for (const [body, headers] of [
    [match, { "content-type": "text/html; charset=utf-16", "x-content-type-options": "nosniff" }],
    [gzipSync(match), { "content-type": "image/png", "content-encoding": "gzip" }],
    [gzipSync(match), { "content-type": "application/gzip" }],
    [gzipSync(gzipSync(match)), { "content-encoding": "gzip" }],
  ]) {
    site.files.set("a/c.replay", send(body, { "cache-control": "no-store", ...headers }));
    await page.goto(`${site.url}a/`);
    assert.equal(await outcome(), "verified");
  }
  assert.equal(
    await page.$eval(
      "tickreel-player >>> .speed",
      ({ selectedOptions }) => selectedOptions[0].text,
    ),
    "1×",
  );
});

test("in a sandboxed iframe, an inline replay and a wrapper play, and a plain one says why not", async () => {
  site.files.set("match.js", wrapper);
  for (const [src, expected] of [
    [`data:;base64,${match.toString("base64")}`, /^verified$/],
    ["match.js", /^verified$/],
    ["match.replay", /CORS.*\.js wrapper/],
  ]) {
    const inner = `<script src='lib/tickreel.js'></script><tickreel-player src='${src}'></tickreel-player>`;
    await post(
      `<iframe sandbox="allow-scripts" width="800" height="800" srcdoc="${inner}"></iframe>`,
    );
    assert.match(await outcome(await (await page.$("iframe")).contentFrame()), expected);
  }
});

test("from file://, a replay plays by the wrapper beside it, or names the one to make", async () => {
  const script = pathToFileURL(`${setting("TICKREEL_BUNDLE")}/tickreel.js`);
  for (const [src, expected] of [
    ["match.js", /^verified$/],
    ["match.replay", /^verified$/],
    ["match.replay?v=2", /^verified$/],
    ["a b.replay", /make a b\.js beside it: tickreel export "a b\.replay" --out "a b\.js"$/],
    ["match.replay.gz", /file:\/\/, so use the \.js wrapper/],
    ["none.js", /is missing/],
  ]) {
    writeFileSync(
      inScratch("post.html"),
      `<script src="${script}"></script><tickreel-player src="${src}">`,
    );
    await page.goto(pathToFileURL(inScratch("post.html")).href);
    assert.match(await outcome(), expected);
  }
});

test("on a served page a wrapper is read, and never run", async () => {
  site.files.set("w.js", `\ufeffalert(1);\r\n${wrapper}`);
  await post('<tickreel-player src="w.js">');
  assert.equal(await outcome(), "verified");
  site.files.set("w.js", "alert(1)");
  await post('<tickreel-player src="w.js">');
  assert.match(await outcome(), /is not a replay's \.js wrapper/);
});

test("404, CORS and a dead host are each named", async (t) => {
  const [other, closed] = [await serve(), await serve()];
  t.after(other.close);
  closed.close();
  other.files.set("shut.replay", match);
  other.files.set("open.replay", (_, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(match),
  );
  for (const [src, expected] of [
    ["none.replay", /^none\.replay .* 404, so check that it is at http:\S+\/none\.replay$/],
    [`${other.url}shut.replay`, /\(CORS\): have it send "Access-Control-Allow-Origin/],
    [`${other.url}open.replay`, /^verified$/],
    [`${closed.url}a.replay`, /did not answer/],
  ]) {
    await post(`<tickreel-player src="${src}">`);
    assert.match(await outcome(), expected);
  }
});

test("a content policy needs only scripts, wasm and the download, and what it lacks is named", async () => {
  for (const [policy, expected] of [
    ["script-src 'self'; connect-src 'self'", /add 'wasm-unsafe-eval' to its script-src/],
    ["script-src 'self' 'wasm-unsafe-eval'", /needs http:\S+ in connect-src/],
    [
      `script-src ${site.url}lib/tickreel.js; connect-src 'self'`,
      /needs tickreel-deathmatch\.js.*Content-Security-Policy/,
    ],
    ["script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'", /^verified$/],
  ]) {
    await post(PLAYER, { headers: { "content-security-policy": `default-src 'none'; ${policy}` } });
    assert.match(await outcome(), expected);
  }
  assert.ok((await (await part(".board")).boundingBox()).height > 400);
});

test("a browser without WebAssembly is told so", async () => {
  await page.evaluateOnNewDocument(() => delete window.WebAssembly);
  await post(PLAYER);
  assert.match(await outcome(), /this browser has no WebAssembly/);
});

test("a browser that is too old for the player's styles is told so", async () => {
  await page.evaluateOnNewDocument(() => (CSS.supports = () => false));
  await post(PLAYER);
  assert.match(await outcome(), /this browser is too old/);
});

const MARKUP = "</script><img src=x onerror=alert(1)>{{replay}}\x1b[2J";
const SHOUT = "<img src=>";

/** The match, with markup wherever a replay can hold text. The shout makes it diverge. */
function hostileMatch() {
  const said = {
    say: MARKUP,
    radio: MARKUP,
    notes: MARKUP,
    at: MARKUP,
    cause: MARKUP,
    source: "fallback",
  };
  return edited(
    withNotes(match, () => said),
    ([head, ...chunks]) => {
      const header = JSON.parse(head.content);
      for (const seat of header.seats) seat.name = MARKUP;
      header.config.map.name = MARKUP;
      head.content = Buffer.from(JSON.stringify(header));
      const inputs = chunks.find(({ kind }) => kind === "INPT");
      // Seat 2 shouts, at the front of the first tick's record.
      const shout = Buffer.from([2, 0x80, 2, SHOUT.length, ...Buffer.from(SHOUT)]);
      inputs.content = Buffer.concat([
        Buffer.of(inputs.content[0] + shout.length),
        shout,
        inputs.content.subarray(1),
      ]);
    },
  );
}

test("names, shouts, radio and notes stay text in an exported page, which makes no request", async () => {
  writeFileSync(inScratch("hostile.replay"), hostileMatch());
  tickreel("export", "hostile.replay", "--out", "hostile.html");
  const [address, requests] = [pathToFileURL(inScratch("hostile.html")).href, []];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await page.evaluate(() => (window.player = document.querySelector("tickreel-player")).verified);
  await set("pov", "RED-alpha");
  await press("Space");
  assert.equal(await paused(), false);
  await page.evaluate(() => window.player.pause());
  await seek(2);
  await playFrames(2, 24);
  const panel = await texts(".dossier dd");
  assert.deepEqual(
    [panel.filter((text) => text === MARKUP).length, panel.at(-1).endsWith(SHOUT)],
    [5, true],
  );
  await seek(2592);
  for (const selector of [
    ".map",
    ".score bdi",
    ".cogs .name",
    ".counters .name",
    ".who",
    ".feed",
  ]) {
    assert.ok((await texts(selector))[0].includes(MARKUP), selector);
  }
  assert.ok(
    (await isShown(".end-card")) && (await page.$$("tickreel-player >>> img")).length === 0,
  );
  assert.deepEqual(
    requests.filter((url) => url !== "data:,"),
    [address],
  );
});

test("the same text reaches a terminal with its controls escaped", () => {
  const harmless = withNotes(match, () => ({ say: MARKUP, radio: MARKUP, notes: MARKUP }));
  writeFileSync(inScratch("noted.replay"), harmless);
  const printed = [
    tickreel("inspect", "noted.replay", "--orders"),
    tickreel("match", "deathmatch", "--name", `0=${MARKUP}`, "--ticks", "1"),
  ];
  assert.ok(
    printed.every((text) => text.includes("{{replay}}\\u001b[2J") && !text.includes("\x1b")),
  );
});

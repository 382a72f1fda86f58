// The pages of online play: the hall, watching, accounts, and what happens when things go wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seriousFindings } from "../harness/axe.js";
import { tickreel } from "../harness/cli.js";
import { wireTo } from "../harness/wire.js";
import { browser, useBrowser } from "./browsers.js";
import { eventually, PASSWORD, person, startServer } from "./online-driver.js";

useBrowser();

const player = (one, read) =>
  one.page.$eval("tickreel-online >>> tickreel-player", read).catch(() => {});
const passes = (one, tick) => eventually(async () => (await one.checked())?.tick > tick);

test("a room is opened from the hall, its link is followed, and a latecomer watches and then plays", async (t) => {
  const server = await startServer(t, "--realms", "frost");
  const [ada, bob] = await Promise.all([0, 1].map(() => person(t, browser, server.url)));
  await ada.page.goto(server.url);
  await Promise.all([ada.page.waitForNavigation(), ada.click("nav [href='online.html']")]);
  await ada.type(".guest-name input", "<b>Ada</b>");
  await ada.click(".deathmatch [value=easy]");
  assert.deepEqual(await seriousFindings(ada.page), []);
  await ada.click(".deathmatch .primary:enabled");
  await ada.reads(".gathering", /easy bots.*RED-alpha <b>Ada<\/b>/);
  await ada.click("[aria-label='Sit as BLUE-beta']");
  await ada.reads(".mine", /BLUE-beta/);
  assert.deepEqual(await seriousFindings(ada.page), []);
  const link = await (await ada.find(".gathering .invite input")).evaluate(({ value }) => value);
  await ada.click(".start");
  await passes(ada, 5);

  await bob.page.goto(`${link}&watch`);
  await eventually(async () => (await player(bob, ({ tick }) => tick)) > 5);
  await bob.click(".theatre .primary");
  await ada.reads(".notice", /Player has joined as RED-alpha/);
  await passes(bob, 5);

  // Neither a menu nor a reload stops the game or costs the seat.
  await ada.page.keyboard.press("Escape");
  await ada.reads(".dialog.pause", /goes on/);
  await passes(ada, (await ada.checked()).tick + 10);
  await ada.page.reload();
  await ada.reads(".get-ready h2", /You are BLUE-beta/);
});

test("the hall counts a level's players, and one who leaves is gone at once", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const [ada, bob] = await Promise.all(
    [0, 1].map(() => person(t, browser, server.url, [375, 667])),
  );
  await Promise.all([ada.visit(), bob.visit()]);
  await bob.reads("[data-level=salt]", /0 of 8 playing/);
  await ada.click("[data-level=salt]");
  await bob.reads("[data-level=salt]", /1 of 8 playing/);
  await ada.click("[data-command=pause]");
  await ada.click(".pause [data-go=leave]");
  await ada.reads("[data-level=salt]", /0 of 8 playing/);

  // The rules end a seat's time in one way, whether its cell dies, travels on or, as here, leaves.
  await bob.page.evaluate(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        window.socket = super(url);
      }
    };
  });
  await bob.click("[data-level=wisp]");
  await passes(bob, 0);
  await bob.page.evaluate(() => window.socket.send(Uint8Array.of(0, 1, 1)));
  await bob.reads(".hall .news", /Your cell has dissolved\./);

  await ada.visit("room=nowhere");
  await ada.reads(".failed", /no such room/);
});

test("on a phone, a Battle of four has room for a name, and no help has a second person's keys", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const { id } = await server.call("rooms", { game: "gospers", sides: 4 });
  const ada = await person(t, browser, server.url, [375, 667]);
  const help = async () => {
    const words = await ada.text(".dialog.help");
    await ada.page.keyboard.press("Escape");
    return words;
  };
  await ada.visit(`room=${id}`);
  await ada.type(".guest-name input", "Ada Lovelace\n");
  await ada.click(".gathering [data-dialog=help]");
  assert.doesNotMatch(await help(), /second|two people/i);

  await ada.click(".start");
  await ada.reads(".claims", /Blue Ada Lovelace/);
  const name = await ada.find(".claims .person");
  assert.ok(await name.evaluate((one) => one.scrollWidth <= one.clientWidth), "it is cut short");
  await ada.page.keyboard.press("h");
  assert.doesNotMatch(await help(), /second|two people/i);

  await ada.visit("room=salt");
  await passes(ada, 0);
  await ada.page.keyboard.press("h");
  assert.doesNotMatch(await help(), /second person|two people/i);
});

test("the hall asks for messages again only while they are being read", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const ada = await person(t, browser, server.url);
  const { token } = await server.call("accounts", { name: "Bob", password: PASSWORD });
  const write = (text) =>
    fetch(`${server.url}api/messages`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({ to: "Ada", text }),
    });
  await ada.visit();
  await ada.click(".me");
  await ada.signUp("Ada");
  await ada.reads(".me", /^Ada$/);
  await write("Hello");

  await ada.page.reload();
  await ada.reads(".inbox", /^Messages 1$/);
  const asked = (path) =>
    ada.page.evaluate((path) => performance.getEntriesByName(`${origin}/api/${path}`).length, path);
  await eventually(async () => (await asked("levels")) > 2);
  assert.equal(await asked("messages"), 1);

  await ada.click(".inbox");
  await ada.reads(".thread", /^Hello/);
  await write("Still there?");
  await ada.reads(".thread", /Still there\?/);
});

test("a browser that diverges says so and resynchronises", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const ada = await person(t, browser, server.url);
  await ada.page.evaluateOnNewDocument(() => {
    const crc = (bytes) => {
      let sum = ~0;
      for (const byte of bytes) {
        sum ^= byte;
        for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (0xedb88320 & -(sum & 1));
      }
      return ~sum;
    };
    // A step ends with its hash's chunk, of 33 bytes. This changes the hash, and mends the checksum.
    const spoil = ({ data }) => {
      if (!window.spoils || typeof data === "string") return;
      const chunk = new Uint8Array(data).subarray(-33, -4);
      chunk[28] ^= 1;
      new DataView(data).setInt32(data.byteLength - 4, crc(chunk), true);
      window.spoils = false;
    };
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url).addEventListener("message", spoil);
      }
    };
  });
  const warnings = [];
  ada.page.on("console", (message) => warnings.push(message.text()));
  await ada.visit("room=lullaby");
  await passes(ada, 5);
  await ada.page.evaluate(() => (window.spoils = true));
  await ada.reads(".notice", /had diverged from the server’s, and is in step again/);
  assert.match(warnings.join(), /diverges at tick \d+: it recorded the hash/);
  await passes(ada, (await ada.checked()).tick + 10);
});

test("a page comes back to its seat when the server does", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const wire = await wireTo(server.url, 0);
  t.after(wire.close);
  const ada = await person(t, browser, wire.url);
  await ada.visit("room=salt");
  await passes(ada, 45);
  await server.close();
  await ada.reads(".notice", /Reconnecting/);
  const { tick } = await ada.checked();
  wire.port = Number(new URL((await server.restart()).url).port);
  await passes(ada, tick + 10);
  await ada.reads(".gauges", /\d+ of \d+/);
});

test("an account is made, signed out and in, given a new password and deleted", async (t) => {
  const server = await startServer(t, "--realms", "frost", "--segment", "2");
  const ada = await person(t, browser, server.url, [375, 667]);
  await ada.visit();
  await ada.click(".me");
  await ada.signUp("A");
  await ada.reads(".account .remark", /from 3 to 24/);
  assert.deepEqual(await seriousFindings(ada.page), []);
  await ada.signUp("Ada");
  await ada.reads(".me", /^Ada$/);

  await ada.page.reload();
  await ada.click(".me");
  await ada.click("details:has(.change) summary");
  await ada.type(".change [name=password]", PASSWORD);
  await ada.type("[name=new_password]", "battery staple\n");
  await ada.reads(".account .remark", /is changed/);
  await ada.click(".sign-out button");
  await ada.type(".sign-in [name=name]", "ada");
  await ada.type(".sign-in [name=password]", `${PASSWORD}\n`);
  await ada.reads(".account .remark", /is wrong/);
  await ada.type(".sign-in [name=password]", "battery staple\n");
  await ada.reads(".me", /^Ada$/);
  await ada.click(".me");
  await ada.click("details:has(.delete) summary");
  await ada.type(".delete [name=password]", "battery staple\n");
  await ada.reads(".account .remark", /is deleted/);

  // A realm's past needs no account, and each segment opens in the player.
  await eventually(async () => (await server.call("realms/frost/history")).length > 1);
  await ada.visit("history=frost");
  await eventually(async () => (await player(ada, ({ tick }) => tick)) > 5);
  const { hashes } = await server.fetch(await player(ada, (it) => it.getAttribute("src")));
  assert.equal(
    await player(ada, async (it) => (it.pause(), await it.seek(48), it.hash)),
    hashes[48],
  );
});

test("a hosted match is awaited, and then watched as it is played", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const options = ["--data", server.data, "--paced", "--no-wait", "--json"];
  const { watch, slots } = JSON.parse(tickreel("host", server.url, ...options));
  const ada = await person(t, browser, server.url);
  await ada.page.goto(watch);
  const [first, ...rest] = slots.map(({ slot, token }) => ({ slot, token }));
  await server.call("join", { ...first, scripted: "squad", name: "Ada" });
  await ada.reads(".theatre", /1 of 8 seats joined.*RED-alpha: Ada/);
  for (const seat of rest) await server.call("join", seat);
  await eventually(async () => (await player(ada, ({ tick }) => tick)) > 5);
  assert.ok((await player(ada, ({ ticks }) => ticks)) < 2592);
});

test("a name that was just typed costs no click, and a spectator is taken on to the next match", async (t) => {
  const server = await startServer(t, "--realms", "none");
  const { id } = await server.call("rooms", { game: "deathmatch", seconds: 5 });
  const [ada, bob] = await Promise.all([0, 1].map(() => person(t, browser, server.url)));
  await Promise.all([ada.visit(`room=${id}`), bob.visit(`room=${id}&watch`)]);
  await ada.type(".guest-name input", "Ada");
  await (await ada.find("[aria-label='Sit as BLUE-beta']")).click({ delay: 200 });
  await bob.reads(".gathering .roster", /BLUE-beta Ada/);
  await ada.click(".start");
  await bob.reads(".theatre .bar", /The match is over/);
  await ada.reads(".theatre .bar", /Won|Lost|Drew/);
  await eventually(async () => (await player(ada, (it) => it.getAttribute("pov"))) === "BLUE-beta");
  await ada.click(".theatre .primary");
  await ada.click(".start");
  await bob.reads(".theatre .bar", /1 playing, 1 watching/);
});

test("someone whose session ends in a realm is left watching, with a way back in", async (t) => {
  const server = await startServer(t, "--realms", "frost");
  const ada = await person(t, browser, server.url);
  await ada.visit("room=frost");
  await ada.click(".theatre .primary");
  await ada.signUp("Ada");
  await passes(ada, 0);
  const { token } = await server.call("sessions", { name: "Ada", password: PASSWORD });
  const body = JSON.stringify({ password: PASSWORD, new_password: "battery staple" });
  const headers = { authorization: `Bearer ${token}` };
  await fetch(`${server.url}api/account/password`, { method: "PUT", headers, body });
  await ada.reads(".theatre .primary", /Sign in and play/);
  await ada.reads(".toast p", /signed out/);
});

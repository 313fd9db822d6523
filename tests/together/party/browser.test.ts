import assert from "node:assert/strict";
import { likeliestAddress } from "../../../lib/together/server/party/network-origin.ts";
import { LAN_HOST } from "../../../tools/chromium.ts";
import { A, B, RIGHT } from "../../play/gamepad.ts";
import { accessFaults } from "../../support/access.ts";
import { browserTest } from "../../support/browser.ts";
import { SMALL_PHONE } from "../../support/devices.ts";
import { eventually } from "../../support/eventually.ts";
import { startKvConnect } from "../../support/kv-connect.ts";
import { button } from "../../support/page.ts";
import { spawnServer, startServer } from "../../support/server.ts";
import { reach, seats, setHidden } from "../support.ts";
import { fingerOn } from "./support.ts";

const colourOf = (page) => page.locator(".pad-face").evaluate((face) => getComputedStyle(face).backgroundColor);

function recordBuzzes() {
  globalThis.buzzes = [];
  navigator.vibrate = (pattern) => buzzes.push(String(pattern));
}

function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  navigator.getGamepads = () => [{ connected: true, mapping: "standard", axes: [0, 0], buttons }];
  globalThis.pressGamepad = async (button) => {
    for (const pressed of [false, true, false]) {
      buttons[button].pressed = pressed;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }
  };
}

browserTest("a party on plain HTTP", async (open, t) => {
  await using server = await startServer();
  const site = server.url.replace("127.0.0.1", LAN_HOST);
  const screen = await open("desktop", SMALL_PHONE);
  const phone = await open("phone", SMALL_PHONE);
  await phone.addInitScript(recordBuzzes);
  await screen.addInitScript(plugInGamepad);
  async function pressGamepad(button) {
    await screen.waitForSelector("html.gamepad", { state: "attached" });
    await screen.evaluate((button) => pressGamepad(button), button);
  }
  const seated = (expected) => eventually(async () => assert.deepEqual(await seats(screen), expected));
  const notes = (expected) =>
    eventually(async () => assert.deepEqual(await screen.locator(".match-seats small").allTextContents(), expected));
  let code;
  let colour;

  await t.step("the screen takes no seat, and keys, a phone and a gamepad do", async () => {
    await screen.goto(`${site}/together`);
    await screen.getByRole("link", { name: "Start a party" }).click();
    await reach(screen, "lobby");
    code = await screen.locator(".game").getAttribute("data-code");
    await screen.getByRole("img", { name: `QR code for ${site}/rooms/${code}` }).waitFor();
    await seated([]);
    await screen.keyboard.press("KeyW");
    await seated(["Keys 2"]);
    await phone.goto(`${site}/rooms/${code}`);
    await phone.getByLabel("Your name").fill("Ada");
    await button(phone, "Save").tap();
    await seated(["Keys 2", "Ada Host"]);
    await pressGamepad(A);
    await seated(["Keys 2", "Ada Host", "Gamepad 1"]);
    // A second press starts nothing, and B leaves only in the lobby.
    await pressGamepad(A);
    await pressGamepad(B);
    await seated(["Keys 2", "Ada Host"]);
    await pressGamepad(A);
    await seated(["Keys 2", "Ada Host", "Gamepad 1"]);
    colour = await colourOf(phone);
    assert.deepEqual([...await accessFaults(screen), ...await accessFaults(phone)], []);
  });

  await t.step("a phone that chooses to be a guest is not asked for a name, even after a reload", async () => {
    await button(phone, "Menu").tap();
    await phone.getByLabel("Play as").selectOption({ label: "A guest" });
    await phone.reload();
    await button(phone, "Menu").tap();
    await phone.getByLabel("Play as").selectOption({ label: "Ada" });
    await button(phone, "Done").tap();
    await seated(["Keys 2", "Ada Host", "Gamepad 1"]);
  });

  await t.step("the phone starts the cup, is taught, and buzzes", async () => {
    await button(phone, "Start").click();
    await screen.getByText("Clear the maze together").waitFor();
    await screen.keyboard.press("Enter");
    await reach(phone, "playing");
    assert.deepEqual((await phone.evaluate(() => buzzes)).slice(0, 2), ["150,100,150", "80"]);
  });

  await t.step("a bot covers while it sleeps, and a reload of either carries on", async () => {
    await setHidden(phone, true);
    await notes(["away"]);
    await setHidden(phone, false);
    await notes([]);
    await Promise.all([phone.reload(), screen.reload()]);
    await Promise.all([reach(phone, "playing"), reach(screen, "playing")]);
    await notes([]);
    assert.equal(await screen.locator(".game").getAttribute("data-code"), code);
    assert.equal(await colourOf(phone), colour);
  });

  await t.step("a swipe, a key and a gamepad steer their own seats", async () => {
    const swipe = await fingerOn(phone);
    await swipe(0, -60);
    await screen.keyboard.press("KeyS");
    await pressGamepad(RIGHT);
    await eventually(async () => {
      const { inputs } = (await server.rooms.find(code)).playing.replay;
      assert.deepEqual(inputs.slice(0, 3).map((text) => text.at(-1)), ["D", "U", "R"]);
    });
  });

  await t.step("the host removes a player and ends the cup, and the screen ends the party", async () => {
    await button(phone, "Menu").tap();
    await button(phone, "Remove Keys 2").click();
    await button(phone, "End the cup").click();
    await seated(["Ada Host", "Gamepad 1"]);
    await pressGamepad(B);
    await seated(["Ada Host"]);
    assert.equal(await colourOf(phone), colour);
    // The second half of a double click on "End the cup" lands here.
    await button(screen, "End party").dispatchEvent("click", { detail: 2 });
    await pressGamepad(A);
    await seated(["Gamepad 1", "Ada Host"]);
    await button(screen, "End party").click();
    await phone.getByRole("dialog", { name: "Party over" }).waitFor();
  });

  await t.step("on localhost, the screen asks for another address, and names AZERTY's keys", async () => {
    await screen.addInitScript(() => {
      navigator.keyboard.getLayoutMap = () => Promise.resolve(new Map([["KeyW", "z"], ["KeyA", "q"]]));
    });
    await screen.goto(`${server.url}/party`);
    await screen.getByText("Phones cannot reach localhost").waitFor();
    await screen.getByText("Z Q S D").waitFor();
  });
});

Deno.test("the address for phones is the site's public one, or the likeliest of the computer's", async () => {
  const interfaces = ["127.0.0.1", "169.254.3.4", "172.17.0.1", "10.8.0.2", "192.168.1.7"]
    .map((address) => ({ family: "IPv4", address }));
  const found = [2, 3, 4, 5].map((count) => likeliestAddress(interfaces.slice(0, count)));
  assert.deepEqual(found, [undefined, "172.17.0.1", "10.8.0.2", "192.168.1.7"]);
  await using server = await startServer({ SITE_URL: "https://games.example" });
  assert.match((await server.client().get("/party")).text, /networkOrigin[^,]+https:\/\/games\.example/);
});

Deno.test("where online play is not offered, nothing promises a party", async () => {
  await using database = await startKvConnect();
  await using server = await spawnServer({ DENO_DEPLOY: "true", KV_PATH: database.url });
  assert.match((await server.client().get("/party")).text, /does not offer.*href="\/together#one-screen"/);
  for (const path of ["/", "/together"]) assert.doesNotMatch((await server.client().get(path)).text, /href="\/party"/);
  assert.equal((await server.client().post("/api/parties", {})).body.error.code, "not_offered");
});

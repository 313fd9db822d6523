/** Firefox and WebKit behind one small interface. Keys and clicks are the browser's own, not events made by a script. */
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import puppeteer, { type KeyInput } from "puppeteer-core";
import { DEVICES } from "../support/devices.ts";
import { eventually, PATIENCE_MS } from "../support/eventually.ts";
import { freePort } from "../support/ports.ts";
import { FIREFOX, WEBKIT_DRIVER, XVFB } from "../support/programs.ts";

export interface Driver extends AsyncDisposable {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A character, or the name of a key in `WEBDRIVER_KEYS`. */
  press(key: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
}

const { viewport } = DEVICES.desktop;
const WEBDRIVER_KEYS = { Enter: "\uE006", ArrowUp: "\uE013", ArrowRight: "\uE014" };

/** Playwright needs a Firefox of its own, or one newer than ESR. Puppeteer drives the one that is installed. */
export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX.path,
    defaultViewport: viewport,
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key as KeyInput),
    click: (x, y) => page.mouse.click(x, y),
    [Symbol.asyncDispose]: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function startWebKit(): Promise<Driver> {
  await using stack = new AsyncDisposableStack();
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${viewport.width}x${viewport.height}x24`];
  const xvfb = stack.use(new Deno.Command(XVFB.path!, { args, stdout: "piped", stderr: "null" }).spawn());
  const { value: display } = await createInterface(Readable.from(xvfb.stdout))[Symbol.asyncIterator]().next();
  const port = freePort();
  const env = { DISPLAY: `:${display}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  stack.use(
    new Deno.Command(WEBKIT_DRIVER.path!, { args: [`--port=${port}`], env, stdout: "null", stderr: "null" }).spawn(),
  );

  async function request(method: string, path: string, body?: object) {
    const options = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await eventually(() => request("GET", "/status"));
  const session = `/session/${(await request("POST", "/session", { capabilities: {} })).sessionId}`;
  stack.defer(() => request("DELETE", session));
  const command = (name: string, body = {}) => request("POST", `${session}/${name}`, body);
  const act = (type: string, ...actions: object[]) => command("actions", { actions: [{ type, id: type, actions }] });
  await command("window/rect", viewport);

  const running = stack.move();
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }))),
    click: (x, y) =>
      act("pointer", { type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, {
        type: "pointerUp",
        button: 0,
      }),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

// Playwright can drive only its own build of WebKit, so this file drives Debian's build through WebDriver.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { twoFreePorts } from "../support/ports.ts";

/** The key under which WebDriver names an element. */
const elementKey = "element-6066-11e4-a52e-4f735466cecf";

export type WebKit = Awaited<ReturnType<typeof launchWebKit>>;

async function startDisplay() {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]);
  const [number] = await once(xvfb.stdout, "data");
  return { xvfb, display: `:${String(number).trim()}` };
}

function findMiniBrowser(): string {
  const found = execFileSync("find", ["/usr/lib", "-maxdepth", "3", "-name", "MiniBrowser"], { encoding: "utf8" });
  const [binary] = found.split("\n");
  if (!binary) throw new Error("WebKit is missing: apt-get install webkit2gtk-driver xvfb");
  return binary;
}

/** Starts WebKitGTK on a display of its own. */
export async function launchWebKit() {
  const binary = findMiniBrowser();
  const { xvfb, display } = await startDisplay();
  const [port] = await twoFreePorts();
  const env = { ...process.env, DISPLAY: display };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });

  let session = "";
  async function command<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }
  async function quit() {
    if (session) await command("DELETE", "").catch(() => {}); // The browser may have crashed.
    driver.kill();
    xvfb.kill();
  }

  try {
    await expect(() => command("GET", "/status")).toPass({ timeout: 30_000 });
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    const { sessionId } = await command<{ sessionId: string }>("POST", "/session", { capabilities: { alwaysMatch } });
    session = `/session/${sessionId}`;
  } catch (error) {
    await quit();
    throw error;
  }

  async function findElement(selector: string) {
    let found: Record<string, string> = {};
    // This retries by itself, because the driver's own waiting fails when the page navigates meanwhile.
    await expect(async () => {
      found = await command("POST", "/element", { using: "css selector", value: selector });
    }, selector).toPass({ timeout: 30_000, intervals: [100] });
    return `/element/${found[elementKey]}`;
  }
  /** The value of a JavaScript expression in the page. */
  const evaluate = <T>(expression: string) =>
    command<T>("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  const query = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;

  async function scrollTo(selector: string) {
    await findElement(selector);
    await evaluate(`${query(selector)}.scrollIntoView({ block: "center", behavior: "instant" })`);
  }

  return {
    evaluate,
    scrollTo,
    quit,
    goto: (url: string) => command("POST", "/url", { url }),
    back: () => command("POST", "/back", {}),
    reload: () => command("POST", "/refresh", {}),
    resize: (width: number, height: number) => command("POST", "/window/rect", { width, height }),
    screenshot: async () => Buffer.from(await command<string>("GET", "/screenshot"), "base64"),
    /** Waits until an element matches the selector. */
    waitFor: findElement,
    text: (selector: string) => evaluate<string | null>(`${query(selector)}?.textContent`),
    style: (selector: string, property: string) => evaluate<string>(`getComputedStyle(${query(selector)}).${property}`),
    async click(selector: string) {
      await scrollTo(selector);
      // Nothing can be clicked while one page fades into the next.
      await expect(async () => command("POST", `${await findElement(selector)}/click`, {}), selector).toPass({
        timeout: 30_000,
      });
    },
    async type(selector: string, text: string) {
      await command("POST", `${await findElement(selector)}/value`, { text });
    },
  };
}

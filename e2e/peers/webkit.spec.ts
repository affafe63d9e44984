import { once } from "node:events";
import { createServer, get } from "node:http";
import { test as base, expect } from "@playwright/test";
import { type Camp, launchCamp } from "../support/camp.ts";
import { storedEnquiries } from "../support/form.ts";
import { launchWebKit, type WebKit } from "./webdriver.ts";

const test = base.extend<{ camp: Camp; webkit: WebKit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  camp: async ({}, use) => {
    const camp = await launchCamp({ production: true });
    await use(camp);
    await camp.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use) => {
    const webkit = await launchWebKit();
    await use(webkit);
    await webkit.quit();
  },
});

test("a guest goes from Home through the gallery to a sent enquiry in WebKit", async ({ camp, webkit }) => {
  test.setTimeout(180_000);
  await webkit.resize(450, 900); // The browser's toolbar allows no narrower window.

  await test.step("Home's slides turn and the menu opens", async () => {
    await webkit.goto(camp.url);
    await webkit.waitFor("[data-island=carousel][data-ready]");
    await webkit.click("[data-part=pause]");
    await webkit.click("[href='#slide-3']");
    await webkit.waitFor("#slide-3[data-active]");
    expect(await webkit.style(".link", "textDecorationLine")).toBe("underline");
    expect(await webkit.style("#menu", "visibility")).toBe("hidden");
    await webkit.click("#menu-toggle");
    await webkit.click("#menu [href='/gallery']");
  });

  await test.step("a photo opens, turns, and closes on Back", async () => {
    await webkit.waitFor("[data-island=gallery][data-ready]");
    await webkit.click("[data-file='TRSDC-02.jpg']");
    await webkit.waitFor(".lightbox [aria-current]");
    await webkit.type("[data-lightbox=next]", " ");
    await expect.poll(() => webkit.text("[data-lightbox=caption]")).toContain("canopy");
    await webkit.back();
    await expect.poll(() => webkit.text(".lightbox")).toBeNull();
  });

  await test.step("the form is styled, shows the policy, and sends", async () => {
    await webkit.goto(`${camp.url}/contact?tent=Deluxe+Swiss+Tent#enquiry`);
    await webkit.waitFor("[data-island=contact][data-ready]");
    expect(await webkit.style("#tent", "appearance")).toBe("none");
    await webkit.type("#name", "Safari Guest");
    await webkit.type("#email", "safari@example.com");
    await webkit.click("[data-part=privacy]");
    await expect.poll(() => webkit.text(".lightbox__sheet")).toContain("Information We Collect");
    await webkit.click("[data-lightbox=close]");
    await expect.poll(() => webkit.text(".lightbox")).toBeNull();
    await webkit.click("[data-part=send]");
    await expect.poll(() => webkit.text("[data-part=answer]")).toContain("Your reference is");
    expect(storedEnquiries(camp, "Safari Guest")).toMatchObject([{ tent: "Deluxe Swiss Tent" }]);
  });

  await test.step("a reload keeps the reference in view", async () => {
    await webkit.reload();
    await webkit.waitFor("[data-island=contact][data-ready] .reference");
    const top = () => webkit.evaluate(`document.querySelector(".reference").getBoundingClientRect().top / innerHeight`);
    await expect.poll(top).toBeGreaterThan(0);
    expect(await top()).toBeLessThan(1);
  });
});

test("an island whose first download fails is downloaded again", async ({ camp, webkit }) => {
  let hasFailed = false;
  const proxy = createServer((request, response) => {
    if (!hasFailed && request.url.startsWith("/assets/contact-")) {
      hasFailed = true;
      return response.writeHead(503).end();
    }
    const forwarded = get(camp.url + request.url, { headers: request.headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    forwarded.on("error", () => response.destroy());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  try {
    await webkit.goto(`http://127.0.0.1:${proxy.address().port}/contact#enquiry`);
    await webkit.waitFor("[data-island=contact][data-ready]");
    expect(hasFailed, "the proxy failed the first download").toBe(true);
  } finally {
    proxy.closeAllConnections();
    proxy.close();
  }
});

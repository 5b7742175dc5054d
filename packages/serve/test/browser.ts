import { afterAll, beforeAll, beforeEach, onTestFinished } from "vitest";
import { launchChromium, NO_CHROMIUM, skipsChromium } from "../../../testing/chromium.ts";

/** Starts Chromium for a file's tests, and gives the function that opens a page. `names` lead to loopback. */
export function useBrowser(names = []) {
  let browser;
  beforeAll(async () => {
    if (skipsChromium) console.warn(`The tests of the served pages are skipped: ${NO_CHROMIUM}`);
    else browser = await launchChromium(names);
  });
  beforeEach(({ skip }) => skip(skipsChromium, NO_CHROMIUM));
  afterAll(() => browser?.close());

  return async (url, options = {}) => {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    const response = await page.goto(url);
    const texts = (selector) => page.locator(selector).allInnerTexts();
    /** Clicks a link or a button, and waits for the page that it leads to. */
    const click = (name, role = "link") =>
      Promise.all([page.waitForEvent("load"), page.getByRole(role, { name }).first().click()]);
    return { page, response, complaints, texts, click };
  };
}

/** For the tests of games between two browsers. */
import { Driver } from "./driver.ts";
import { expect, PHONE } from "./fixtures.ts";

/** One person's browser. */
export class Friend extends Driver {
  field = this.page.getByRole("textbox", { name: "Link to send" });
  messages = this.page.locator(".messages");

  async answer(move) {
    await expect(this.field).toBeHidden();
    await this.tapMove(move);
    return this.field.inputValue();
  }

  /** Opens a link, and waits for what the page must say. */
  async open(link, said) {
    await this.page.goto(link);
    await this.page.waitForURL(/#\/$/);
    if (said) await expect(this.page.locator("main")).toContainText(said);
  }

  press(name) {
    return this.messages.getByRole("button", { name, exact: true }).press("Enter");
  }

  async games() {
    await this.page.goto(this.page.url().replace(/#.*/, "#/games"));
    return this.page.locator(".game-card");
  }
}

export async function newProfile(browser, faults) {
  const context = await browser.newContext(PHONE);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  return new Friend(await context.newPage());
}

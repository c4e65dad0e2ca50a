import { expect, percent, printed, test } from "./fixtures.js";

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.goTo("Code");
});

for (const language of ["LeekScript", "JavaScript"]) {
  test(`the page gives the command's library and example, in ${language}`, async ({ app, page }) => {
    await page.getByText(language, { exact: true }).click();
    const library = printed("ai", "--language", language);
    expect(await app.copied("Copy the library")).toBe(library);
    expect(String(await app.downloaded(app.button("Download")))).toBe(library);
    expect(await app.copied("Copy this AI")).toBe(printed("ai", "--language", language, "--example"));
    await expect(app.within("Kill odds inside your AI")).toContainText(language === "LeekScript" ? "official engine" : "stand-in");
  });
}

test("a test vector opens in Odds with its own chance", async ({ app }) => {
  const vectors = printed("ai", "--vectors");
  expect(String(await app.downloaded(app.button("Download as JSON")))).toBe(vectors);
  await app.within("Test vectors").getByRole("link").nth(5).click();
  await expect(app.figure).toHaveText(percent(JSON.parse(vectors.split("\n")[5]).expect.kill));
});

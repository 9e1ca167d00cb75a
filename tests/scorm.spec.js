// The zip that the page makes, unpacked and run in a small course platform built on scorm-again.

import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { HOSTILE, SOLVED, answer, cell, check, feedback, saved, setExercise, signIn } from "./support/exercises.js";
import { expect, test } from "./support/fixtures.js";
import { button, field } from "./support/lab.js";
import { serveDist } from "./support/server.js";

const SCORM_AGAIN = readFileSync(new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url), "utf8");
const { exercise, answers } = SOLVED.trace.file;
const TITLE = `${HOSTILE}\u0001\uffff`;

test.describe.configure({ mode: "default", timeout: 120_000 });

let zip;
test.beforeEach(async ({ page, site }) => {
  if (zip) return;
  await setExercise(page, site, { ...exercise, title: TITLE, task: "题".repeat(4000) });
  await answer(page, { "1.net": "424242" });
  zip = await saved(page, "SCORM 1.2 package");
});

const unpacked = (name) => strFromU8(unzipSync(zip)[name]);

/** A platform's page. It starts from `cmi`, and logs every call and each commit's data. */
function platform(body, { core, ...rest } = {}) {
  const cmi = { ...rest, core: { student_id: "liming", student_name: "Li, Ming", ...core } };
  return `<script>${SCORM_AGAIN}</script><script>
    const lms = new Scorm12API({ logLevel: 5 });
    lms.loadFromJSON(${JSON.stringify({ cmi })});
    Object.assign(window, { API: {}, calls: [], refuses: false });
    for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
      API[name] = (...values) => {
        if (refuses) throw new Error("offline");
        const result = lms[name](...values);
        calls.push({ name, values, error: lms.LMSGetLastError() });
        if (name === "LMSCommit") window.committed = lms.renderCMIToJSONObject().cmi;
        return result;
      };
    }
  </script>${body}`;
}

const framed = (url) => `<iframe src="${url}" width="1000" height="860"></iframe>`;

async function launch(page, host, cmi) {
  await page.goto(host(platform(framed(host(unpacked("index.html"))), cmi)));
  const frame = page.frameLocator("iframe");
  await button(frame, "Check").waitFor();
  return frame;
}

const committed = (page) => page.evaluate(() => window.committed);

/** Closes the exercise, holds the session to Moodle's limits, and gives the data to resume from. */
async function leave(page) {
  await page.locator("iframe").evaluate((frame) => frame.remove());
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter(({ error }) => error !== "0")).toEqual([]);
  expect(calls.map(({ name }) => name).filter((name) => /Init|Finish/.test(name))).toEqual(["LMSInitialize", "LMSFinish"]);
  for (const { values: [name, value] } of calls.filter((call) => call.name === "LMSSetValue")) {
    expect(value).toMatch(name.includes("score") ? /^(100|\d\d?)$/ : /^[^]{0,4096}$/);
  }
  const { core, suspend_data } = await committed(page);
  expect(core).toMatchObject({ exit: "suspend", session_time: expect.stringMatching(/^\d{2,4}:\d\d:\d\d/) });
  return { suspend_data, core: { lesson_status: core.lesson_status, score: core.score, entry: "resume" } };
}

test("the zip holds a well-formed manifest and the page that it names, and no trial answer", async ({ page }) => {
  const files = unzipSync(zip);
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  for (const bytes of Object.values(files)) {
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(bytes));
    expect(zip.includes(checksum)).toBe(true);
  }
  const manifest = await page.evaluate((xml) => {
    const all = new DOMParser().parseFromString(xml, "application/xml");
    const resource = all.querySelector("resource");
    return {
      errors: all.querySelectorAll("parsererror").length,
      version: all.querySelector("schemaversion").textContent,
      titles: [...all.querySelectorAll("title")].map((title) => title.textContent.trim()),
      linked: all.querySelector("item").getAttribute("identifierref") === resource.getAttribute("identifier"),
      launch: [resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"), resource.getAttribute("href")],
    };
  }, unpacked("imsmanifest.xml"));
  expect(manifest).toEqual({ errors: 0, version: "1.2", titles: [HOSTILE, HOSTILE], linked: true, launch: ["sco", "index.html"] });
  expect(unpacked("index.html").match(/<perceptron-lab site[^]*?<\/perceptron-lab>/)[0]).not.toContain("424242");
});

test("a student answers, leaves, resumes and is scored, and reopening lowers nothing", async ({ page, host }) => {
  let frame = await launch(page, host);
  await expect(frame.getByText("Li, Ming")).toBeVisible();
  await expect(frame.getByRole("heading")).toContainText(HOSTILE);
  await expect(button(frame, "Not you?")).toHaveCount(0);
  expect((await committed(page)).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
  await check(frame, Object.fromEntries(Object.entries(answers).filter(([id]) => id < "4")));
  expect((await committed(page)).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "50" } });
  await answer(frame, { "4.net": "1/" });

  frame = await launch(page, host, await leave(page));
  await expect(cell(frame, "1.net")).toHaveValue(answers["1.net"]);
  await expect(cell(frame, "4.net")).toHaveValue("1/");
  await check(frame, answers);
  const finished = { lesson_status: "passed", score: { raw: "100", min: "0", max: "100" } };
  expect((await committed(page)).core).toMatchObject(finished);

  frame = await launch(page, host, await leave(page));
  await expect(feedback(frame)).toContainText("6 of 6 marks");
  const reopened = await leave(page);
  expect(reopened.core).toMatchObject(finished);

  frame = await launch(page, host, reopened);
  await check(frame, { "1.net": "9" });
  expect((await leave(page)).core).toMatchObject(finished);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("exercise:")))).toEqual([]);
});

test("the longest answers fit in suspend_data, and another student gets another variant", async ({ page, host }) => {
  let frame = await launch(page, host);
  const given = await frame.getByRole("table").textContent();
  await check(frame, Object.fromEntries(Object.keys(answers).map((id) => [id, '"'.repeat(99)])));
  expect((await leave(page)).suspend_data.length).toBeGreaterThan(30 * 48);
  frame = await launch(page, host, { core: { student_id: "2027001" }, suspend_data: "damaged" });
  await expect(frame.getByRole("table")).not.toHaveText(given);
  await expect(frame.getByText("Your saved work could not be opened")).toBeVisible();
});

test("a mastery score passes, a preview records nothing, and a failed commit is told", async ({ page, host }) => {
  let frame = await launch(page, host, { student_data: { mastery_score: "80" } });
  await check(frame, { ...answers, "6.w2": "9" });
  expect((await committed(page)).core).toMatchObject({ lesson_status: "passed", score: { raw: "83" } });
  await page.evaluate(() => (window.refuses = true));
  await check(frame, { "6.w2": answers["6.w2"] });
  await expect(frame.getByText("The course did not take your work")).toBeVisible();
  await page.evaluate(() => (window.refuses = false));
  await check(frame);
  await expect(frame.getByText("The course did not take your work")).toHaveCount(0);
  expect((await committed(page)).core.score.raw).toBe("100");

  frame = await launch(page, host, { core: { lesson_mode: "browse" } });
  await check(frame, { "1.net": "1" });
  expect(await page.evaluate(() => window.calls.filter(({ name }) => /Set|Commit/.test(name)))).toEqual([]);
});

test("the platform is found past a frame of another origin, and through an opener", async ({ page, host }) => {
  const [other, exercisePage] = [await serveDist(), host(unpacked("index.html"))];
  try {
    await page.goto(host(platform(framed(other.host(framed(exercisePage))))));
    await expect(page.frameLocator("iframe").frameLocator("iframe").getByText("Li, Ming")).toBeVisible({ timeout: 30_000 });

    const opener = host(`<button onclick="window.open('${exercisePage}')">Launch</button>`);
    await page.goto(host(platform(framed(opener))));
    const [popup] = await Promise.all([page.waitForEvent("popup"), button(page.frameLocator("iframe"), "Launch").click()]);
    await expect(popup.getByText("Li, Ming")).toBeVisible({ timeout: 30_000 });
    await popup.close();

    await page.goto(other.host(platform(framed(exercisePage))));
    const frame = page.frameLocator("iframe");
    await signIn(frame, "Li Ming");
    await expect(frame.getByText("No course platform was found")).toBeVisible();
    await check(frame, answers);
    await expect(feedback(frame)).toContainText("All right.");
  } finally {
    other.close();
  }
});

test("an exercise that is only embedded in a platform's page leaves its record alone", async ({ page, host, site }) => {
  const view = JSON.stringify({ state: { assignment: { version: 1, exercise } } });
  await page.goto(host(platform(framed(`${site}#${new URLSearchParams({ lesson: "exercises", view })}`))));
  await expect(field(page.frameLocator("iframe"), "Your name or student number")).toBeVisible({ timeout: 30_000 });
  expect(await page.evaluate(() => window.calls)).toEqual([]);
});

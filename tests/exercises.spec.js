import { inEveryLook } from "./support/axe.js";
import {
  HOSTILE, SOLVED, answer, cell, check, feedback, handout, saved, setExercise, signIn, upload,
} from "./support/exercises.js";
import { expect, test } from "./support/fixtures.js";
import { button, field, leaveDialog, openSite, panel } from "./support/lab.js";

const TRACE = SOLVED.trace.file;

async function sitDown(page, site, exercise, name = "Li Ming") {
  await openSite(page, site, handout(exercise));
  await signIn(page, name);
}

/** The trace of a student who takes ΔW = ηdX, and so loses the factor 2. */
function withoutTheTwo({ data, network, training }) {
  let weights = network.layers[0].weights[0];
  const [answers, tidy] = [{}, (value) => Number(value.toFixed(6))];
  for (let step = 1; step <= 6; step++) {
    const [x, [d]] = [[-1, ...data.inputs[(step - 1) % 3]], data.targets[(step - 1) % 3]];
    const net = tidy(x.reduce((sum, value, i) => sum + value * weights[i], 0));
    const o = net >= 0 ? 1 : -1;
    weights = weights.map((w, i) => tidy(o === d ? w : w + training.rate * d * x[i]));
    const [T, w1, w2] = weights;
    for (const [name, value] of Object.entries({ net, o, T, w1, w2 })) answers[`${step}.${name}`] = `${value}`;
  }
  return answers;
}

for (const [kind, { file }] of Object.entries(SOLVED)) {
  test(`${kind}: the answers of version 1 earn every mark, on an accessible page that fits 320 px`, async ({ page, site }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 700 });
    await sitDown(page, site, file.exercise, " ＬＩ　ming");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Homework 3");
    await check(page, file.answers);
    await expect(feedback(page)).toContainText("All right.");
    const last = Object.keys(file.answers).findLast((id) => id !== "separable");
    await check(page, { [last]: "-77" });
    await expect(cell(page, last)).toHaveAttribute("aria-invalid", "true");
    await button(page, "Hint 1 of 3").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await inEveryLook(page, kind);
  });
}

test("a slip is named once, and the rows after it are marked from the student's numbers", async ({ page, site }) => {
  await sitDown(page, site, TRACE.exercise);
  await check(page, withoutTheTwo(SOLVED.trace.variant));
  await expect(feedback(page)).toContainText("5 of 6 marks");
  await expect(feedback(page).getByRole("listitem")).toHaveText([/Step 2.*The factor 2 is missing/]);
  await expect(feedback(page)).toContainText("lose no further mark");
  await check(page, { ...TRACE.answers, "2.T": "1/2", "2.w1": "０。８" });
  await expect(feedback(page)).toContainText("6 of 6 marks");
  await check(page, { "6.w2": "<b>x" });
  await expect(feedback(page).getByRole("listitem")).toContainText("<b>x");
});

test("hints come one at a time, and no answer is in the page meanwhile", async ({ page, site }) => {
  const { exercise, answers } = SOLVED.backprop.file;
  await sitDown(page, site, exercise);
  for (const number of [1, 2, 3]) {
    await button(page, `Hint ${number} of 3`).click();
    await expect(page.getByRole("log").locator("p")).toHaveCount(number);
  }
  await check(page, { a1: "9", z1: "9", delta: "9" });
  const everything = await page.evaluate(
    () => document.querySelector("perceptron-lab").shadowRoot.innerHTML + location.href + JSON.stringify(localStorage),
  );
  const telling = Object.values(answers).filter((text) => /\.\d{3}/.test(text));
  expect(telling.length).toBeGreaterThan(10);
  expect(telling.filter((text) => everything.includes(text.replace("-", "")))).toEqual([]);
  await expect(button(page, "Show a solution")).toHaveCount(0);
});

test("Enter goes from field to field and then checks, and Undo stays with the field", async ({ page, site }) => {
  await openSite(page, site, { lesson: "exercises", view: { state: { practice: "weights" } } });
  await cell(page, "T").pressSequentially("12");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(cell(page, "T")).not.toHaveValue("12");
  for (const key of "9 Enter 1 Enter 1 Enter 1 Enter".split(" ")) await page.keyboard.press(key);
  await expect(feedback(page)).toContainText("0 of 1 mark");
});

test("each fitting lesson ends with practice, whose solution follows the last hint", async ({ page, site }) => {
  const lessons = {
    gates: "Find weights for a truth table",
    "perceptron-rule": "Fill in a perceptron trace",
    xor: "Separable or not?",
    "two-layers": "Build XOR from two layers",
    "least-squares": "Fit a line by least squares",
    backprop: "Take one backpropagation step",
  };
  test.slow();
  const dialog = page.getByRole("dialog");
  for (const [lesson, kind] of Object.entries(lessons)) {
    await openSite(page, site, { lesson });
    await button(page, `Practise: ${kind}`).click();
    await expect(dialog.getByRole("heading", { name: kind })).toBeVisible();
    if (lesson !== "backprop") await leaveDialog(page);
  }
  for (const number of [1, 2, 3]) await button(dialog, `Hint ${number} of 3`).click();
  await button(dialog, "Show a solution").click();
  const solution = await dialog.locator("#exercise-solution .box").allTextContents();
  for (const [index, text] of solution.entries()) await dialog.getByRole("textbox").nth(index).fill(text);
  await check(dialog);
  await expect(feedback(dialog)).toContainText("7 of 7 marks");
  const given = await dialog.locator(".given").first().textContent();
  await button(dialog, "Another one").click();
  await expect(dialog.locator(".given")).not.toHaveText(given);
  await inEveryLook(page, "practice dialog");
});

/** Answers two variants and another kind, and finds all the work again after `meanwhile`. */
async function practiseAndReturn(scope, meanwhile) {
  await expect(button(scope, "Previous one")).toBeDisabled();
  await check(scope, { "1.net": "0.7" });
  await button(scope, "Hint 1 of 3").click();
  await button(scope, "Another one").click();
  await expect(cell(scope, "1.net")).toHaveValue("");
  await answer(scope, { "1.net": "2" });
  await button(scope, "Find weights for a truth table").click();
  await answer(scope, { T: "3" });
  await meanwhile?.();
  await button(scope, "Fill in a perceptron trace").click();
  await expect(scope.getByRole("heading", { name: "no. 2" })).toBeVisible();
  await expect(cell(scope, "1.net")).toHaveValue("2");
  await button(scope, "Previous one").click();
  await expect(cell(scope, "1.net")).toHaveValue("0.7");
  await expect(feedback(scope)).toContainText("29 answers are still missing");
  await expect(button(scope, "Hint 2 of 3")).toBeVisible();
  await button(scope, "Find weights for a truth table").click();
  await expect(cell(scope, "T")).toHaveValue("3");
}

test("practice keeps the work on every variant, through a reload", async ({ page, site }) => {
  await openSite(page, site, { lesson: "exercises" });
  await practiseAndReturn(page, () => page.reload());
});

test("practice keeps the work on every variant where storage throws", async ({ page, site, host }) => {
  await page.goto(host(`<iframe sandbox="allow-scripts" src="${site}#lesson=exercises" width="1200" height="800"></iframe>`));
  await practiseAndReturn(page.frameLocator("iframe"));
});

test("practice that release 0.1.0 saved is resumed, and kept", async ({ page, site }) => {
  const progress = '{"version":1,"exercise":{"kind":"trace","seed":3},"answers":{"1.net":"0.7"},"hints":2}';
  await openSite(page, site);
  await page.evaluate((text) => localStorage.setItem("perceptron-lab:practice:trace", text), progress);
  await openSite(page, site, { lesson: "exercises" });
  await answer(page, { "1.o": "1" });
  await page.reload();
  await expect(cell(page, "1.o")).toHaveValue("1");
  await button(page, "Another one").click();
  await button(page, "Previous one").click();
  await expect(cell(page, "1.net")).toHaveValue("0.7");
});

test("a class list outlasts a reload, and is neither in the address nor in another tab", async ({ page, site, context }) => {
  await setExercise(page, site, TRACE.exercise);
  await field(page, "Class list").fill("Pupil Secret\n张三");
  await page.reload();
  await button(page, "Back to the teacher's side").click();
  await expect(field(page, "Class list")).toHaveValue("Pupil Secret\n张三");
  await expect(panel(page, "exercise-class").getByRole("status")).toHaveText("2 students.");
  const lasting = () => location.href + document.querySelector("perceptron-lab").view + JSON.stringify(localStorage);
  expect(await page.evaluate(lasting)).not.toContain("Secret");
  const other = await context.newPage();
  await setExercise(other, site, TRACE.exercise);
  await expect(field(other, "Class list")).toHaveValue("");
});

test("on a phone, each unit's new weights have a line to themselves", async ({ page, site }) => {
  for (const width of [320, 375, 480]) {
    await page.setViewportSize({ width, height: 700 });
    await openSite(page, site, { lesson: "exercises", view: { state: { practice: "backprop" } } });
    const tops = await page.locator(".sheet input").evaluateAll((boxes) => boxes.slice(9).map((box) => box.getBoundingClientRect().top));
    expect(tops.map((top) => tops.indexOf(top))).toEqual([0, 0, 0, 3, 3, 3, 6, 6, 6]);
  }
});

test("on a phone, the marks and a hint come into view, and the dialog can still be closed", async ({ page, site }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await openSite(page, site, { lesson: "backprop" });
  await page.getByRole("button", { name: "Practise:" }).click();
  await check(page, { a1: "9" });
  await expect(feedback(page).getByRole("listitem")).toBeInViewport();
  await button(page, "Hint 1 of 3").click();
  await expect(page.getByRole("log").locator("p")).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "Close")).toBeInViewport();
});

test("progress survives a reload, apart for each student and each exercise", async ({ page, site }) => {
  await sitDown(page, site, TRACE.exercise);
  await check(page, { "1.net": "0.7" });
  await button(page, "Hint 1 of 3").click();
  await page.reload();
  await expect(cell(page, "1.net")).toHaveValue("0.7");
  await expect(feedback(page)).toContainText("29 answers are still missing");
  await expect(button(page, "Hint 2 of 3")).toBeVisible();
  await button(page, "Not you?").click();
  await signIn(page, "?!");
  await expect(page.getByRole("alert")).toContainText("needs a letter or a digit");
  await signIn(page, "张三");
  await expect(cell(page, "1.net")).toHaveValue("");
  for (const other of [{ seed: 2 }, { title: "Homework 4" }]) {
    await sitDown(page, site, { ...TRACE.exercise, ...other });
    await expect(cell(page, "1.net")).toHaveValue("");
  }
  await openSite(page, site, handout(TRACE.exercise));
  await button(page, "Not you?").click();
  await signIn(page, "liming");
  await expect(cell(page, "1.net")).toHaveValue("0.7");
});

test("progress that version 1 saved is resumed", async ({ page, site }) => {
  const progress = '{"version":1,"exercise":{"kind":"trace","seed":1},"answers":{"1.net":"0.7"},"hints":2}';
  await page.addInitScript((text) => localStorage.setItem("perceptron-lab:exercise:trace:1:homework3:liming", text), progress);
  await sitDown(page, site, TRACE.exercise);
  await expect(cell(page, "1.net")).toHaveValue("0.7");
});

test("in a sandbox, where storage throws, the student is told and can still hand in", async ({ page, site, host }) => {
  const { exercise, answers } = SOLVED.xor.file;
  const { lesson, view } = handout(exercise);
  const link = `${site}#${new URLSearchParams({ lesson, view: JSON.stringify(view) })}`;
  await page.goto(host(`<iframe sandbox="allow-scripts allow-downloads" src="${link}" width="900" height="800"></iframe>`));
  const frame = page.frameLocator("iframe");
  await signIn(frame, "Li Ming");
  await check(frame, answers);
  await expect(feedback(frame)).toContainText("All right.");
  await expect(frame.getByText("cannot keep your work here")).toBeVisible();
  await button(frame, "Not you?").click();
  await signIn(frame, "Li Ming");
  expect(JSON.parse(await saved(page, "Save answer file", frame))).toMatchObject({ student: "Li Ming", answers });
});

test("a student's own answer file opens again, and another's changes nothing", async ({ page, site }) => {
  await sitDown(page, site, TRACE.exercise);
  const open = page.getByLabel("Open answer file");
  await open.setInputFiles(upload("mine.json", TRACE));
  await expect(feedback(page)).toContainText("6 of 6 marks");
  await open.setInputFiles(upload("hers.json", { ...TRACE, student: "Eve", answers: {} }));
  await expect(page.getByRole("alert")).toHaveText("hers.json: These answers are those of “Eve”.");
  await expect(cell(page, "1.net")).toHaveValue("0.7");
});

test("the teacher's link shows only the exercise, as text, and nothing that the teacher tried", async ({ page, site }) => {
  await setExercise(page, site, { kind: "trace", seed: 1, title: HOSTILE, task: `${HOSTILE}\nTwo` });
  await field(page, "Student").fill("Professor Secret");
  await field(page, "Class list").fill("Pupil Secret");
  await answer(page, { "1.net": "424242" });
  expect(await page.locator("perceptron-lab").evaluate((lab) => lab.view)).not.toMatch(/Secret|424242/);
  await button(page, "Link or embed").click();
  await expect(page.locator("#share-link")).toHaveValue(/#share=/);
  const link = await page.locator("#share-link").inputValue();

  await page.goto("about:blank");
  await page.goto(link);
  await button(page, "Back to the teacher's side").click();
  await expect(field(page, "Title")).toHaveValue(HOSTILE);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading")).toHaveText([HOSTILE]);
  await expect(page.locator("p.words")).toHaveText(`${HOSTILE}\nTwo`);
  await expect(page.locator("nav, select, img, .panel")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /teacher|Share|Export|Undo/ })).toHaveCount(0);
  await signIn(page, "Li Ming");
  await expect(cell(page, "1.net")).toHaveValue("");
  await check(page, TRACE.answers);
  await expect(feedback(page)).toContainText("All right.");
});

test("an exercise file opens again, and a bad file or link says why not", async ({ page, site }) => {
  const exercise = { kind: "xor", seed: 42, title: HOSTILE, task: "\nA\nB" };
  await setExercise(page, site, exercise);
  const file = await saved(page, "Save exercise file");
  expect(JSON.parse(file)).toEqual({ version: 1, exercise });
  await field(page, "Title").fill("x".repeat(201));
  await expect(page.getByRole("alert")).toHaveText("This is longer than 200 characters.");
  await field(page, "Title").fill("Other");
  const open = page.getByLabel("Open exercise file");
  await open.setInputFiles(upload("new.json", { version: 2, exercise: { kind: "new" } }));
  await expect(page.getByRole("alert")).toContainText("newer Perceptron Lab");
  await expect(field(page, "Title")).toHaveValue("Other");
  await open.setInputFiles(upload("mine.json", `\ufeff${file}`));
  await expect(field(page, "Title")).toHaveValue(HOSTILE);
  await expect(field(page, "Task text")).toHaveValue("\nA\nB");
  await openSite(page, site, { lesson: "gates" });
  await button(page, "Share").click();
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(upload("mine.json", String(file)));
  await expect(field(page, "Assignment number")).toHaveValue("42");
  await openSite(page, site, handout({ kind: "sudoku", seed: 1 }));
  await expect(page.getByRole("alert")).toContainText("exercise.kind");
});

test("sheets and keys are printed for a pasted class list", async ({ page, site }) => {
  const { exercise, answers } = SOLVED["least-squares"].file;
  await setExercise(page, site, exercise);
  await field(page, "Class list").fill(`li ming\t007\n\n${HOSTILE}\nLi Ming\n`);
  await expect(panel(page, "exercise-class").getByRole("status")).toContainText("3 students. “Li Ming” is listed more than once");
  const sheets = page.frameLocator("iframe").locator("article");
  await button(page, "Print sheets").click();
  await expect(sheets.locator("header strong")).toHaveText(["li ming 007", HOSTILE, "Li Ming"]);
  await expect(sheets.first().locator(".box")).toHaveText(Array(9).fill(""));
  await button(page, "Print keys").click();
  const key = ["gram.11", "gram.12", "gram.21", "gram.22", "moment.1", "moment.2", "w0", "w1", "E"];
  await expect(sheets.first().locator(".box")).toHaveText(key.map((id) => answers[id].replace("-", "−")));
  await field(page, "Class list").fill("Ann\n???");
  await expect(panel(page, "exercise-class").getByRole("status")).toContainText("Line 2:");
});

test("where a sandbox forbids printing, the sheets are saved as a page", async ({ page, site, host }) => {
  const link = `${site}#lesson=exercises&view={"setup":"set"}`;
  await page.goto(host(`<iframe sandbox="allow-scripts allow-downloads" src='${link}' width="1200" height="800"></iframe>`));
  const frame = page.frameLocator("iframe").first();
  await field(frame, "Class list").fill("张三");
  await expect(frame.getByText("The list cannot be kept here")).toBeVisible();
  await page.setContent(String(await saved(page, "Print sheets", frame)));
  await expect(page.locator("article strong")).toHaveText("张三");
  await expect(page.locator(".box").first()).toHaveCSS("border-top-width", "1px");
});

test("answer files are marked anew into a CSV in which names stay text", async ({ page, site }) => {
  await setExercise(page, site, TRACE.exercise);
  const slipped = { ...TRACE, student: "LI MING", answers: withoutTheTwo(SOLVED.trace.variant) };
  await page.getByLabel("Add answer files").setInputFiles([
    upload("a.json", TRACE),
    upload("a.json", TRACE),
    upload("b.json", slipped),
    upload("=c.json", { ...TRACE, student: '=HYPERLINK("x","y")', answers: {} }),
    upload("d.json", { ...TRACE, student: "007", answers: {} }),
    upload("e.json", { ...TRACE, answers: {}, score: 100 }),
    upload("f.json", SOLVED.xor.file),
    upload("g.json", "{"),
  ]);
  await expect(panel(page, "exercise-marks").locator("tbody tr")).toHaveCount(7);
  expect(String(await saved(page, "Save marks as CSV")).split("\n")).toEqual([
    "\ufeffStudent,Score,Marks,Out of,Slips,File,Note",
    "Li Ming,100,6,6,,a.json,This student has more than one file.",
    "LI MING,83,5,6,missing factor 2,b.json,This student has more than one file.",
    `"'=HYPERLINK(""x"",""y"")",0,0,6,,'=c.json,`,
    "'007,0,0,6,,d.json,",
    expect.stringMatching(/^,,,,,e\.json,.*score/),
    expect.stringMatching(/^Li Ming,,,,,f\.json,.*another exercise/),
    expect.stringMatching(/^,,,,,g\.json,./),
    "",
  ]);
  await page.getByRole("button", { name: /^Switch to/ }).click();
  await expect(page.getByRole("row", { name: /f\.json/ })).toContainText("100");
  test.slow();
  await inEveryLook(page, "the teacher's side");
});

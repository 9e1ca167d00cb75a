// Keys in an exercise's fields, which take no part in the workbench's Undo, and its buttons.

/** What each button brings up below itself. On a phone that may be under the screen's edge. */
const REPLIES: Record<string, string> = {
  "exercise-check": ".feedback .score",
  "exercise-hint": ".hints > :last-child",
};

function showReply(root: ShadowRoot, event: Event): void {
  const reply = REPLIES[(event.target as Element).id];
  if (reply) requestAnimationFrame(() => root.querySelector(reply)?.scrollIntoView({ block: "nearest" }));
}

/** Enter goes to the next field, and from the last presses the form's main button. */
export function listenToAnswers(root: ShadowRoot): void {
  const pressed = (untyped: Event): void => {
    const [event, field] = [untyped as KeyboardEvent, untyped.target as HTMLElement];
    if (!field.matches(":is(.exercise-form, .exercise-setting) input[type=text]")) return;
    event.stopPropagation();
    const form = field.closest(".exercise-form");
    // Enter also ends a word in an input method, which Safari tells only by this key code.
    if (!form || event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    const fields = [...form.querySelectorAll("input")];
    const next = fields.at(fields.indexOf(field as HTMLInputElement) + 1);
    next?.focus();
    if (next) next.select();
    else form.querySelector<HTMLElement>("button.primary")?.click();
  };
  root.addEventListener("keydown", pressed, { capture: true });
  root.addEventListener("click", (event) => showReply(root, event));
}

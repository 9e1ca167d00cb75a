// Hands the shadow root's events to the handlers that the markup names in `data-` attributes.

import type { Lab } from "#bindings";
import { loadAllParts } from "../parts";
import { listenToExports } from "../export/index";
import { scrolledPart } from "./scrollers";
import { magnification } from "./styles";

export interface Receiver {
  /** Runs an action, and then shows its effect unless it gives false. */
  act(action: (lab: Lab) => boolean | void): void;
  /** A `data-set` button asks for an attribute of the element to change. */
  set(name: string, value: string): void;
}

const LARGEST_FILE = 64 << 20;
/** A longer paste is taken as a file, since a text area is slow to lay it out. */
const LONGEST_PASTE = 20_000;

/** Keys that a focused control uses itself. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ["textarea, dialog, dialog *", /./],
  ["input[type=text]", /^(?!Mod\+(Shift\+)?[ZY]$)/],
  ["select", /^(?!Mod\+)/],
  ["input[type=range], .scroller, .working", /^(Arrow|Home|End|Page)/],
  ["button, summary, a, input", /^(Space|Enter)$/],
];

function nearest(event: Event, attribute: string): HTMLElement | null {
  const found = (event.target as Element).closest<HTMLElement>(`[data-${attribute}]`);
  return found?.matches("[aria-disabled=true]") ? null : found;
}

/** Such as `ArrowLeft`, `Space` or `Mod+Shift+Z`. */
function keyName({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  const modifiers = [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && "Shift"];
  return [...modifiers.filter(Boolean), name].join("+");
}

function controlUses(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  return OWN_KEYS.some(([selector, keys]) => target.matches(selector) && keys.test(keyName(event)));
}

function listenToKeys(root: ShadowRoot, receiver: Receiver): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (untyped) => {
      const event = untyped as KeyboardEvent;
      // Autofill sends key events with no key.
      if (!event.key) return;
      // A host sees only the element as the target, and would take typing for its own shortcuts.
      if (controlUses(event)) return event.stopPropagation();
      const owner = (event.target as Element).closest<HTMLElement>(
        `[data-keys~="${CSS.escape(keyName(event))}"]`,
      );
      if (!owner || type !== "keydown") return;
      event.preventDefault();
      event.stopPropagation();
      receiver.act((lab) => lab.send(Number(owner.dataset.key), "key", keyName(event)));
    });
  }
}

function listenToPointers(root: ShadowRoot, receiver: Receiver): void {
  let dragging = false;
  const point = (event: PointerEvent): void => {
    const canvas = nearest(event, "pointer");
    if (!canvas || !event.isPrimary || event.button > 0) return;
    if (event.type === "pointerout" && dragging) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    // A slide deck may scale the page, and the plot is laid out at its own size.
    const size = [canvas.clientWidth, canvas.clientHeight].map((side) => side / magnification(root.host));
    const x = ((event.clientX - left) * size[0]) / width;
    const y = ((event.clientY - top) * size[1]) / height;
    const [handler, plot] = [canvas.dataset.pointer, canvas.dataset.plot].map(Number);
    receiver.act((lab) => {
      const finger = event.pointerType === "touch";
      dragging = lab.point(handler, plot, event.type, Float64Array.of(x, y, ...size), finger);
    });
    if (dragging && event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerout"]) {
    root.addEventListener(type, (event) => point(event as PointerEvent));
  }
  // A finger that holds nothing scrolls the page. On a plot that turns, its direction decides.
  const holdStill = (event: Event): void => {
    if (dragging && !(event.target as Element).closest(".turnable")) event.preventDefault();
  };
  root.addEventListener("touchstart", holdStill, { passive: false });
}

function listenToLinks(root: ShadowRoot, receiver: Receiver): void {
  const light = (target: EventTarget | null): void => {
    const inside = target instanceof Element && root.contains(target) ? target : null;
    const link = inside?.closest<HTMLElement>("[data-link]")?.dataset.link;
    receiver.act((lab) => lab.hover(link === undefined ? undefined : Number(link)));
  };
  // Only real movement counts, since a rendering can put another element under a resting pointer.
  root.addEventListener("pointermove", (event) => {
    if (!nearest(event, "pointer") && !(event as PointerEvent).buttons) light(event.target);
  });
  root.addEventListener("pointerout", (event) => {
    if (!root.contains((event as PointerEvent).relatedTarget as Node | null)) light(null);
  });
  root.addEventListener("focusin", (event) => {
    if ((event.target as Element).matches(":focus-visible")) light(event.target);
  });
}

function listenToFiles(root: ShadowRoot, receiver: Receiver): void {
  const open = async (owner: HTMLElement, files: File[]): Promise<void> => {
    // If they do not load, the handler says so.
    await loadAllParts().catch(() => undefined);
    for (const file of files) {
      // The handler refuses what is over its limit, so the rest need not be read.
      const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
      receiver.act((lab) => lab.sendFile(Number(owner.dataset.file), file.name, bytes));
    }
  };
  root.addEventListener("change", (event) => {
    const [input, owner] = [event.target as HTMLInputElement, nearest(event, "file")];
    if (!owner || !input.files) return;
    void open(owner, [...input.files]);
    // Choosing the same file again must count as a change.
    input.value = "";
  });
  root.addEventListener("paste", (event) => {
    const owner = nearest(event, "paste") && nearest(event, "file");
    const text = (event as ClipboardEvent).clipboardData?.getData("text/plain") ?? "";
    if (!owner || text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    void open(owner, [new File([text], "")]);
  });
  for (const type of ["dragover", "drop"]) {
    root.addEventListener(type, (event) => {
      const [owner, { dataTransfer }] = [nearest(event, "file"), event as DragEvent];
      if (!owner || !dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      void open(owner, [...dataTransfer.files]);
    });
  }
}

/** Moves between the text and the panels, where they do not stand side by side. */
function jump(root: ShadowRoot, id: string): void {
  if (!root.getElementById("signpost")?.offsetHeight) return;
  const destination = root.getElementById(id);
  destination?.scrollIntoView();
  const focusable = destination?.hasAttribute("tabindex") ? destination : root.getElementById("lab");
  focusable?.focus({ preventScroll: true });
}

export function listen(root: ShadowRoot, receiver: Receiver): void {
  const send = (target: HTMLElement | null, attribute: string, kind: string, value = ""): void => {
    if (target) receiver.act((lab) => lab.send(Number(target.dataset[attribute]), kind, value));
  };
  root.addEventListener("click", (untyped) => {
    const event = untyped as MouseEvent;
    const [name, value] = nearest(event, "set")?.dataset.set?.split("=") ?? [];
    if (name) return receiver.set(name, value);
    const target = nearest(event, "click");
    if (target instanceof HTMLAnchorElement) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
    }
    const destination = (event.target as Element).closest("button") && nearest(event, "jump")?.dataset.jump;
    send(target, "click", "click");
    if (destination) jump(root, destination);
  });
  root.addEventListener("input", (event) => {
    send(nearest(event, "input"), "input", "input", (event.target as HTMLInputElement).value);
  });
  root.addEventListener("focusout", (event) => send(nearest(event, "input"), "input", "leave"));
  root.addEventListener("pointerup", (event) => {
    if ((event.target as Element).matches("[type=range]")) {
      send(nearest(event, "input"), "input", "leave");
    }
  });
  const scroll = (event: Event): void => {
    const part = scrolledPart(event.target as HTMLElement);
    if (part !== undefined) send(event.target as HTMLElement, "scroll", "scroll", String(part));
  };
  root.addEventListener("scroll", scroll, { capture: true });
  const closed = (event: Event): void => send(event.target as HTMLElement, "close", "click");
  root.addEventListener("close", closed, { capture: true });
  listenToExports(root, receiver);
  listenToFiles(root, receiver);
  listenToKeys(root, receiver);
  listenToPointers(root, receiver);
  listenToLinks(root, receiver);
}

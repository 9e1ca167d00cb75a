// What the reader sees when the engine cannot start or has failed. The translations are inside the
// engine, so these few stand here.

import { languageOf } from "./surroundings";

const WORDS = {
  en: {
    blocked:
      "Perceptron Lab cannot start, because its WebAssembly did not load. It needs Chrome 109, " +
      "Firefox 115, Safari 16.4 or later, and a Content Security Policy that allows 'wasm-unsafe-eval'.",
    failed: "Perceptron Lab ran into a fault of its own. Your experiment is kept below.",
    experiment: "Your experiment",
    reopen: "Open it again",
  },
  zh: {
    blocked:
      "WebAssembly 未能加载，感知器实验室无法启动。需要 Chrome 109、Firefox 115、Safari 16.4 或更新的浏览器，" +
      "且网页的内容安全策略（CSP）须允许 'wasm-unsafe-eval'。",
    failed: "感知器实验室发生内部错误。你的实验已保留在下方。",
    experiment: "你的实验",
    reopen: "重新打开",
  },
};

export interface Rescue {
  experiment: string;
  reopen: () => void;
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function showFailure(root: ShadowRoot, error: unknown, rescue?: Rescue): void {
  const words = /^zh\b/i.test(languageOf(root.host)) ? WORDS.zh : WORDS.en;
  const box = make("div", { className: "lab failure" });
  box.setAttribute("role", "alert");
  box.append(make("p", { textContent: rescue ? words.failed : words.blocked }));
  if (rescue) {
    const kept = make("textarea", { value: rescue.experiment, readOnly: true, rows: 5 });
    kept.setAttribute("aria-label", words.experiment);
    box.append(kept, make("button", { textContent: words.reopen, onclick: rescue.reopen }));
  }
  box.append(make("p", { className: "caption", textContent: String(error) }));
  root.replaceChildren(box);
}

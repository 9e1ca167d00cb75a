// What the reader sees when the engine cannot start or has failed. The translations are inside the
// engine, so these few stand here.

import { languageOf } from "./surroundings";

const WORDS = {
  en: {
    blocked:
      "Perceptron Lab cannot start, because WebAssembly is blocked here. The page’s Content " +
      "Security Policy must allow 'wasm-unsafe-eval', and the browser must not have it switched off.",
    old:
      "Perceptron Lab cannot start, because this browser’s WebAssembly is missing or too old. " +
      "It needs Chrome 109, Firefox 115, Safari 16.4 or later.",
    lost:
      "Perceptron Lab cannot start, because its WebAssembly file did not load. " +
      "Check the network, and reload the page.",
    failed: "Perceptron Lab ran into a fault of its own. Your experiment is kept below.",
    experiment: "Your experiment",
    reopen: "Open it again",
  },
  zh: {
    blocked:
      "WebAssembly 在此处被禁用，感知器实验室无法启动。" +
      "网页的内容安全策略（CSP）须允许 'wasm-unsafe-eval'，且浏览器不能关闭 WebAssembly。",
    old:
      "此浏览器不支持 WebAssembly 或版本过旧，感知器实验室无法启动。" +
      "需要 Chrome 109、Firefox 115、Safari 16.4 或更新的浏览器。",
    lost: "WebAssembly 文件未能加载，感知器实验室无法启动。请检查网络后刷新页面。",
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

/** The smallest module there is: the magic word and a version. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

function whyNotStarted(error: unknown): "blocked" | "old" | "lost" {
  if (!globalThis.WebAssembly) return "old";
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    return "blocked";
  }
  return error instanceof WebAssembly.CompileError ? "old" : "lost";
}

export function showFailure(root: ShadowRoot, error: unknown, rescue?: Rescue): void {
  const [primary] = languageOf(root.host).toLowerCase().split(/[-_]/);
  const words = Object.entries(WORDS).find(([tag]) => tag === primary)?.[1] ?? WORDS.en;
  const box = make("div", { className: "lab failure" });
  box.setAttribute("role", "alert");
  box.append(make("p", { textContent: words[rescue ? "failed" : whyNotStarted(error)] }));
  if (rescue) {
    const kept = make("textarea", { value: rescue.experiment, readOnly: true, rows: 5 });
    kept.setAttribute("aria-label", words.experiment);
    box.append(kept, make("button", { textContent: words.reopen, onclick: rescue.reopen }));
  }
  box.append(make("p", { className: "caption", textContent: String(error) }));
  root.replaceChildren(box);
}

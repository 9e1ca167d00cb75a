// site.js

import { install } from "./install";
import { fetchEngine } from "./site/fetching";
import { runSite } from "./site/index";

const { src } = document.currentScript as HTMLScriptElement;
const address = new URL("perceptron-lab.js", src).href;

async function text(): Promise<string> {
  const response = await fetch(address);
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) {
    throw new Error(`${address} is missing.`);
  }
  return response.text();
}

// From file:// and in a sandboxed frame nothing can be fetched, but a classic script still loads.
if (origin === "null" || location.protocol === "file:") {
  const script = Object.assign(document.createElement("script"), { src: address });
  script.dataset.site = "";
  document.head.append(script);
} else {
  runSite();
  install(fetchEngine(src), { address, text });
}

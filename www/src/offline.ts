// The script inside perceptron-lab.html.

import wasm from "#wasm";
import { install } from "./install";
import { runSite } from "./site/index";

void runSite();
void install(wasm);

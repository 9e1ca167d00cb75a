// perceptron-lab.js

import wasm from "#wasm";
import { install } from "./install";

if (!("PerceptronLab" in globalThis)) void install(wasm);

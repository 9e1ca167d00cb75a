import { LOOPBACK } from "./server.js";

/** Gives a list that grows with each console error, uncaught error and request to another host. */
export async function watchProblems(context) {
  const problems = [];
  context.on("console", (message) => {
    if (message.type() === "error") problems.push(`console error: ${message.text()}`);
  });
  context.on("weberror", (error) => problems.push(`page error: ${error.error().message}`));
  await context.route(
    (url) => url.protocol.startsWith("http") && url.hostname !== LOOPBACK,
    (route) => {
      problems.push(`request to another host: ${route.request().url()}`);
      // Answered here, so it never leaves the machine and logs no second error.
      return route.fulfill({ status: 204 });
    },
  );
  return problems;
}

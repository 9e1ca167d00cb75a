// The SCORM 1.2 run-time: one session with the course platform for the life of the page.

type Method = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Method, (...values: string[]) => string | number | boolean | null | undefined>;

const MOST_SUSPEND_DATA = 4096;
/** A commit may be a request that blocks the page, so typing waits for a pause. */
const COMMIT_DELAY_MS = 1500;
const MOST_WINDOWS = 50;

/** Looks in this window and those around it, and then in those that opened them. */
function findApi(): Api | undefined {
  const windows: Window[] = [window];
  for (const candidate of windows) {
    try {
      const { API } = candidate as { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // A window of another origin shows only its `parent` and `opener`.
    }
    for (const next of [candidate.parent, candidate.opener as Window | null]) {
      if (next && !windows.includes(next) && windows.length < MOST_WINDOWS) windows.push(next);
    }
  }
  return undefined;
}

/** As HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const hours = Math.min(Math.floor(milliseconds / 3_600_000), 9999);
  return String(hours).padStart(4, "0") + new Date(milliseconds).toISOString().slice(13, 19);
}

export class Course {
  learner: string[] = [];
  suspended = "";
  /** A preview leaves no record. */
  #browsing = false;
  #timer = 0;
  #committed = true;
  /** The best score that the platform has yet to take. */
  #owed?: number;

  constructor(private readonly api: Api) {}

  /** False if the platform refuses the session. */
  begin(): boolean {
    if (this.#call("LMSInitialize", "") !== "true") return false;
    const [id, name] = [this.#get("core.student_id"), this.#get("core.student_name")];
    this.learner = [id || name, name || id];
    this.suspended = this.#get("suspend_data");
    this.#browsing = this.#get("core.lesson_mode") === "browse";
    // Moodle counts an attempt that ends with no status as completed.
    if (["", "not attempted", "browsed"].includes(this.#get("core.lesson_status"))) {
      this.#set("core.lesson_status", "incomplete");
    }
    this.#set("core.exit", "suspend");
    this.#commit();
    // A browser may refuse the platform's requests once the page is closing.
    const flush = (): void => void (this.#timer && this.#commit());
    document.addEventListener("visibilitychange", flush);
    addEventListener("blur", flush);
    addEventListener("pagehide", ({ persisted }) => (persisted ? flush() : this.#finish()));
    return true;
  }

  /** Also sends again whatever the platform refused before. False if it refuses now. */
  suspend(text: string): boolean {
    if (text.length > MOST_SUSPEND_DATA || !this.#set("suspend_data", text)) return false;
    this.suspended = text;
    if (this.#owed !== undefined) return this.report(this.#owed);
    if (!this.#committed) return this.#commit();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#commit(), COMMIT_DELAY_MS);
    return true;
  }

  /** The score and the status only ever rise. */
  report(score: number): boolean {
    const recorded = Number(this.#get("core.score.raw")) || 0;
    const best = Math.min(Math.max(score, recorded, this.#owed ?? 0), 100);
    const mastery = Number(this.#get("student_data.mastery_score")) || 100;
    const taken = [
      this.#set("core.score.min", "0"),
      this.#set("core.score.max", "100"),
      this.#set("core.score.raw", String(best)),
      best < mastery || this.#set("core.lesson_status", "passed"),
      this.#commit(),
    ];
    this.#owed = taken.every(Boolean) ? undefined : best;
    return this.#owed === undefined;
  }

  #finish(): void {
    this.#set("core.session_time", timespan(performance.now()));
    this.#commit();
    this.#call("LMSFinish", "");
  }

  #commit(): boolean {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return (this.#committed = this.#browsing || this.#call("LMSCommit", "") === "true");
  }

  #get(name: string): string {
    return this.#call("LMSGetValue", `cmi.${name}`);
  }

  #set(name: string, value: string): boolean {
    return this.#browsing || this.#call("LMSSetValue", `cmi.${name}`, value) === "true";
  }

  /** Moodle gives a score back as a number. A platform that throws has given no answer. */
  #call(method: Method, ...values: string[]): string {
    try {
      return String(this.api[method](...values) ?? "");
    } catch {
      return "";
    }
  }
}

let joined: { course?: Course } | undefined;

/** The page's session, if a platform is there and takes it. */
export function joinCourse(): Course | undefined {
  if (!joined) {
    const api = findApi();
    const course = api && new Course(api);
    joined = course?.begin() ? { course } : {};
  }
  return joined.course;
}

// One check, or one search for a fix: fetches the tools, then passes orders and outcomes between
// the core and the machine.

import { Core } from "./core";
import { say } from "./language";
import { Machine } from "./machine";
import { sizeOf, unpack } from "./packs";
import type { Bilingual, Fix, PackName, Report, Requests, SourceLanguage, Step } from "./protocol";

export interface Progress {
  activity: Bilingual;
  detail?: Bilingual;
  /** From 0 to 1, where that is known. */
  share?: number;
}

export const PACKS: Record<SourceLanguage, PackName> = {
  python: "python",
  cpp: "clang",
  c: "clang",
};
export const PACK_TITLES: Record<PackName, Bilingual> = {
  python: say("Python", "Python"),
  clang: say("the C and C++ compiler", "C/C++ 컴파일러"),
};

const machines = new Map<PackName, Machine>();

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

async function machineFor(
  name: PackName,
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<Machine> {
  const [{ en, ko }, size] = [PACK_TITLES[name], sizeOf(name)];
  const starting = { activity: say(`Starting ${en}`, `${ko} 시작하는 중`) };
  const onBytes = (bytes: number) => {
    const amount = `${megabytes(bytes)} / ${megabytes(size)} MB`;
    show({
      activity: say(`Downloading ${en}`, `${ko} 내려받는 중`),
      detail: say(amount, amount),
      share: bytes / size,
    });
  };
  show(starting);
  const machine = machines.get(name) ?? new Machine(name, await unpack(name, signal, onBytes));
  machines.set(name, machine);
  show(starting);
  return machine;
}

/** With an input, it runs the program on that alone. */
export async function judge(
  { puzzle, ...submission }: Requests["check"][0],
  input: string | null,
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<Report> {
  const start = (core: Core) =>
    input === null
      ? core.ask("check", { puzzle, ...submission })
      : core.ask("rerun", { puzzle, submission, input });
  const last = await drive(submission, start, signal, show);
  if (!("report" in last)) throw new Error("a check ended without a report");
  return last.report;
}

export async function findFix(
  { puzzle, ...submission }: Requests["check"][0],
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<Fix> {
  const activity = say("Searching for a fix", "고칠 방법 찾는 중");
  const start = (core: Core) => core.ask("fix", { puzzle, submission });
  const last = await drive(submission, start, signal, (progress) =>
    show({ ...progress, activity }),
  );
  if (!("fix" in last)) throw new Error("a search ended without a result");
  return last.fix;
}

/** Carries out the core's orders, and returns its last step. */
async function drive(
  { source_language }: { source_language: SourceLanguage },
  start: (core: Core) => Promise<Step>,
  signal: AbortSignal,
  show: (progress: Progress) => void,
): Promise<Step> {
  const machine = await machineFor(PACKS[source_language], signal, show);
  signal.throwIfAborted();
  const core = new Core(machine.core);
  const stop = () => {
    core.end();
    machine.stop();
  };
  signal.addEventListener("abort", stop);
  try {
    await machine.start();
    let [step, runs] = [await start(core), 0];
    let [firstAsked, share]: (number | undefined)[] = [];
    for (;;) {
      if ("build" in step) {
        show({ activity: say("Compiling", "컴파일 중"), share });
        step = await core.ask("resume", await machine.build(step.build));
      } else if ("run" in step) {
        const detail = say(`run ${++runs}`, `${runs}번째 실행`);
        show({ activity: step.run.activity, detail, share });
        step = await core.ask("resume", await machine.run(step.run));
      } else if ("clock" in step) {
        firstAsked ??= performance.now();
        share = (performance.now() - firstAsked) / step.clock;
        step = await core.ask("resume", share < 1);
      } else return step;
    }
  } finally {
    signal.removeEventListener("abort", stop);
    core.end();
  }
}

// The address. It never holds code.
//
// `#PUZZLE` opens the check, `#PUZZLE?view=problem` an article, and `#PUZZLE/INPUT?case=2&step=5`
// an input. The part after `?` is optional.

/** Longer addresses break in messengers, and then in browsers. */
const MOST_CHARACTERS = 100_000;

export type View = "problem" | "check" | "explore" | "lesson";

export interface Place {
  puzzle: string;
  view: View;
  input?: string;
  /** These count from 0 here, and from 1 in the address. */
  case?: number;
  step?: number;
}

export function readAddress(): Place {
  const parts = /^#?([^/?]*)(?:\/(.*?))?(?:\?((?:view|case|step)=[\w&=]*))?$/s.exec(location.hash);
  const [, puzzle = "", encoded, query] = (parts ?? []) as (string | undefined)[];
  const options = new URLSearchParams(query);
  if (encoded === undefined) {
    const view = options.get("view");
    return { puzzle, view: view === "problem" || view === "lesson" ? view : "check" };
  }
  // What does not decode stays as it is, for the reader of inputs to point at.
  const decode = (escapes: string) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  };
  const index = (name: string) =>
    /^[1-9]\d{0,8}$/.test(options.get(name) ?? "") ? Number(options.get(name)) - 1 : undefined;
  const input = encoded.replace(/(?:%[0-9a-f]{2})+/gi, decode);
  return { puzzle, view: "explore", input, case: index("case"), step: index("step") };
}

function addressOf(place: Place): string {
  const { puzzle, view, input = "" } = place;
  if (view !== "explore") return view === "check" ? `#${puzzle}` : `#${puzzle}?view=${view}`;
  const options = (["case", "step"] as const).flatMap((name) =>
    place[name] ? [`${name}=${place[name] + 1}`] : [],
  );
  const query = options.length > 0 ? `?${options.join("&")}` : "";
  return `#${puzzle}/${encodeURIComponent(input.toWellFormed())}${query}`;
}

/** Makes a new entry in the history, to which Back returns. */
export function pushAddress(place: Place): void {
  history.pushState(null, "", addressOf({ ...place, input: "" }));
}

/** Returns whether the input fits in it. */
export function writeAddress(place: Place): boolean {
  const fits = encodeURIComponent(place.input?.toWellFormed() ?? "").length <= MOST_CHARACTERS;
  try {
    history.replaceState(null, "", addressOf(fits ? place : { ...place, input: "" }));
  } catch {
    // Safari refuses changes that come too fast, as from a key that is held down.
  }
  return fits;
}

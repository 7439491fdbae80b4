// Shows the frame of the page at once, and the rest when the core has come.

import "../../src/present/page/base.css";
import "../../src/present/page/board.css";
import "../../src/present/page/player.css";
import "../../src/present/page/report.css";
import "../../src/present/page/article.css";
import "./site.css";
import "./desk.css";
import "./editor.css";

import { button, make, named } from "../../src/present/page/dom.js";
import { themeButton } from "../../src/present/page/theme.js";
import { alertLine, unexpected } from "./controls";
import { ask } from "./core";
import { follow, language, say, switchLanguage, words, write } from "./language";
import { Site } from "./site";

function header(): HTMLElement {
  const logo = Object.assign(make("img", ""), { src: BUILD.icon, alt: "" });
  const other = Object.assign(button("", switchLanguage, words("한국어", "English")), {
    id: "language",
  });
  const theme = themeButton("");
  follow(() => {
    [document.documentElement.lang, other.lang] = language === "en" ? ["en", "ko"] : ["ko", "en"];
    document.title = say("rotagrid: why is my solution wrong?", "rotagrid: 내 풀이는 왜 틀렸을까?")[
      language
    ];
    named(theme, say("Light or dark", "밝게/어둡게")[language]);
  });
  return make("header", "", make("h1", "", logo, "rotagrid"), other, theme);
}

function introduction(): HTMLElement {
  const question = words(
    "Passes the samples, but fails the judge?",
    "예제는 맞는데 제출하면 틀리나요?",
  );
  const offer = words(
    "rotagrid finds a small input that your program gets wrong, and names the mistake. Your code never leaves this browser.",
    "내 코드가 틀리는 작은 반례를 찾고, 어떤 실수인지 알려 줍니다. 코드는 이 브라우저 밖으로 나가지 않습니다.",
  );
  return make("div", "introduction", make("h2", "", question), make("p", "", offer));
}

function footer(): HTMLElement {
  const notices = Object.assign(make("a", "", words("Licences", "라이선스")), {
    href: "notices.txt",
  });
  const caveat = words(
    "rotagrid is not the judge: its inputs and its speed may differ.",
    "rotagrid는 실제 채점기가 아니므로 입력과 속도가 다를 수 있습니다.",
  );
  return make("footer", "", make("span", "", caveat), notices);
}

const loading = make("p", "loading", words("Loading the puzzles…", "문제를 불러오는 중…"));
const main = make("main", "", introduction(), loading);
document.body.append(header(), main, footer());

let site: Site | undefined;
// A file that misses an editor would otherwise take the page's place.
for (const event of ["dragover", "drop"] as const) {
  addEventListener(event, (drag) => {
    if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
    const file = drag.dataTransfer?.files[0];
    if (file && event === "drop") site?.open(file);
  });
}
try {
  site = new Site(await ask("describe", {}), main);
} catch (error) {
  const retry = button("retry", () => location.reload(), words("Try again", "다시 시도"));
  main.append(write(alertLine(), unexpected(error)), retry);
}
loading.remove();
// Without it, as on a plain http address, the page still works online.
if ("serviceWorker" in navigator)
  void navigator.serviceWorker.register("offline.js").catch(() => undefined);

// How to check Java, which no browser can compile offline.

import { make } from "../../src/present/page/dom.js";
import { words } from "./language";

/** Returns the advice, and the element that is to hold the command. */
export function javaAdvice(): [HTMLElement, HTMLElement] {
  const command = make("pre", "");
  const source = BUILD.releases
    ? Object.assign(
        make(
          "a",
          "",
          words(
            "Download the rotagrid command (on Windows, rotagrid.exe).",
            "rotagrid 프로그램(Windows에서는 rotagrid.exe)을 내려받습니다.",
          ),
        ),
        { href: BUILD.releases },
      )
    : words(
        "Get the rotagrid command (on Windows, rotagrid.exe) from whoever runs this page.",
        "이 페이지를 알려 준 사람에게서 rotagrid 프로그램(Windows에서는 rotagrid.exe)을 받습니다.",
      );
  const steps = [
    make("li", "", source),
    make(
      "li",
      "",
      words(
        "Make sure that a JDK is installed: javac -version should answer.",
        "JDK가 설치되어 있는지 확인합니다. 터미널에서 javac -version이 동작하면 됩니다.",
      ),
    ),
    make(
      "li",
      "",
      words(
        "Drop your .java file on rotagrid.exe, or run:",
        "내 .java 파일을 rotagrid.exe 위에 끌어다 놓거나 아래 명령을 실행합니다.",
      ),
      command,
    ),
  ];
  const title = make(
    "h2",
    "",
    words(
      "Java cannot run in this page. The command checks it:",
      "Java는 이 페이지에서 실행할 수 없습니다. 내 컴퓨터에서 검사하세요.",
    ),
  );
  const rest = words(
    "The problem, the starter code, the inputs and their steps are all still here.",
    "문제와 시작 코드, 입력의 정답과 과정은 여기서 그대로 볼 수 있습니다.",
  );
  const advice = make("section", "java", title, make("ol", "", ...steps), make("p", "", rest));
  return [Object.assign(advice, { hidden: true }), command];
}
